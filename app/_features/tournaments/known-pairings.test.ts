import { expect, test } from "vitest";
import { latestUnknown, withPairings } from "./known-pairings";

const pairing = (number, more) => ({ number, players: ["ann", "bo"], winner: null, ...more });
const arena = (...pairings) => ({ standings: [{ playerId: "ann" }, { playerId: "bo" }], pairingCount: 6, pairings });

test("other pairings fill the gaps in order, and replace none that the tournament has", () => {
  const { pairings } = withPairings(arena(pairing(5, { winner: "ann" })), [pairing(6), pairing(5), pairing(2)]);
  expect(pairings).toEqual([pairing(2), pairing(5, { winner: "ann" }), pairing(6)]);
});

test("a pairing of a guest who has since signed up is dropped, and a bye is not", () => {
  const others = [pairing(1, { players: ["guest", "bo"] }), pairing(2, { players: ["ann", null] })];
  expect(withPairings(arena(), others).pairings).toEqual([others[1]]);
});

test("the page to fetch begins at the latest pairing that is wanted and unknown", () => {
  const known = arena(pairing(2), pairing(5), pairing(6));
  expect([2, 3, Number.POSITIVE_INFINITY].map((count) => latestUnknown(known, count))).toEqual([null, 4, 4]);
  expect(latestUnknown(arena(...[1, 2, 3, 4, 5, 6].map((number) => pairing(number))), 100)).toBeNull();
});
