// Reads what `packing.rs` writes. Equal values come out as one object, so `===` tells what has changed.

/** @param {(string | number | boolean | null | number[] | {o: number[]})[]} entries */
export function unpack(entries) {
  /** @type {any[]} */
  const values = [];
  for (const entry of entries) {
    if (Array.isArray(entry)) {
      values.push(entry.map((place) => values[place]));
    } else if (entry !== null && typeof entry === "object") {
      /** @type {string[]} */
      const keys = values[entry.o[0]];
      values.push(Object.fromEntries(keys.map((key, place) => [key, values[entry.o[place + 1]]])));
    } else {
      values.push(entry);
    }
  }
  return values.at(-1);
}
