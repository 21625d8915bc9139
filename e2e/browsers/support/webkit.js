import { freePort, until } from "../../system/support/machine.js";
import { startProcessGroup } from "./process-group.js";
import { environmentIn, needProgram } from "./programs.js";
import { connect, isListening } from "./webdriver.js";

/** Runs in the page once it has loaded, since WebKit keeps its console to itself while it is automated. */
function collectErrors() {
  const errors = (window.collectedErrors = []);
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(`${event.violatedDirective} was violated`));
}

/** Starts WebKitGTK on a screen of its own, and gives a driver for `Tab`. */
export async function startWebKit({ own, folder, proxy }) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const command = [needProgram("xvfb-run"), "--auto-servernum", needProgram("WebKitWebDriver"), `--port=${port}`];
  const programs = await own(
    startProcessGroup(command, {
      ...environmentIn(folder),
      LC_ALL: "C.UTF-8",
      GDK_BACKEND: "x11",
      // GTK would otherwise start a session bus, which outlives it.
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
    }),
  );
  await until(
    () => isListening(url),
    () => `WebKitWebDriver is not listening:\n${programs.output()}`,
  );

  const args = ["--automation", `--proxy=http://${proxy.host}:${proxy.port}`, "--ignore-host=127.0.0.1"];
  const commands = await connect(url, { "webkitgtk:browserOptions": { args } });
  return {
    ...commands,
    async open(address) {
      await commands.open(address);
      await commands.evaluate(collectErrors);
    },
    errors: () => commands.evaluate(() => window.collectedErrors),
  };
}
