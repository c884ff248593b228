// One Python process. It is started from a `data:` address, so it has the page's security policy and
// no share in its storage, and it can fetch nothing: it is handed all that it needs.
/** @import {FromPython, PythonParts} from "../app/requests.js" */
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json" with { type: "json" };

import launcher from "./launcher.py";

/** As `STREAMS` of `exports.rs`. */
const [RECORDS, OUTPUT, ERRORS, INPUT] = [0, 1, 2, 3];
/** In milliseconds. */
const PASSING_INTERVAL = 20;
const NOWHERE = "https://python.invalid/";

/** @type {(message: FromPython) => void} */
const tell = postMessage.bind(globalThis);

/** @param {PythonParts} parts */
function start({ interpreter, library, snapshot }) {
  globalThis.fetch = async (address) => {
    const bytes = { "pyodide.asm.wasm": interpreter, "python_stdlib.zip": library }[String(address).replace(NOWHERE, "")];
    if (!bytes) throw new TypeError("Failed to fetch");
    return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
  };
  return loadPyodide({
    indexURL: NOWHERE,
    createPyodideModule,
    lockFileContents: JSON.stringify({ ...lock, packages: {} }),
    env: { PYTHONINSPECT: "" },
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
  });
}

/** @typedef {Awaited<ReturnType<typeof loadPyodide>>} Pyodide */

/** Our end of the channel that `probe/channel.rs` describes. @param {Pyodide} pyodide */
function channelOf(pyodide) {
  let [start, length, place] = [0, 0, 0];
  return {
    /** @param {import("pyodide/ffi").PyBuffer} buffer */
    watch(buffer) {
      ({ byteOffset: start, byteLength: length } = buffer.getBuffer().data);
    },
    passOn() {
      // Python's memory is another object whenever it has grown.
      const bytes = /** @type {Uint8Array} */ (/** @type {any} */ (pyodide)._module.HEAPU8).subarray(start, start + length);
      const zero = bytes.indexOf(0, place);
      const end = zero < 0 ? length : zero;
      if (end > place) tell({ stream: RECORDS, bytes: bytes.slice(place, end) });
      place = zero < 0 ? 0 : end;
      if (zero < 0) bytes.fill(0);
    },
  };
}

/** @param {Pyodide} pyodide @param {string} order */
function run(pyodide, order) {
  const channel = channelOf(pyodide);
  let input = new TextEncoder().encode(JSON.parse(order).input);
  pyodide.setStdin({
    read(/** @type {Uint8Array} */ room) {
      const given = input.subarray(0, room.length);
      room.set(given);
      input = input.subarray(given.length);
      if (given.length) tell({ stream: INPUT, bytes: new Uint8Array() });
      return given.length;
    },
  });
  /** @param {number} stream */
  const writer = (stream) => ({
    write(/** @type {Uint8Array} */ bytes) {
      tell({ stream, bytes: bytes.slice() });
      return bytes.length;
    },
  });
  pyodide.setStdout(writer(OUTPUT));
  pyodide.setStderr(writer(ERRORS));
  // A static host gives no shared memory. But Python looks here for Ctrl-C all the time, even in an
  // endless loop, and that is when its records are passed on.
  let passedAt = 0;
  const interrupts = {
    get 0() {
      if (performance.now() - passedAt > PASSING_INTERVAL) {
        passedAt = performance.now();
        channel.passOn();
      }
      return 0;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {any} */ (interrupts));
  /** @type {FromPython} */
  let ending;
  try {
    ending = { ended: { status: pyodide.globals.get("run")(order, channel.watch, channel.passOn) } };
  } catch (error) {
    const { name, status } = /** @type {{name?: string, status?: number}} */ (error);
    const hasOverflowed = name === "RangeError" || name === "InternalError";
    ending = status === undefined && !hasOverflowed ? { broke: String(error) } : { ended: { status, hasOverflowed } };
  }
  channel.passOn();
  tell(ending);
}

addEventListener("message", async (/** @type {MessageEvent<PythonParts>} */ { data: parts }) => {
  try {
    const pyodide = await start(parts);
    if (parts.snapshot) {
      addEventListener("message", ({ data }) => run(pyodide, data), { once: true });
      return tell({ isReady: true });
    }
    pyodide.runPython(launcher, { filename: "/launcher.py" });
    pyodide.runPython(`prepare(${JSON.stringify(JSON.stringify(parts.probe))})`);
    tell({ snapshot: pyodide.makeMemorySnapshot() });
  } catch (error) {
    tell({ broke: String(error) });
  }
}, { once: true });
