import { h } from "./dom.js";

const DOWN = { scroll: "scrollTop", extent: "clientHeight", length: "height", offset: "top" };
const ACROSS = { scroll: "scrollLeft", extent: "clientWidth", length: "width", offset: "left" };
const SPARE_ITEMS = 6;

/** A list of equal items that has elements only for those in sight. */
export class VirtualList {
  #content = h("div");
  #length = 0;
  #turn = 0;

  /** `render` gives the elements for an array of indices, perhaps later. */
  constructor(scroller, pitch, isAcross, render) {
    Object.assign(this, { scroller, pitch, render, axis: isAcross ? ACROSS : DOWN });
    scroller.append(this.#content);
    scroller.addEventListener("scroll", () => this.#fill());
    new ResizeObserver(() => this.#fill()).observe(scroller);
  }

  get firstInSight() {
    return Math.ceil(this.scroller[this.axis.scroll] / this.pitch);
  }

  /** Shows so many items, scrolls by `shift` of them, and then scrolls to one if it is given and out of sight. */
  show(length, wanted = -1, shift = 0) {
    const { scroller, pitch, axis } = this;
    const scrolled = scroller[axis.scroll];
    this.#length = length;
    this.#content.style[axis.length] = `${length * pitch}px`;
    if (shift) scroller[axis.scroll] = scrolled + shift * pitch;
    const distance = wanted * pitch - scroller[axis.scroll];
    if (wanted >= 0 && (distance < 0 || distance + pitch > scroller[axis.extent])) {
      scroller[axis.scroll] += distance - (scroller[axis.extent] - pitch) / 2;
    }
    return this.#fill();
  }

  async #fill() {
    const { scroller, pitch, axis } = this;
    const first = Math.max(0, Math.floor(scroller[axis.scroll] / pitch) - SPARE_ITEMS);
    const end = Math.min(this.#length, first + Math.ceil(scroller[axis.extent] / pitch) + 2 * SPARE_ITEMS);
    const turn = ++this.#turn;
    const items = end > first ? await this.render(Array.from({ length: end - first }, (_, i) => first + i)) : [];
    if (turn !== this.#turn) return;
    items.forEach((item, i) => (item.style[axis.offset] = `${(first + i) * pitch}px`));
    // An element that stays must not be taken out, or a click that has begun on it would be lost.
    [...this.#content.children].filter((item) => !items.includes(item)).forEach((item) => item.remove());
    this.#content.append(...items.filter((item) => !item.isConnected));
  }
}
