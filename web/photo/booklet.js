// A PDF's pages as small pictures to choose from, drawn a dozen at a time.

import { drawPages } from "../host/reader.js";
import { decode, LONGEST_SIDE } from "./decode.js";

const AT_ONCE = 12;
/** In pixels. */
const THUMBNAIL_SIDE = 420;

export class Booklet {
  /** @type {number[]} The numbers of the pages that may have puzzles. */
  pages = [];
  #list = document.createElement("div");
  #more = Object.assign(document.createElement("button"), { type: "button", className: "button" });
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {HTMLButtonElement | undefined} */
  #chosen;
  #label = "";
  /** @type {(index: number) => void} */
  #choose = () => {};

  /** @param {File} file */
  constructor(file) {
    this.file = file;
    this.#more.onclick = async () => {
      const first = this.#buttons.length;
      this.#more.disabled = true;
      // After a failure the button is there for another try.
      await this.showMore().catch(() => {});
      this.#more.disabled = false;
      this.#buttons[first]?.focus();
    };
  }

  /** Gives the renderer's error, if there is one. */
  async showMore() {
    const first = this.#buttons.length;
    const { pages, error, png } = await drawPages(this.file, first, AT_ONCE, THUMBNAIL_SIDE);
    if (error) return error;
    this.pages = pages;
    const [bands, count] = [await createImageBitmap(png), Math.min(AT_ONCE, pages.length - first)];
    for (let band = 0; band < count; band++) {
      const size = { width: bands.width, height: bands.height / count };
      const canvas = Object.assign(document.createElement("canvas"), size);
      canvas.getContext("2d")?.drawImage(bands, 0, -band * size.height);
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.onclick = () => {
        this.#chosen = button;
        this.#choose(first + band);
      };
      button.append(canvas, document.createElement("span"));
      this.#buttons.push(button);
      this.#list.append(button);
    }
    bands.close();
    if (this.#buttons.length < pages.length) this.#list.append(this.#more);
    else this.#more.remove();
    this.#name();
  }

  /**
   * One of `pages`, large enough to read.
   * @param {number} index
   */
  async page(index) {
    const { error, png } = await drawPages(this.file, index, 1, LONGEST_SIDE);
    return { error, canvas: error ? undefined : await decode(png) };
  }

  /**
   * @param {Element} holder Its `data-label` names a page, and its `data-more` the button for more of them.
   * @param {(index: number) => void} choose
   */
  element(holder, choose) {
    this.#choose = choose;
    this.#label = holder.getAttribute("data-label") ?? "";
    this.#more.textContent = holder.getAttribute("data-more");
    this.#name();
    // Back comes to an empty holder, so the page's own place in the list is lost.
    if (!this.#list.isConnected) requestAnimationFrame(() => this.#chosen?.scrollIntoView({ block: "center" }));
    return this.#list;
  }

  #name() {
    for (const [index, { lastChild }] of this.#buttons.entries()) {
      if (lastChild) lastChild.textContent = `${this.#label} ${this.pages[index]}`;
    }
  }
}
