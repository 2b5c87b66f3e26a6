// The server's routes.
import { h } from "./dom.js";

// The browser keeps the token for this port alone, so that a bookmark need not hold it.
const given = new URLSearchParams(location.search).get("token");
if (given) localStorage.token = given;
const token = localStorage.token;
history.replaceState(null, "", location.pathname + location.hash);

// Another tab has opened a new run of the debugger on this port.
addEventListener("storage", ({ key }) => key === "token" && localStorage.token !== token && location.reload());

/** The server does not answer, or is a new run that does not know this page's token. */
export class Disconnected extends Error {}

export const addressOf = (route, parameters) => `api/${route}?${new URLSearchParams({ ...parameters, token })}`;

async function send(route, parameters = {}, options = {}) {
  const reply = await fetch(addressOf(route, parameters), options).catch(() => {
    throw new Disconnected("The debugger does not answer. If it has ended, start jglide debug again and open the address that it prints.");
  });
  if (!reply.ok) throw new (reply.status === 403 ? Disconnected : Error)(await reply.text());
  return reply;
}

export const get = async (route, parameters) => (await send(route, parameters)).json();

export const post = async (route, parameters, body) => (await send(route, parameters, { method: "POST", body })).json();

export const getBytes = async (route, parameters) => (await send(route, parameters)).arrayBuffer();

export async function getPicture(parameters) {
  const words = new Uint16Array(await getBytes("picture", parameters));
  const [width, height, isBack, holdsAlpha] = words;
  const auxStart = 4 + width * height;
  const [buffer, auxName] = [isBack ? "back" : "front", holdsAlpha ? "alpha" : "depth"];
  return { width, height, buffer, auxName, color: words.subarray(4, auxStart), aux: words.subarray(auxStart) };
}

/** Returns triangles as { outline, buffer }. */
export async function getTriangles(parameters) {
  const floats = new Float32Array(await getBytes("triangles", parameters));
  return Array.from({ length: floats.length / 7 }, (_, i) => ({ outline: floats.subarray(7 * i, 7 * i + 6), buffer: floats[7 * i + 6] ? "back" : "front" }));
}

/** Fetches a file before it offers it, since a plain link would fail without a word. */
export async function download(route, parameters, name) {
  const href = URL.createObjectURL(await (await send(route, parameters)).blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function fromBase64(text) {
  const letters = atob(text);
  return new Uint8ClampedArray(letters.length).map((_, i) => letters.charCodeAt(i));
}
