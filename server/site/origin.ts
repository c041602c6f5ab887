import type { IncomingMessage } from "node:http";
import type { Config } from "@/server/runtime/config";

/** Browsers always name the page's origin on a mutation or a socket, so a request without one is a program's. */
export function isCrossOrigin({ headers }: IncomingMessage, { publicUrl }: Config): boolean {
  const { origin, host } = headers;
  if (origin === undefined || origin === publicUrl?.origin) return false;
  return origin !== `http://${host}` && origin !== `https://${host}`;
}
