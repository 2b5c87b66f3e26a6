// The bar that compares the picture with another.
import { $, count } from "./dom.js";
import { set, state } from "./session.js";

let narrowed = {};
let shown;

/** Returns a screenshot as a picture, or as a problem if it is not a whole multiple of the frame's size. */
export function screenshotFor({ width, height }, screenshot) {
  if (!screenshot) return { problem: "Choose a screenshot." };
  const { image } = screenshot;
  const scale = image.width / width;
  if (!Number.isInteger(scale) || image.height !== scale * height) {
    return { problem: `The screenshot is ${image.width} × ${image.height}, and the frame ${width} × ${height}.` };
  }
  if (narrowed.image !== image || narrowed.width !== width) {
    const color = new Uint16Array(width * height).map((_, i) => {
      const at = 4 * scale * (Math.floor(i / width) * image.width + (i % width));
      return ((image.data[at] >> 3) << 11) | ((image.data[at + 1] >> 2) << 5) | (image.data[at + 2] >> 3);
    });
    narrowed = { image, width, height, color };
  }
  return narrowed;
}

/** Returns which pixels differ in the buffer being viewed, or nothing if there is no comparing. */
export function compare({ compare: source, picture, other, view }) {
  const buffer = view === "color" ? "color" : "aux";
  const problem = other && (other.problem ?? (!other[buffer] ? "A screenshot has only colours." : other.width !== picture.width || other.height !== picture.height ? "The sizes differ." : null));
  const differs = other && !problem ? new Uint8Array(picture[buffer].length).map((_, i) => picture[buffer][i] !== other[buffer][i]) : null;
  const total = differs?.reduce((sum, one) => sum + one, 0);
  shown = { differs, width: picture.width };
  $("comparison").hidden = !source;
  $("screenshot").hidden = source !== "screenshot";
  $("next-difference").disabled = !total;
  $("differences").textContent = problem ?? (total ? `${count(total, "pixel")} ${total === 1 ? "differs" : "differ"}` : "No pixel differs");
  return differs;
}

$("next-difference").onclick = () => {
  const { differs, width } = shown;
  const next = differs.indexOf(1, state.pixel ? state.pixel[1] * width + state.pixel[0] + 1 : 0);
  const place = next < 0 ? differs.indexOf(1) : next;
  set({ pixel: [place % width, Math.floor(place / width)], tab: "pixel" });
};

$("screenshot").onchange = async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => {
    throw new Error(`${file.name} is not an image that this browser can read.`);
  });
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  context.drawImage(bitmap, 0, 0);
  const image = context.getImageData(0, 0, bitmap.width, bitmap.height);
  set({ screenshot: { image, number: (state.screenshot?.number ?? 0) + 1 } });
};
