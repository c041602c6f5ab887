import type { Config } from "@/server/runtime/config";

/** Of Chrome and its relatives (two hosts), Firefox, Safari and Edge. */
const pushHosts =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|([\w-]+\.)+(push\.apple|notify\.windows)\.com)$/;

/** An endpoint comes from a browser, so anyone could name any address in it. The server calls only these. */
export function isPushService({ pushOrigin }: Pick<Config, "pushOrigin">, endpoint: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, host, origin, username, password } = new URL(endpoint);
  return !username && !password && (origin === pushOrigin || (protocol === "https:" && pushHosts.test(host)));
}
