// Checks the page against the oldest browsers that it supports, which are the browserslist in package.json.
import css from "@eslint/css";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";

const SCRIPTS = ["web-static/js/**/*.js"];
const TOO_NEW = "Safari 15.0 lacks it.";
const UNGUARDED = ":not(Atrule[name='supports'] *)";
const NEW_UNITS = "[dsl]v(h|w|i|b|min|max)|cq(h|w|i|b|min|max)";

const language = esx.configs["flat/restrict-to-es2021"];
// These share their names with the methods of arrays, and only types could tell them apart.
const iteratorRules = Object.keys(language.rules).filter((name) => name.startsWith("es-x/no-iterator-prototype-"));

export default [
  {
    files: SCRIPTS,
    plugins: { compat, ...language.plugins },
    settings: {
      // Otherwise anything inside any `if` passes for feature-tested.
      ignoreConditionalChecks: true,
      // Goes by a method's name, whatever it is called on.
      "es-x": { aggressive: true },
    },
    rules: {
      "compat/compat": "error",
      ...language.rules,
      ...Object.fromEntries(iteratorRules.map((name) => [name, ["error", { aggressive: false }]])),
      // The page has a property of this name.
      "es-x/no-string-prototype-iswellformed": ["error", { aggressive: false }],
      // The part of ES2022 that they all have.
      "es-x/no-class-instance-fields": "off",
      "es-x/no-class-static-fields": "off",
      "es-x/no-class-private-fields": "off",
      "es-x/no-class-private-methods": "off",
      // Neither plugin sees these.
      "no-restricted-properties": [
        "error",
        ...["timeout", "any"].map((property) => ({ object: "AbortSignal", property, message: TOO_NEW })),
        ...["showModal", "showPopover", "requestSubmit", "checkVisibility", "throwIfAborted"].map((property) => ({
          property,
          message: TOO_NEW,
        })),
      ],
    },
  },
  // Each of these asks whether the feature is there before it uses it.
  { files: ["web-static/js/core/notifications.js"], settings: { polyfills: ["Notification"] } },
  { files: ["web-static/js/ui/cues.js"], settings: { polyfills: ["navigator.vibrate"] } },
  {
    files: ["web-static/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": [
        "error",
        {
          // This rule reads no browserslist. 2021 is the year of Safari 15, Chrome 90 and Firefox 90.
          available: 2021,
          allowProperties: [
            // The page works without these.
            ...["field-sizing", "forced-color-adjust", "overscroll-behavior", "text-wrap"],
            // The bundler adds Safari's prefix.
            ...["appearance", "user-select"],
            // All that is new is that it follows rounded corners.
            "outline",
          ],
          allowPropertyValues: {
            // It is new only outside grids.
            "align-content": ["start"],
            // It is deprecated but works everywhere, while its successor, overflow-wrap: anywhere, needs Safari 15.4.
            "word-break": ["break-word"],
          },
          allowMediaConditions: ["forced-colors"],
          // Only in a rule of its own, since Safari before 15.4 drops the whole rule.
          allowSelectors: ["focus-visible"],
        },
      ],
      // The rule above misses what is inside calc() or a custom property, and ranges such as (width > 20em).
      "no-restricted-syntax": [
        "error",
        { selector: "FeatureRange", message: `${TOO_NEW} Use min- or max-.` },
        ...[
          `Function Dimension[unit=/^(${NEW_UNITS})$/]`,
          `Raw[value=/\\d(${NEW_UNITS})\\b|(color-mix|light-dark|oklch|oklab)\\(/]`,
        ].map((selector) => ({ selector: selector + UNGUARDED, message: `${TOO_NEW} Guard it with @supports.` })),
      ],
    },
  },
];
