import { expect, test } from "vitest";
import { lanAddress } from "./lan";

const v4 = (address, internal = false) => [{ address, family: "IPv4", internal }];
const lo = v4("127.0.0.1", true);

test("the room's network is chosen over containers, tunnels and public addresses", () => {
  expect(lanAddress({ lo, docker0: v4("172.17.0.1"), eth0: v4("203.0.113.5"), wlan0: v4("192.168.1.20") })).toBe(
    "192.168.1.20",
  );
  expect(lanAddress({ vboxnet0: v4("192.168.56.1"), en0: v4("10.0.0.7") })).toBe("10.0.0.7");
});

test("a machine on no network is told so", () => {
  expect(() => lanAddress({ lo, eth0: v4("169.254.3.3") })).toThrow(/on no network/);
});
