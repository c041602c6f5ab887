import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "./listen";

test("an upgrade to anything but a WebSocket is ignored", async () => {
  const server = await listen("127.0.0.1", 0);
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => {
    agent.destroy();
    server.close();
  });
  server.on("request", async (asked, response) => response.end(`${asked.method} ${await text(asked)}`));
  server.on("upgrade", (_, socket) => socket.end("HTTP/1.1 200 OK\r\nConnection: close\r\n\r\nupgrade"));
  async function ask(method, upgrade, body) {
    const headers = { connection: "Upgrade, HTTP2-Settings", upgrade };
    const asking = request({ host: "127.0.0.1", port: server.address().port, method, headers, agent }).end(body);
    return text((await once(asking, "response"))[0]);
  }
  expect([await ask("GET", "h2c"), await ask("POST", "h2c", "a body"), await ask("GET", "WebSocket")]).toEqual([
    "GET ",
    "POST a body",
    "upgrade",
  ]);
});
