// Finds calls in the whole trace, a piece at a time, from one frame to the end and then from the start.
import { get } from "./api.js";
import { lastCall, trace } from "./session.js";

const CALLS_IN_A_PIECE = 20_000;
const INDEX_MILLIS = 400;
/** A browser cannot scroll a much longer list. */
const MOST_FOUND = 500_000;

export class Search {
  /** The matches so far, in order. */
  calls = [];
  searchedFrames = 0;
  isDone = false;
  #isCancelled = false;

  /** `changed` is called after each piece. */
  constructor(words, changed) {
    Object.assign(this, { words, changed });
  }

  get isFull() {
    return this.calls.length >= MOST_FOUND;
  }

  async run(frame) {
    let ahead = frame;
    let behind = 0;
    while (!this.#isCancelled && !this.isFull) {
      if (ahead < trace.starts.length) ahead = await this.#searchPiece(ahead, trace.starts.length);
      else if (behind < frame) behind = await this.#searchPiece(behind, frame);
      else if (trace.progress.done) break;
      else await new Promise((resolve) => setTimeout(resolve, INDEX_MILLIS));
    }
    this.isDone = true;
    if (!this.#isCancelled) await this.changed();
  }

  cancel() {
    this.#isCancelled = true;
  }

  /** Returns the next match in a direction, round the end of the trace. Until the search is done, there may be none yet. */
  next(call, direction) {
    const near = direction > 0 ? this.calls.find((match) => match > call) : this.calls.findLast((match) => match < call);
    return near ?? (this.isDone ? this.calls.at(direction > 0 ? 0 : -1) : undefined);
  }

  /** Returns the frame after the piece. */
  async #searchPiece(from, end) {
    let to = from + 1;
    while (to < end && lastCall(to) - trace.starts[from] < CALLS_IN_A_PIECE) to++;
    const matches = await get("search", { from, to, words: this.words });
    const place = this.calls.findLastIndex((call) => call < trace.starts[from]) + 1;
    this.calls = this.calls.slice(0, place).concat(matches, this.calls.slice(place));
    this.searchedFrames += to - from;
    if (!this.#isCancelled) await this.changed();
    return to;
  }
}
