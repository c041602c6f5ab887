import { expect, test } from "vitest";
import { addressOf } from "./address";

const from = (remoteAddress, forwarded, proxies) =>
  addressOf({ socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } }, proxies);

test("a forwarded address counts only as far as there are proxies", () => {
  const chain = "198.51.100.9, 192.0.2.7, 192.0.2.8";
  expect([0, 1, 2].map((proxies) => from("::ffff:127.0.0.1", chain, proxies))).toEqual([
    "127.0.0.1",
    "192.0.2.8",
    "192.0.2.7",
  ]);
  for (const broken of [undefined, "", "nonsense"]) expect(from("127.0.0.1", broken, 1)).toBe("127.0.0.1");
  expect(from("127.0.0.1", "192.0.2.7:5000", 1)).toBe("192.0.2.7");
});

test("an IPv6 network is one address", () => {
  expect(from("2001:db8:0:1::5")).toBe(from("::1", "[2001:db8:0:1:ffff::9]:443", 1));
  expect(from("2001:db8:0:1::5")).toBe("2001:db8:0:1::/64");
  expect(from("2001:db8:0:1::5")).not.toBe(from("2001:db8:0:2::5"));
});
