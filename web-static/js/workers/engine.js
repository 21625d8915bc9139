// Runs the Java engine away from the page's thread. Each message names a function of it, and is answered in turn.
import * as engine from "compiled-engine";

self.onmessage = (/** @type {MessageEvent<{name: keyof typeof engine, args: [object, object]}>} */ { data }) => {
  try {
    postMessage(engine[data.name](...data.args));
  } catch (fault) {
    postMessage({ type: "error", code: "unknown" });
    throw fault;
  }
};

postMessage("ready");
