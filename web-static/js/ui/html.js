// The only module that imports lit-html. Maven fetches it, and bundles it with the page.
/** @import { ElementPart } from "lit-html" */
/** @import { Template } from "./types.js" */
import { Directive, directive } from "lit-html/directive.js";
import { keyed } from "lit-html/directives/keyed.js";
import { html as litHtml, nothing, render } from "lit-html";
import { keepingFocus } from "./focus.js";

export { keyed };
export { live } from "lit-html/directives/live.js";
export { repeat } from "lit-html/directives/repeat.js";
export { noChange, nothing, render, svg } from "lit-html";

/** @type {WeakMap<TemplateStringsArray, ReturnType<typeof prepare>>} */
const prepared = new WeakMap();

/**
 * Finds the values that stand outside a tag, and ends each with a comment where text would follow it.
 * @param {TemplateStringsArray} strings
 */
function prepare(strings) {
  let before = "";
  const isContent = strings.map((text) => {
    before += text;
    return before.lastIndexOf("<") <= before.lastIndexOf(">");
  });
  const ended = strings.map((text, index) => (isContent[index - 1] && /^[^<]/.test(text) ? `<!---->${text}` : text));
  return { strings: Object.assign(ended, { raw: ended }), isContent };
}

/**
 * Text that gets a new node whenever it changes.
 * @param {unknown} value
 * @returns {unknown}
 */
function replacedOnChange(value) {
  if (Array.isArray(value)) return value.map(replacedOnChange);
  return typeof value === "string" || typeof value === "number" ? keyed(value, value) : value;
}

/**
 * lit-html's tag, made to work under a browser's page translation. That swaps text nodes for <font> elements, so
 * lit-html must neither update a text node in place nor use one to mark where a value ends.
 * @param {TemplateStringsArray} literal
 * @param {unknown[]} values
 */
export function html(literal, ...values) {
  const form = prepared.get(literal) ?? prepare(literal);
  prepared.set(literal, form);
  return litHtml(
    form.strings,
    ...values.map((value, index) => (form.isContent[index] ? replacedOnChange(value) : value)),
  );
}

/**
 * A name or a code, which keeps its own direction and is never translated.
 * @param {string} text
 */
export function verbatim(text) {
  return html`<bdi translate="no">${text}</bdi>`;
}

/**
 * An element that follows some state: `draw` runs the template again and changes only what differs. If the control
 * with the focus goes, the focus is rescued.
 * @param {() => Template} template must always return the same literal, with one root element
 */
export function createView(template) {
  const holder = document.createDocumentFragment();
  function draw() {
    keepingFocus(() => render(template(), holder));
  }
  draw();
  return { element: /** @type {HTMLElement} */ (holder.firstElementChild), draw };
}

/**
 * An element that is drawn only once.
 * @param {Template} template
 */
export function toElement(template) {
  return createView(() => template).element;
}

/**
 * The value for an attribute that is either "true" or absent.
 * @param {unknown} condition
 */
export function ifTrue(condition) {
  return condition ? "true" : nothing;
}

/**
 * The first element within another that matches, for one that is known to be there.
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function find(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * Text that may hold people's words. Each stretch that was isolated for that reason becomes a <bdi>.
 * @param {string} text
 */
export function withBdi(text) {
  const stretches = text.split(/\u2068([^\u2069]*)\u2069/);
  return stretches.map((stretch, index) => (index % 2 === 1 ? verbatim(stretch) : stretch));
}

class CssVariable extends Directive {
  /**
   * @param {string} name
   * @param {string | number} value
   */
  // eslint-disable-next-line no-unused-vars -- lit-html takes a directive's parameter types from this method
  render(name, value) {
    return nothing;
  }

  /**
   * @param {ElementPart} part
   * @param {[string, string | number]} parameters
   */
  update(part, [name, value]) {
    /** @type {HTMLElement} */ (part.element).style.setProperty(name, String(value));
    return nothing;
  }
}

/** Sets a CSS variable on the element in whose tag it stands. The page's security policy forbids a style attribute. */
export const cssVariable = directive(CssVariable);
