import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "dist.*/", "target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  // Tools and tests run in Node and pass functions into the page.
  { ignores: ["web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
