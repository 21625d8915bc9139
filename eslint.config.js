import js from "@eslint/js";
import globals from "globals";
import oldestBrowsers from "./web-static/eslint.browsers.js";

const STAYS_TEXT = "Draw with a template, so that what people type stays text.";
const PARSES_HTML = "innerHTML|outerHTML|insertAdjacentHTML|setHTMLUnsafe|createContextualFragment|srcdoc";

export default [
  { ignores: ["**/target/", "test-results/", "playwright-report/"] },
  {
    files: ["**/*.{js,mjs,cjs}"],
    rules: { ...js.configs.recommended.rules, eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  ...oldestBrowsers,
  {
    files: ["web-static/js/**/*.js"],
    rules: {
      "no-console": "error",
      "no-nested-ternary": "error",
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-restricted-syntax": [
        "error",
        { selector: `MemberExpression[property.name=/^(${PARSES_HTML})$/]`, message: STAYS_TEXT },
        { selector: `MemberExpression[property.value=/^(${PARSES_HTML})$/]`, message: STAYS_TEXT },
        { selector: `TemplateElement[value.raw=/(${PARSES_HTML})\\s*=/]`, message: STAYS_TEXT },
        { selector: "Identifier[name=/^(unsafe(HTML|SVG|MathML|Static)|DOMParser)$/]", message: STAYS_TEXT },
        {
          selector: "TemplateElement[value.raw=/\\sstyle\\s*=|<style/]",
          message: "The page's security policy forbids inline styles. Use a class, or cssVariable.",
        },
        {
          selector: "ChainExpression CallExpression > SpreadElement",
          message: "Chrome 90 fails on a spread argument in an optional chain. Test for the value first.",
        },
      ],
    },
  },
  {
    files: ["web-static/js/**/*.js"],
    ignores: ["web-static/js/model/**"],
    languageOptions: { globals: globals.browser },
  },
  {
    // The model has no DOM: it gets only the globals that Node has too, and reaches the browser through core.
    files: ["web-static/js/model/**"],
    languageOptions: { globals: globals["shared-node-browser"] },
    rules: { "no-restricted-globals": ["error", "globalThis", "navigator", "localStorage", "sessionStorage"] },
  },
  { files: ["web-static/js/workers/*.js"], languageOptions: { globals: { EDITION: "readonly" } } },
  { ignores: ["web-static/js/**"], languageOptions: { globals: globals.node } },
  // These pass functions to page.evaluate, which runs them in the browser.
  { files: ["e2e/**", "scripts/**"], languageOptions: { globals: globals.browser } },
];
