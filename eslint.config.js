import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "test-results/", "playwright-report/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["web-static/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-console": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Build nodes with h(), so that what people type stays text.",
        })),
      ],
    },
  },
  { ignores: ["web-static/**"], languageOptions: { globals: globals.node } },
  // These pass functions to page.evaluate, which runs them in the browser.
  { files: ["e2e/**", "scripts/**"], languageOptions: { globals: globals.browser } },
];
