// The page's one door to lit-html. Maven fetches it, and bundles it with the page.
/** @import { ElementPart } from "lit-html" */
/** @import { Template } from "./types.js" */
import { Directive, directive } from "lit-html/directive.js";
import { html, nothing, render } from "lit-html";
import { keepingFocus } from "./focus.js";

export { keyed } from "lit-html/directives/keyed.js";
export { live } from "lit-html/directives/live.js";
export { repeat } from "lit-html/directives/repeat.js";
export { html, nothing, render, svg } from "lit-html";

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
  return stretches.map((stretch, index) => (index % 2 === 1 ? html`<bdi>${stretch}</bdi>` : stretch));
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
