import js from "@eslint/js";
import globals from "globals";

export default [
  // Learners' programs, many of them wrong on purpose, are data.
  { ignores: ["tests/programs"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  {
    files: ["crates/cli/assets/page/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "File names and program output must stay text.",
        })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "ExportDefaultDeclaration, ImportDefaultSpecifier, ImportNamespaceSpecifier",
          message: "The modules are joined into one scope, so only plain named imports work.",
        },
      ],
    },
  },
  { files: ["crates/judge/assets/**/*.cjs"], languageOptions: { globals: globals.node } },
  // Some callbacks of the tests run in the browser.
  { files: ["tests/page/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
