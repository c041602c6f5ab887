import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import helmet from "helmet";
import type { Config } from "@/server/runtime/config";

/** Returns the function that gives a response the usual headers. */
export function securityHeaders(
  { publicUrl }: Config,
  dev: boolean,
): (request: IncomingMessage, response: ServerResponse) => void {
  // On plain HTTP, as on a club's network, browsers ignore the last three and complain of them.
  const isHttps = publicUrl?.protocol === "https:";
  const middleware = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", () => `'nonce-${randomBytes(16).toString("base64")}'`, ...(dev ? ["'unsafe-eval'"] : [])],
        styleSrc: ["'self'", "'unsafe-inline'"],
        baseUri: ["'none'"],
        objectSrc: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    xFrameOptions: { action: "deny" },
    referrerPolicy: { policy: "same-origin" },
    // Other sites may show a replay's preview image.
    crossOriginResourcePolicy: false,
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    crossOriginOpenerPolicy: isHttps,
    originAgentCluster: isHttps,
  });
  return (request, response) => middleware(request, response, () => {});
}
