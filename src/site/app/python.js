// Starting Python. It is fetched when it is first needed. Each run gets a worker of its own, which
// starts from a snapshot of the first one's memory, and a spare one is kept ready.
/** @import {FromPython, PythonParts} from "./requests.js" */
import { NotFetched, ask } from "./core.js";

/** @type {Promise<{address: string, parts: PythonParts}> | null} */
let loading = null;
/** @type {Promise<Worker> | null} */
let spare = null;
/** @type {(done: number, all: number) => void} */
let tellProgress = () => {};

export class NotStarted extends Error {}

/** @param {typeof tellProgress} progress In bytes. */
export async function freshPython(progress) {
  tellProgress = progress;
  const start = async () => {
    const { address, parts } = await (loading ??= load());
    return (await started(address, parts)).worker;
  };
  const next = spare ?? start();
  spare = null;
  try {
    const worker = await next;
    (spare ??= start()).catch(() => {});
    return worker;
  } catch (error) {
    loading = null;
    throw error;
  }
}

async function load() {
  /** @type {{name: string, bytes: number}[]} */
  const files = [BUILT.python.worker, BUILT.python.interpreter, BUILT.python.library];
  const all = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  // The offline copy gets only what is fetched once it is at work.
  if (!navigator.serviceWorker?.controller) {
    navigator.serviceWorker?.addEventListener("controllerchange", () => files.forEach(({ name }) => fetched(name, () => {}).catch(() => {})), { once: true });
  }
  const [script, interpreter, library] = await Promise.all(files.map(({ name }) => fetched(name, (bytes) => tellProgress((done += bytes), all))));
  const address = `data:text/javascript;charset=utf-8,${encodeURIComponent(new TextDecoder().decode(script))}`;
  const parts = { interpreter, library, probe: ask("probe") };
  const { worker, snapshot } = await started(address, parts);
  worker.terminate();
  return { address, parts: { ...parts, snapshot } };
}

/** @param {string} name @param {(bytes: number) => void} count */
async function fetched(name, count) {
  try {
    const response = await fetch(name);
    if (!response.ok || !response.body) throw new Error(response.statusText);
    const counting = new TransformStream({
      transform(/** @type {Uint8Array} */ chunk, onwards) {
        count(chunk.length);
        onwards.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(counting)).arrayBuffer();
  } catch (cause) {
    throw new NotFetched(name, { cause });
  }
}

/** @param {string} address @param {PythonParts} parts @returns {Promise<{worker: Worker, snapshot?: Uint8Array}>} */
function started(address, parts) {
  const worker = new Worker(address, { type: "module" });
  worker.postMessage(parts);
  return new Promise((resolve, reject) => {
    /** @param {string} why */
    const fail = (why) => {
      worker.terminate();
      reject(new NotStarted(why));
    };
    worker.onerror = ({ message }) => fail(message);
    worker.onmessage = (/** @type {MessageEvent<FromPython>} */ { data }) => (data.broke ? fail(data.broke) : resolve({ worker, snapshot: data.snapshot }));
  });
}
