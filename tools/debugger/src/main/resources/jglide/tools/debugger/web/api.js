// The server's routes.

// The browser keeps the token for this port alone, so that a bookmark need not hold it.
const token = new URLSearchParams(location.search).get("token");
if (token) localStorage.token = token;
history.replaceState(null, "", location.pathname + location.hash);

export const addressOf = (route, parameters) => `api/${route}?${new URLSearchParams({ ...parameters, token: localStorage.token })}`;

async function send(route, parameters = {}, options = {}) {
  const reply = await fetch(addressOf(route, parameters), options).catch(() => {
    throw new Error("The debugger has stopped. Start it again with jglide debug.");
  });
  if (!reply.ok) throw new Error(await reply.text());
  return reply;
}

export const get = async (route, parameters) => (await send(route, parameters)).json();

export const post = async (route, parameters, body) => (await send(route, parameters, { method: "POST", body })).json();

export const getBytes = async (route, parameters) => (await send(route, parameters)).arrayBuffer();

export async function getPicture(parameters) {
  const words = new Uint16Array(await getBytes("picture", parameters));
  const [width, height, isBack, holdsAlpha] = words;
  const auxStart = 4 + width * height;
  const buffer = isBack ? "back" : "front";
  return { width, height, buffer, holdsAlpha, color: words.subarray(4, auxStart), aux: words.subarray(auxStart) };
}
