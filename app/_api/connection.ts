import { createWSClient, type TRPCWebSocketClient } from "@trpc/client";
import { useSyncExternalStore } from "react";

const openWithinMs = 5000;

/** On a dead network a browser waits long for a socket to open or to close. A shot's time is shorter. */
function socketWithTimeouts(): typeof WebSocket {
  return class extends WebSocket {
    constructor(url: string | URL) {
      super(url);
      setTimeout(() => this.readyState === this.CONNECTING && this.close(), openWithinMs);
      // tRPC waits for "open" or "error", and for ever if it gets neither.
      const fail = (): unknown => this.dispatchEvent(new Event("error"));
      this.addEventListener("close", fail);
      this.addEventListener("open", () => this.removeEventListener("close", fail));
    }

    override close(): void {
      const wasOpen = this.readyState === this.OPEN;
      super.close();
      if (wasOpen) this.dispatchEvent(new CloseEvent("close"));
    }
  };
}

let opened: TRPCWebSocketClient | undefined;
const faults = new Set<unknown>();
const listeners = new Set<() => void>();

/** Notes that something is, or is no longer, unable to reach the server. */
export function reportFault(source: unknown, isFaulty: boolean): void {
  if (isFaulty) faults.add(source);
  else faults.delete(source);
  for (const listener of listeners) listener();
}

/** The tab's one socket. It opens on first use, and reopens by itself. */
export function currentSocket(): TRPCWebSocketClient {
  if (!opened) {
    const socket = createWSClient({
      url: `${location.origin.replace("http", "ws")}/api/trpc`,
      WebSocket: socketWithTimeouts(),
      retryDelayMs: (attempt) => Math.min(attempt * 500, 2000),
      keepAlive: { enabled: true, intervalMs: 3000, pongTimeoutMs: 3000 },
    });
    socket.connectionState.subscribe({ next: ({ error }) => reportFault(socket, error !== null) });
    opened = socket;
  }
  return opened;
}

/** A socket keeps the session that it opened with. After this, the next call opens one with the current cookie. */
export function dropSocket(): void {
  void opened?.close();
  opened = undefined;
}

export function useIsDisconnected(): boolean {
  return useSyncExternalStore(
    subscribeToFaults,
    () => faults.size > 0,
    () => false,
  );
}

function subscribeToFaults(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
