import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, BUILT: "readonly" } } },
  {
    files: ["src/**"],
    ignores: ["src/web/viewer/location.js"],
    rules: { "no-restricted-globals": ["error", { name: "history", message: "Use location.js, which never writes over a link." }] },
  },
  { files: ["src/site/build.js", "tests/**", "benches/**"], languageOptions: { globals: globals.node } },
];
