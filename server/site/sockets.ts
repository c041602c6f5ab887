import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { applyWSSHandler } from "@trpc/server/adapters/ws";
import { type WebSocket, WebSocketServer } from "ws";
import { viewerOfCookie } from "../accounts/session";
import { appRouter } from "../api/root";
import type { Context } from "../api/trpc";
import type { Runtime } from "../runtime/runtime";
import { isCrossOrigin } from "./origin";
import { limits, logFailures } from "./procedures";

export type Sockets = {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  count(): number;
  close(): void;
};

const closeCodes = { goingAway: 1001, sessionEnded: 4001 };

export function refuseUpgrade(socket: Duplex, status: string): void {
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => socket.destroy());
}

export function proceduresOverSockets(runtime: Runtime): Sockets {
  const server = new WebSocketServer({ noServer: true, maxPayload: limits.bodyBytes });
  applyWSSHandler({
    wss: server,
    router: appRouter,
    maxBatchSize: limits.batchCalls,
    // Finds dead peers, and keeps proxies from closing a quiet socket.
    keepAlive: { enabled: true, pingMs: 5000, pongWaitMs: 10_000 },
    onError: logFailures(runtime),
    createContext: ({ req, res }) => socketContext(runtime, req.headers.cookie, res),
  });

  return {
    upgrade(request, socket, head) {
      if (isCrossOrigin(request, runtime.config)) return refuseUpgrade(socket, "403 Forbidden");
      server.handleUpgrade(request, socket, head, (client) => server.emit("connection", client, request));
    },
    count: () => server.clients.size,
    close() {
      for (const client of server.clients) client.close(closeCodes.goingAway);
      server.close();
    },
  };
}

/** The session is checked when the socket opens, and again whenever its user's sessions change: not for each message. */
async function socketContext(runtime: Runtime, cookie: string | undefined, socket: WebSocket): Promise<Context> {
  let viewer = viewerOfCookie(runtime, cookie);
  const opened = await viewer;

  function recheck(): void {
    viewer = viewerOfCookie(runtime, cookie);
    // Closing waits a turn, so that the call that ended the session is still answered.
    const close = (): unknown => setImmediate(() => socket.close(closeCodes.sessionEnded));
    viewer.then((current) => current ?? close(), close);
  }

  if (opened && socket.readyState === socket.OPEN) {
    socket.once("close", runtime.bus.subscribe(`session:${opened.id}`, recheck));
    // The session may have ended between the first check and subscribing.
    recheck();
  }
  return { runtime, viewer: () => viewer };
}
