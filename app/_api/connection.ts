import { createWSClient, type TRPCWebSocketClient } from "@trpc/client";
import { changeConnectionState, connectionState, reportFault } from "./connection-state";
import { isSiteUp } from "./health";

const openWithinMs = 5000;
/** Failed sockets in a row, with the site up, before they count as blocked. A restart alone can fail one or two. */
const blockedAfterFailures = 3;

/** A WebSocket that gives up early. On a dead network a browser's own wait to open or close outlasts a shot's time. */
function socketWithTimeouts(): typeof WebSocket {
  return class extends WebSocket {
    constructor(url: string | URL) {
      super(url);
      setTimeout(() => this.readyState === this.CONNECTING && this.close(), openWithinMs);
      // A close before "open" is reported as an error, since tRPC waits for ever for one of those two events.
      const fail = (): unknown => this.dispatchEvent(new Event("error"));
      this.addEventListener("close", fail);
      this.addEventListener("open", () => this.removeEventListener("close", fail));
    }

    /** Drops what tRPC sends on a closing socket, such as pings, since a browser logs each as an error. */
    override send(data: string): void {
      if (this.readyState < this.CLOSING) super.send(data);
    }

    override close(): void {
      const wasOpen = this.readyState === this.OPEN;
      super.close();
      if (wasOpen) this.dispatchEvent(new CloseEvent("close"));
    }
  };
}

function openSocket(): TRPCWebSocketClient {
  let isFirstTry = true;
  let triesWhileUp = 0;
  const socket = createWSClient({
    // Firefox delays each WebSocket after a failed one for longer, up to a minute, so none is tried on a site that is down.
    async url() {
      const isUp = isFirstTry || (await isSiteUp());
      isFirstTry = false;
      triesWhileUp = isUp ? triesWhileUp + 1 : 0;
      changeConnectionState({ isSocketBlocked: triesWhileUp > blockedAfterFailures });
      if (!isUp) throw new Error("The site does not answer.");
      return `${location.origin.replace("http", "ws")}/api/trpc`;
    },
    onOpen() {
      triesWhileUp = 0;
      changeConnectionState({ isSocketBlocked: false });
    },
    WebSocket: socketWithTimeouts(),
    retryDelayMs: (attempt) => Math.min(attempt * 500, 2000),
    keepAlive: { enabled: true, intervalMs: 3000, pongTimeoutMs: 3000 },
  });
  socket.connectionState.subscribe({ next: ({ error }) => reportFault(socket, error !== null) });
  return socket;
}

let opened: TRPCWebSocketClient | undefined;

/** The tab's one socket. It opens on first use, and reopens by itself. */
export function currentSocket(): TRPCWebSocketClient {
  opened ??= openSocket();
  return opened;
}

/** A socket keeps the session that it opened with. After this, the next call opens one with the current cookie. */
export function dropSocket(): void {
  void opened?.close();
  opened = undefined;
  changeConnectionState({ socketsDropped: connectionState().socketsDropped + 1 });
}
