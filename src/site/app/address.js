// The address of the page, which is also the link to what it shows. All of it stands after the `#`,
// which a browser sends to no server.
/** @import {Work} from "./requests.js" */

/** Of links. One with a higher number is refused, and none is taken for 1. */
export const LINK_VERSION = "1";
/** Of a link's program, once it is unpacked. */
const MOST_LINK_BYTES = 2_000_000;

/** @param {Record<string, string | null | undefined>} fields Those without a value are left out. */
export function addressOf(fields) {
  const pairs = Object.entries({ v: LINK_VERSION, ...fields }).filter(([, value]) => value);
  return `#${pairs.map(([name, value]) => `${name}=${encodeURIComponent(value ?? "")}`).join("&")}`;
}

/** Deflated, and in the Base64 of addresses. @param {Work} work */
export async function packed(work) {
  const deflating = new Blob([JSON.stringify(work)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflating).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws if it is damaged. @param {string} text @returns {Promise<Record<string, unknown>>} */
export function unpacked(text) {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (character) => character.charCodeAt(0));
  let length = 0;
  const bounded = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, onwards) {
      if ((length += chunk.length) > MOST_LINK_BYTES) throw new RangeError();
      onwards.enqueue(chunk);
    },
  });
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded)).json();
}
