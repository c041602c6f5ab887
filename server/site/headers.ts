import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import helmet from "helmet";
import type { Config } from "@/server/runtime/config";
import { pathOf } from "./listen";

/** The one page that any site may frame. */
export function isEmbed(request: IncomingMessage): boolean {
  return /^\/replay\/[0-9A-Za-z]+\/embed$/.test(pathOf(request));
}

/** Returns the function that gives a response the usual headers. */
export function securityHeaders(
  { publicUrl }: Config,
  dev: boolean,
): (request: IncomingMessage, response: ServerResponse) => void {
  // On plain HTTP, as on a club's network, browsers ignore the last three and complain of them.
  const isHttps = publicUrl?.protocol === "https:";
  const headersFor = (mayBeFramed: boolean): ReturnType<typeof helmet> =>
    helmet({
      contentSecurityPolicy: {
        useDefaults: false,
        directives: {
          defaultSrc: ["'self'"],
          scriptSrc: [
            "'self'",
            () => `'nonce-${randomBytes(16).toString("base64")}'`,
            ...(dev ? ["'unsafe-eval'"] : []),
          ],
          styleSrc: ["'self'", "'unsafe-inline'"],
          baseUri: ["'none'"],
          objectSrc: ["'none'"],
          formAction: ["'self'"],
          // `*` would leave out a page that is opened from a file.
          frameAncestors: mayBeFramed ? null : ["'none'"],
        },
      },
      xFrameOptions: !mayBeFramed && { action: "deny" },
      referrerPolicy: { policy: "same-origin" },
      // Other sites may show a replay's preview image.
      crossOriginResourcePolicy: false,
      strictTransportSecurity: isHttps && { includeSubDomains: false },
      crossOriginOpenerPolicy: isHttps,
      originAgentCluster: isHttps,
    });
  const [usual, ofEmbed] = [headersFor(false), headersFor(true)];
  return (request, response) => (isEmbed(request) ? ofEmbed : usual)(request, response, () => {});
}
