import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["crates/**"], languageOptions: { globals: globals.browser } },
  // The tests run in Node.js, and some of their functions run in the page.
  { files: [".ci/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
