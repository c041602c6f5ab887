import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";

/**
 * Who a request counts against. Each proxy adds the address that it heard from to `X-Forwarded-For`, so only that
 * many entries from the end can be believed. One household has a whole IPv6 /64, which therefore counts as one.
 */
export function addressOf({ headers, socket }: Pick<IncomingMessage, "headers" | "socket">, proxies: number): string {
  const forwarded =
    proxies > 0
      ? String(headers["x-forwarded-for"] ?? "")
          .split(",")
          .at(-proxies)
      : undefined;
  // Some proxies add the port.
  const bare = forwarded?.trim().replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3");
  const text = [bare, socket.remoteAddress].find((candidate) => candidate && ipaddr.isValid(candidate));
  if (!text) return "unknown";
  const address = ipaddr.process(text);
  if (address instanceof ipaddr.IPv4) return String(address);
  return `${new ipaddr.IPv6(address.parts.map((part, index) => (index < 4 ? part : 0)))}/64`;
}
