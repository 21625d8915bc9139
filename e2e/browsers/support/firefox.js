import puppeteer from "puppeteer-core";
import { environmentIn, needProgram } from "./programs.js";

/** Puppeteer's own profile already switches off updates, telemetry, safe browsing and the like. */
function quietPreferences({ host, port }) {
  return {
    "network.proxy.type": 1,
    "network.proxy.http": host,
    "network.proxy.http_port": port,
    "network.proxy.ssl": host,
    "network.proxy.ssl_port": port,
    // Firefox would otherwise go round a proxy that fails.
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "network.dns.disablePrefetch": true,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "network.trr.mode": 5,
    "dom.push.connection.enabled": false,
  };
}

/** Starts Firefox, and gives a driver for `Tab`. */
export async function startFirefox({ own, folder, proxy }) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: needProgram("firefox-esr", "firefox"),
    // Without this variable, Firefox ignores the preference that switches its remote settings off.
    env: { ...environmentIn(folder), MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    extraPrefsFirefox: {
      ...quietPreferences(proxy),
      "intl.accept_languages": "en-GB",
      // Spare processes only slow its start.
      "dom.ipc.processPrelaunch.enabled": false,
    },
    timeout: 60_000,
    userDataDir: folder,
    defaultViewport: { width: 390, height: 750 },
    // Playwright answers Ctrl+C itself, by ending the fixtures.
    handleSIGINT: false,
  });
  await own({ dispose: () => browser.close() });
  const [page] = await browser.pages();
  const errors = [];
  // Firefox reports a socket that can't connect as if it were a script's error.
  page.on("pageerror", ({ message }) => message.includes("establish a connection") || errors.push(message));
  return {
    open: (url) => page.goto(url),
    back: () => page.goBack(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    errors: () => errors,
  };
}
