// Only one process can open the embedded database. While a server has it, commands ask that server: on a loopback
// port, with a token that only those who can read the data folder know.

import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { readFile, rm, writeFile } from "node:fs/promises";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json, text } from "node:stream/consumers";
import { causeOf } from "@/db/connection";

export type ControlHandler = (order: unknown, response: ServerResponse) => Promise<void>;

/** So that a command never takes another program, on the port of a server that died, for that server. */
const signature = "x-flotilla-control";

function fileIn(dataFolder: string): string {
  return join(dataFolder, "control");
}

/** Returns the function that closes it. */
export async function openControl(dataFolder: string, handle: ControlHandler): Promise<() => Promise<void>> {
  const token = randomBytes(32).toString("hex");
  const server = createServer((asked, response) => {
    const given = Buffer.from(asked.headers.authorization ?? "");
    if (given.length !== token.length || !timingSafeEqual(given, Buffer.from(token)))
      return void response.writeHead(403).end();
    response.setHeader(signature, "1");
    json(asked)
      .then((order) => handle(order, response))
      .catch((error: unknown) =>
        response.headersSent ? response.destroy() : response.writeHead(400).end(causeOf(error)),
      );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  await writeFile(fileIn(dataFolder), `${(server.address() as AddressInfo).port} ${token}`, { mode: 0o600 });
  return async () => {
    server.close();
    await rm(fileIn(dataFolder), { force: true });
  };
}

/** The answer of the server that has this data folder, or null if none is running. Its refusal is thrown. */
export async function askServer(dataFolder: string, order: object): Promise<IncomingMessage | null> {
  const [port, token] = (await readFile(fileIn(dataFolder), "utf8").catch(() => "")).split(" ");
  if (!token) return null;
  const asking = request({ host: "127.0.0.1", port, method: "POST", headers: { authorization: token } });
  const [answer]: (IncomingMessage | undefined)[] = await once(asking.end(JSON.stringify(order)), "response").catch(
    () => [],
  );
  if (!answer?.headers[signature]) {
    answer?.destroy();
    return null;
  }
  if (answer.statusCode !== 200) throw new Error(await text(answer));
  return answer;
}
