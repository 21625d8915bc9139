// Checks that each of the page's layers imports only those below it. Paths are from the repository's root.

const PAGE = "^web-static/js/";
const LIT_HTML = "lit-html";
/** Maven makes this one. */
const COMPILED_ENGINE = "compiled-engine";

/** What each folder may import besides itself. */
const BELOW = {
  screens: ["parts", "model", "games", "ui", "core"],
  parts: ["model", "games", "ui", "core"],
  // ui draws, and the model has no DOM.
  model: ["games", "core"],
  games: [],
  ui: ["games", "core"],
  core: [],
  // Each is a bundle of its own, and runs apart from the page.
  workers: [],
};

const inFolders = (folders) => `${PAGE}(${folders.join("|")})/`;
const IN_A_LAYER = inFolders(Object.keys(BELOW));
const ENTRY = `${PAGE}(main|rooms|games|puzzles|review|extras)\\.js$`;

const layerRules = Object.entries(BELOW).map(([layer, below]) => ({
  name: `${layer}-imports-only-downward`,
  from: { path: inFolders([layer]) },
  to: { pathNot: [inFolders([layer, ...below]), LIT_HTML] },
}));

const rules = [
  ...layerRules,
  { name: "no-circles", from: {}, to: { circular: true } },
  {
    name: "parts-do-not-import-each-other",
    comment: "Let a screen hand one part to the other, or move what they share down a layer.",
    from: { path: `${PAGE}parts/([^/]+)` },
    to: { path: `${PAGE}parts/`, pathNot: `${PAGE}parts/$1/` },
  },
  {
    name: "every-file-is-in-a-layer",
    comment: "Move the file, or give its folder a place in BELOW.",
    // No module has that many dependents, so this matches every one outside the layers.
    module: { path: "^web-static/", pathNot: [IN_A_LAYER, ENTRY], numberOfDependentsLessThan: 100 },
    from: {},
  },
  {
    name: "only-html-js-imports-lit-html",
    from: { pathNot: `${PAGE}ui/html\\.js$` },
    to: { path: LIT_HTML },
  },
  { name: "imports-exist", from: {}, to: { couldNotResolve: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    exclude: ["\\.d\\.ts$", COMPILED_ENGINE],
    doNotFollow: "node_modules",
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["default"] },
  },
};
