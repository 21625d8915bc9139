import { served } from "./core/site.js";
import { followNotifySwitch } from "./model/push.js";
import { startRouter } from "./screens/router.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** The catalogue may be what failed to load, so this message is in the HTML. */
function showFailure() {
  const failure = /** @type {HTMLTemplateElement} */ (document.getElementById("failure"));
  main.replaceChildren(failure.content.cloneNode(true));
  main.querySelector("button")?.addEventListener("click", () => location.reload());
}

// The script in the HTML halts the page in a browser that is too old, and while it reloads for a missing file.
if (!served.halted) {
  if (history.state?.reloads) history.replaceState({ ...history.state, reloads: 0 }, "");
  followNotifySwitch();
  startRouter(main, showFailure);
}
