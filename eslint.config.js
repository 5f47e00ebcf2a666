import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "test-results/", "fuzz/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["public/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["public/sw.js"], languageOptions: { globals: globals.serviceworker } },
  {
    files: ["public/worker.js"],
    languageOptions: { sourceType: "module", globals: { ...globals.worker, WASM: "readonly" } },
  },
  // Tests hold functions that run in the page, too.
  {
    files: ["*.js", "tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
