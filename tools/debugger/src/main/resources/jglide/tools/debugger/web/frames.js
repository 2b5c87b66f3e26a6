// The strip of thumbnails.
import { addressOf } from "./api.js";
import { $, h } from "./dom.js";
import { goToFrame, trace } from "./session.js";
import { VirtualList } from "./virtual-list.js";

const PITCH = 70;
let inSight = new Map();
let current = -1;

const list = new VirtualList($("frames"), PITCH, true, (frames) => {
  inSight = new Map(frames.map((frame) => [frame, inSight.get(frame) ?? thumbnail(frame)]));
  inSight.forEach((button, frame) => (button.ariaCurrent = frame === current));
  return [...inSight.values()];
});

function thumbnail(frame) {
  const image = h("img", { src: addressOf("thumbnail", { frame }), alt: "", fetchPriority: "low" });
  return h("button.frame", { title: `Frame ${frame}`, tabIndex: -1, onclick: () => goToFrame(frame) }, image, h("span", {}, frame < trace.progress.swaps ? frame : "no swap"));
}

export function showFrames(frame = current) {
  const wanted = frame === current ? -1 : frame;
  current = frame;
  list.show(trace.starts.length, wanted);
}

$("frames").addEventListener("wheel", (event) => ($("frames").scrollLeft += event.deltaY), { passive: true });
