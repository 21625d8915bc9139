const ELEMENT_ID = "element-6066-11e4-a52e-4f735466cecf";
/** A page that hangs never answers, and would hold up the end of its test. */
const ANSWER_DEADLINE_MS = 30_000;

async function send(url, body) {
  const signal = AbortSignal.timeout(ANSWER_DEADLINE_MS);
  const response = await fetch(url, { method: body ? "POST" : "GET", body: JSON.stringify(body), signal });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url} answered "${value.error}": ${value.message}`);
  return value;
}

export const isListening = (url) => send(`${url}/status`).then(Boolean, () => false);

/** Opens a browser through a W3C WebDriver server, and gives the few commands that the tests need. */
export async function connect(url, capabilities) {
  const { sessionId } = await send(`${url}/session`, { capabilities: { alwaysMatch: capabilities } });
  const command = (path, body) => send(`${url}/session/${sessionId}/${path}`, body);

  async function commandElement(selector, path, body) {
    const element = await command("element", { using: "css selector", value: selector });
    await command(`element/${element[ELEMENT_ID]}/${path}`, body);
  }

  return {
    open: (address) => command("url", { url: address }),
    back: () => command("back", {}),
    evaluate: (script, ...args) => command("execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: (selector) => commandElement(selector, "click", {}),
    type: (selector, text) => commandElement(selector, "value", { text }),
  };
}
