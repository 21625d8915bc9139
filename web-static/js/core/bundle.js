import { RequestError } from "./errors.js";
import { loadWords } from "./i18n.js";
import { assetUrl } from "./site.js";

/**
 * A part of the page that is fetched when it is first needed: js/NAME.js, css/NAME.css and the words in locales/NAME.
 * @template Script what the script exports
 */
export class Bundle {
  /**
   * Null until all three have come.
   * @type {Script | null}
   */
  script = null;
  /** @type {Promise<boolean> | null} */
  #styles = null;
  #failedScripts = 0;
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** Fetches whatever is missing. Only the words say why they failed, and so can show that the server has a new build. */
  async load() {
    this.#styles ??= this.#addStylesheet();
    const [script, hasStyles] = await Promise.all([this.#importScript(), this.#styles, loadWords(this.#name)]);
    if (!script || !hasStyles) throw new RequestError("network");
    this.script = script;
    return script;
  }

  /** @returns {Promise<boolean>} whether the stylesheet came */
  #addStylesheet() {
    const href = assetUrl(`css/${this.#name}.css`);
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    return new Promise((resolve) => {
      link.onload = () => resolve(true);
      link.onerror = () => {
        link.remove();
        this.#styles = null;
        resolve(false);
      };
      document.head.append(link);
    });
  }

  /**
   * A browser remembers a failed module by its address, so each new try has another fragment.
   * @returns {Promise<Script | void>}
   */
  #importScript() {
    return import(assetUrl(`js/${this.#name}.js#${this.#failedScripts}`)).catch(() => void this.#failedScripts++);
  }
}
