// What `build.js` gives the scripts.

/** The names and sizes of the site's files. */
declare const BUILT: Record<string, any>;

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: any;
  export default createPyodideModule;
}
