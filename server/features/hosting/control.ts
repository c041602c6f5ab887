// Only one process can open the embedded database. While a server has it, commands ask that server: on a loopback
// port, with a token that only those who can read the data folder know.

import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { readFile, rm, writeFile } from "node:fs/promises";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json, text } from "node:stream/consumers";
import { causeOf, codeOf, SetupError } from "@/db/connection";
import { fileError } from "@/db/file-error";

export type CommandHandler = (command: unknown, response: ServerResponse) => Promise<void>;

/** How long a command waits for a server that sends nothing. */
export const patienceSeconds = 30;

/** So that a command never takes another program, on the port of a server that died, for that server. */
const signature = "x-flotilla-control";

function fileIn(dataFolder: string): string {
  return join(dataFolder, "control");
}

/** Returns the function that closes it. */
export async function openControl(dataFolder: string, handle: CommandHandler): Promise<() => Promise<void>> {
  const token = randomBytes(32).toString("hex");
  const server = createServer((asked, response) => {
    const given = Buffer.from(asked.headers.authorization ?? "");
    if (given.length !== token.length || !timingSafeEqual(given, Buffer.from(token)))
      return void response.writeHead(403).end();
    response.setHeader(signature, "1");
    json(asked)
      .then((command) => handle(command, response))
      .catch((error: unknown) =>
        response.headersSent ? response.destroy() : response.writeHead(400).end(causeOf(error)),
      );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `${(server.address() as AddressInfo).port} ${token}`;
  // One that a killed server left may be another user's, and so can be replaced but not written to.
  await rm(fileIn(dataFolder), { force: true });
  await writeFile(fileIn(dataFolder), address, { mode: 0o600 }).catch((error: unknown) => {
    throw fileError("write", fileIn(dataFolder), error);
  });
  return async () => {
    server.close();
    await rm(fileIn(dataFolder), { force: true });
  };
}

/**
 * The answer of the server that has this data folder, or null if none is running. Its refusal is thrown, and so is
 * its silence, before the answer or in the middle of it.
 */
export async function askServer(
  dataFolder: string,
  command: object,
  seconds = patienceSeconds,
): Promise<IncomingMessage | null> {
  const file = fileIn(dataFolder);
  const address = await readFile(file, "utf8").catch((error: unknown) => {
    if (codeOf(error) === "ENOENT") return "";
    throw fileError("read", file, error, "Run this command as the user who runs the site.");
  });
  const [port, token] = address.split(" ");
  if (!token) return null;

  let answer: IncomingMessage | undefined;
  const silence = new SetupError(
    `The Flotilla that has ${dataFolder} has not answered for ${seconds} s. Restart it, and try again.`,
  );
  const asking = request({ host: "127.0.0.1", port, method: "POST", headers: { authorization: token }, agent: false });
  // Once the answer has begun, its reader is told of a failure, and the request only repeats it.
  asking.on("error", () => {});
  asking.setTimeout(seconds * 1000, () => (answer ?? asking).destroy(silence));
  [answer] = await once(asking.end(JSON.stringify(command)), "response").catch((error: unknown) => {
    if (error === silence) throw silence;
    return [];
  });
  if (!answer?.headers[signature]) {
    answer?.destroy();
    return null;
  }
  if (answer.statusCode !== 200) throw new Error(await text(answer));
  return answer;
}
