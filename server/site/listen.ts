import { once } from "node:events";
import { createServer, IncomingMessage, type Server } from "node:http";
import { isIPv6 } from "node:net";
import { SetupError } from "@/db/connection";

/**
 * Node treats any `Upgrade` header as the end of HTTP, although `curl --http2` sends one with every plain request.
 * Node 20 has no option for choosing, but it decides by this property, which its parser sets.
 */
class SiteRequest extends IncomingMessage {
  declare asksForUpgrade: boolean;

  get upgrade(): boolean {
    return this.asksForUpgrade && (this.method === "CONNECT" || this.headers.upgrade?.toLowerCase() === "websocket");
  }

  set upgrade(asks: boolean) {
    this.asksForUpgrade = asks;
  }
}

export async function listen(host: string, port: number): Promise<Server> {
  // A client that sends slowly, or stops reading, is dropped. The keep-alive outlasts a proxy's usual minute.
  const server = createServer({
    IncomingMessage: SiteRequest,
    headersTimeout: 15_000,
    requestTimeout: 30_000,
    keepAliveTimeout: 65_000,
  }).setTimeout(70_000);
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE") {
      throw new SetupError(
        `Port ${port} is taken by another program. Stop it, or choose another port with PORT or --port.`,
      );
    }
    if (error.code === "EACCES") {
      throw new SetupError(`This user may not listen on port ${port}. Choose one above 1023 with PORT or --port.`);
    }
    throw new SetupError(
      `Cannot listen on ${host} (${error.code}). Give FLOTILLA_HOST or --host an address of this machine.`,
    );
  });
  return server;
}

export function urlOf(host: string, port: number): URL {
  return new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${port}`);
}

export function pathOf(request: IncomingMessage): string {
  return request.url?.split("?", 1)[0] ?? "";
}

/** Both Next and tRPC throw on a broken host or path. */
export function isReadable(request: IncomingMessage): boolean {
  const path = pathOf(request);
  const host = request.headers.host ?? "localhost";
  try {
    const isHost = /^[\w.:[\]-]+$/.test(host) && URL.canParse(`http://${host}`);
    return isHost && /^\/(?![/\\])/.test(path) && !decodeURIComponent(path).includes("\0");
  } catch {
    return false;
  }
}
