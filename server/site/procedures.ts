import type { IncomingMessage, ServerResponse } from "node:http";
import type { TRPCError } from "@trpc/server";
import { createHTTPHandler } from "@trpc/server/adapters/standalone";
import { appRouter, requestContext } from "../api/root";
import { toTrpcError } from "../api/trpc";
import { Refusal } from "../runtime/refusal";
import type { Runtime } from "../runtime/runtime";
import { addressOf } from "./address";
import { isCrossOrigin } from "./origin";

export const proceduresPath = "/api/trpc";
export const sizes = { bodyBytes: 256 * 1024, batchCalls: 20 };

export function logFailures({ log }: Runtime): (failure: { error: TRPCError; path: string | undefined }) => void {
  return ({ error, path }) => {
    // Without a path, it is a socket's own fault, such as a frame that is too large.
    if (error.code === "INTERNAL_SERVER_ERROR" && path)
      log.error({ err: error.cause ?? error, path }, "A procedure failed");
  };
}

export function proceduresOverHttp(runtime: Runtime): (request: IncomingMessage, response: ServerResponse) => void {
  return createHTTPHandler({
    router: appRouter,
    basePath: `${proceduresPath}/`,
    maxBodySize: sizes.bodyBytes,
    maxBatchSize: sizes.batchCalls,
    onError: logFailures(runtime),
    responseMeta: () => ({ headers: { "cache-control": "no-store" } }),
    createContext({ req }) {
      if (req.method !== "GET" && isCrossOrigin(req, runtime.config)) {
        throw toTrpcError(new Refusal("forbidden", "Requests from other sites are refused."));
      }
      return requestContext(
        runtime,
        { cookie: req.headers.cookie ?? null, address: addressOf(req, runtime.config.proxies) },
        "http",
      );
    },
  });
}
