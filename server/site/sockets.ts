import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { applyWSSHandler } from "@trpc/server/adapters/ws";
import { WebSocket, WebSocketServer } from "ws";
import { tokenInCookie, viewerOfToken } from "../accounts/session";
import { appRouter } from "../api/root";
import { type Context, toTrpcError } from "../api/trpc";
import { newId } from "../runtime/id";
import { hold, spend } from "../runtime/limits";
import type { Refusal } from "../runtime/refusal";
import type { Runtime } from "../runtime/runtime";
import { addressOf } from "./address";
import { isCrossOrigin } from "./origin";
import { logFailures, sizes } from "./procedures";

export type Sockets = {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  count(): number;
  close(): void;
};

const closeCodes = { goingAway: 1001, tryAgain: 1013, sessionEnded: 4001, tooManyMessages: 4029 };
const mostUnreadBytes = 1024 * 1024;
/** Only a safety net, for when the news that a session has ended is lost. */
const recheckMs = 60_000;

/** A client that stops reading is dropped, and not buffered for. */
class ClientSocket extends WebSocket {
  readonly id = newId();

  override send(data: string): void {
    if (this.bufferedAmount > mostUnreadBytes) this.terminate();
    else super.send(data);
  }
}

export function refuseUpgrade(socket: Duplex, status: string): void {
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => socket.destroy());
}

export function proceduresOverSockets(runtime: Runtime): Sockets {
  const server = new WebSocketServer({ noServer: true, maxPayload: sizes.bodyBytes, WebSocket: ClientSocket });
  applyWSSHandler({
    wss: server,
    router: appRouter,
    maxBatchSize: sizes.batchCalls,
    // Finds dead peers, and keeps proxies from closing a quiet socket.
    keepAlive: { enabled: true, pingMs: 5000, pongWaitMs: 10_000 },
    onError: logFailures(runtime),
    createContext: ({ req, res }) => socketContext(runtime, req, res as ClientSocket),
  });

  return {
    upgrade(request, socket, head) {
      if (isCrossOrigin(request, runtime.config)) return refuseUpgrade(socket, "403 Forbidden");
      try {
        socket.once("close", hold(runtime, "sockets", addressOf(request, runtime.config.proxies)));
      } catch {
        return refuseUpgrade(socket, "429 Too Many Requests");
      }
      server.handleUpgrade(request, socket, head, (client) => {
        if (runtime.config.limitsApply) closeIfFlooding(runtime, client);
        server.emit("connection", client, request);
      });
    },
    count: () => server.clients.size,
    close() {
      for (const client of server.clients) client.close(closeCodes.goingAway);
      server.close();
    },
  };
}

/** It counts every frame, also those that are no call and so meet no other limit. */
function closeIfFlooding(runtime: Runtime, client: ClientSocket): void {
  const count = (): unknown =>
    spend(runtime, "message", client.id).catch(() => {
      // A flood has no claim to a closing handshake.
      client.close(closeCodes.tooManyMessages);
      setImmediate(() => client.terminate());
    });
  client.on("message", count).on("ping", count);
}

/** The session is checked when the socket opens, and again whenever its user's sessions change: not for each message. */
async function socketContext(runtime: Runtime, request: IncomingMessage, socket: ClientSocket): Promise<Context> {
  const address = addressOf(request, runtime.config.proxies);
  await spend(runtime, "call", address).catch((refusal: Refusal) => Promise.reject(toTrpcError(refusal)));
  const token = await tokenInCookie(runtime, request.headers.cookie);
  // Subscribing comes first, so that a session cannot end unnoticed just after it was checked.
  const unsubscribe =
    token?.sub && socket.readyState === socket.OPEN ? runtime.bus.subscribe(`session:${token.sub}`, recheck) : null;
  if (unsubscribe) {
    const timer = setInterval(recheck, recheckMs);
    socket.once("close", () => {
      unsubscribe();
      clearInterval(timer);
    });
  }
  let viewer = viewerOfToken(runtime, token);
  const opened = viewer;
  await opened;

  function recheck(): void {
    viewer = viewerOfToken(runtime, token);
    // Closing waits, so that the call that ended the session is still answered.
    const close = (code: number): unknown => setImmediate(() => socket.close(code));
    Promise.all([opened, viewer]).then(
      ([before, now]) => before && !now && close(closeCodes.sessionEnded),
      () => close(closeCodes.tryAgain),
    );
  }

  return { runtime, address, via: { socketId: socket.id }, viewer: () => viewer };
}
