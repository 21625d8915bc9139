import { assetUrl } from "../core/site.js";

/** Text stays text; stretches that `t` isolated become <bdi>. @param {Child} child @returns {(Node | string)[]} */
function nodes(child) {
  if (typeof child !== "string") return child ? [child] : [];
  return child.split(/\u2068([^\u2069]*)\u2069/).map((part, index) => (index % 2 ? bdi(part) : part));
}

/** @param {string} text */
export const bdi = (text) => Object.assign(document.createElement("bdi"), { textContent: text });

/** Sets attributes and `on…` handlers; false and null remove. @template {Element} E @param {E} element @param {object} values */
export function set(element, values) {
  for (const [name, value] of Object.entries(values)) {
    if (name.startsWith("on")) Object.assign(element, { [name]: value });
    else if ((value ?? false) === false) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, value);
  }
  return element;
}

/** @param {Element} element @param {Child[]} children */
export const fill = (element, ...children) => element.replaceChildren(...children.flatMap(nodes));

/** @template {keyof HTMLElementTagNameMap} T @param {T} tag @param {object} [attributes] @param {Child[]} children */
export function h(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  fill(element, ...children);
  return element;
}

const drawn = new WeakMap();

/** Refills only when `key` changes, so animations don't restart. @param {Element} element @param {string} key @param {() => Child[]} [make] */
export function refill(element, key, make = () => [key]) {
  if (drawn.get(element) === key) return false;
  drawn.set(element, key);
  fill(element, ...make());
  return true;
}

/** Shrinks text until it fits its fixed box, so that nothing around it moves. @param {HTMLElement} box */
export function fitText(box) {
  let scale = 1;
  do box.style.setProperty("--fit", `${scale}`);
  while (box.scrollHeight > box.clientHeight + 1 && (scale -= 0.05) > 0.6);
}

/** @type {Record<string, Promise<unknown>>} */
const sheets = {};

/** @param {string} name */
export function loadStyles(name) {
  return (sheets[name] ??= new Promise((onload, reject) => {
    const onerror = () => {
      delete sheets[name];
      reject(new Error("network"));
    };
    document.head.append(h("link", { rel: "stylesheet", href: assetUrl(`css/${name}.css`), onload, onerror }));
  }));
}
