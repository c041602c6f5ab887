import { createTRPCClient, createWSClient, retryLink, type TRPCClient, TRPCClientError, wsLink } from "@trpc/client";
import { WebSocket } from "ws";
import { causeOf } from "@/db/connection";
import type { Api, Reason } from "@/server/site/api-types";

export type Site = TRPCClient<Api>;

const retryMs = 1000;

/** Null unless the site itself turned the call down. */
export function refusalIn(error: unknown): { reason: Reason; message: string } | null {
  return error instanceof TRPCClientError && error.data?.reason
    ? { reason: error.data.reason, message: error.message }
    : null;
}

/** The options of a call whose rate limit may last hours, and so is for its caller to wait out. */
export const withoutWaiting = { context: { waitsOutLimits: false } };

/** Each call is sent until it is answered, through outages and rate limits. Every call that a bot makes is safe to repeat. */
export function connect(address: URL, token: string, onTokenRefused: () => void): Site {
  let isDown = false;
  function noteOutage(cause: string): void {
    if (!isDown) console.error(`Cannot reach ${address.origin} (${cause}). Trying again until it answers…`);
    isDown = true;
  }

  class SocketWithToken extends WebSocket {
    constructor(url: string) {
      super(url, { headers: { authorization: `Bearer ${token}` }, handshakeTimeout: 10_000 });
      this.on("error", (error) => noteOutage(causeOf(error))).on("open", () => {
        if (isDown) console.error("Connected.");
        isDown = false;
      });
    }
  }

  const client = createWSClient({
    url: new URL("/api/trpc", address).href.replace(/^http/, "ws"),
    // tRPC asks for a browser's class, and uses only what this one has too.
    WebSocket: SocketWithToken as unknown as typeof globalThis.WebSocket,
    retryDelayMs: () => retryMs,
    keepAlive: { enabled: true, intervalMs: 10_000, pongTimeoutMs: 5000 },
  });
  const resend = retryLink<Api>({
    retryDelayMs: () => retryMs,
    retry({ op, error }) {
      const reason = refusalIn(error)?.reason;
      if (reason === "signed_out") onTokenRefused();
      return !reason || (reason === "rate_limited" && op.context.waitsOutLimits !== false);
    },
  });
  return createTRPCClient<Api>({ links: [resend, wsLink<Api>({ client })] });
}
