import type { NetworkInterfaceInfo } from "node:os";
import { SetupError } from "@/db/connection";

type Interfaces = Record<string, NetworkInterfaceInfo[] | undefined>;

const virtual = /^(docker|br-|veth|virbr|vmnet|vboxnet|tun|utun|tailscale|wg|zt)|virtual|vethernet/i;
/** The likeliest to be a home's or a club's network come first. */
const privateRanges = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/** This machine's address as the phones in the room would reach it. */
export function lanAddress(interfaces: Interfaces): string {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
      .map(({ address }) => {
        const range = privateRanges.findIndex((pattern) => pattern.test(address));
        return { address, doubt: (virtual.test(name) ? 10 : 0) + (range < 0 ? privateRanges.length : range) };
      }),
  );
  const [best] = candidates.sort((one, other) => one.doubt - other.doubt);
  if (!best) throw new SetupError("This machine is on no network. Connect it to one, or leave out --lan.");
  return best.address;
}
