// Checks the tests' traffic against the API's documents. Here no object may have a field that they leave out.
import { readFileSync, readdirSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";

const FOLDER = new URL("../../server/src/main/resources/api/", import.meta.url);
/** What a proxy says when it has no server to ask. */
const PROXY_STATUSES = [502, 504];

const close = (_, part) => (part?.properties ? { ...part, additionalProperties: false } : part);
const read = (name) => JSON.parse(readFileSync(new URL(name, FOLDER), "utf8"), close);
const openApi = read("openapi.json");
const schemas = Object.assign({}, ...readdirSync(new URL("schemas/", FOLDER)).map((name) => read(`schemas/${name}`)));
const ajv = new Ajv({ keywords: ["components"] }).addSchema({ components: { schemas } }, "api");

/** Every way in which the traffic has differed from the documents. The fixtures empty it after each test. */
export const faults = [];

function check(reference, value) {
  const validate = ajv.getSchema(`api${reference}`);
  if (!validate(value)) faults.push(`${JSON.stringify(value)}: ${ajv.errorsText(validate.errors)}`);
  return value;
}

/** Rooms and seeking have messages of their own, some under the same names as a lobby's. */
const KINDS = { rooms: "Room", seek: "Seek" };
const messagesAt = (url) => `#/components/schemas/${KINDS[/\/api\/v1\/(\w+)\//.exec(String(url))?.[1]] ?? ""}`;

/** Parses a frame from the server, which came on a lobby's socket unless `url` says otherwise. */
export const readFrame = (frame, url = "") => check(`${messagesAt(url)}ServerMessage`, JSON.parse(frame));

export const checkClientFrame = (frame, url = "") => check(`${messagesAt(url)}ClientMessage`, JSON.parse(frame));

export const checkPush = (message) => check("#/components/schemas/PushMessage", message);

export function checkAnswer({ method, url, status, type, body }) {
  const [path] = /\/api\/v1\/.*/.exec(new URL(url).pathname) ?? [];
  if (!path || PROXY_STATUSES.includes(status)) return;
  const route = Object.keys(openApi.paths).find((each) => RegExp(`^${each.replace(/{\w+}/g, "[^/]+")}$`).test(path));
  const listed = openApi.paths[route]?.[method.toLowerCase()]?.responses[status];
  const response = openApi.components.responses[listed?.$ref?.split("/").at(-1)] ?? listed;
  if (response && !response.content && body === "") return;
  const schema = response?.content?.[type?.split(";")[0]]?.schema;
  if (!schema) faults.push(`${method} ${path} may not answer ${status} with ${type}`);
  else if (schema.$ref) check(schema.$ref, JSON.parse(body));
}

/** Checks all that a browser page and the server say to each other. */
export function checkPage(page) {
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => checkClientFrame(payload, socket.url()));
    socket.on("framereceived", ({ payload }) => readFrame(payload, socket.url()));
  });
  page.on("response", async (response) => {
    // The server's own answers have this header, and those that a test or a proxy made up don't.
    const { "x-content-type-options": isOurs, "content-type": type } = response.headers();
    if (!isOurs || !response.url().includes("/api/")) return;
    const body = await response.text().catch(() => null);
    // It was cut off, or its page has closed.
    if (body === null) return;
    checkAnswer({ method: response.request().method(), url: response.url(), status: response.status(), type, body });
  });
}
