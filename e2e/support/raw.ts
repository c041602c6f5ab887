import { once } from "node:events";
import { request } from "node:http";

/** Exactly as given, which `fetch` would not allow. */
export async function send({ port }, method, path, { headers, body } = {}) {
  const [response] = await once(
    request({ host: "127.0.0.1", port, method, path, headers, agent: false }).end(body),
    "response",
  );
  return {
    status: response.statusCode,
    headers: response.headers,
    text: Buffer.concat(await response.toArray()).toString(),
  };
}

export async function cookieHeaderOf(page) {
  return (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
}
