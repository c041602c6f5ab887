import { expect, test } from "vitest";
import { pick } from "@/engine/random";
import { allCells } from "@/engine/rules/cell";
import { firstClash, shipsBesides, validateFleet } from "@/engine/rules/fleet";
import { randomFleet } from "@/engine/rules/random-fleet";
import { presets } from "@/engine/rules/rule-set";
import { forAllRuleSets, north } from "@/engine/testing/fixtures";
import { t } from "@/words/testing/english";
import { clear, drop, pickUp, putBack, rotate, startDraft } from "./draft";

const start = startDraft(presets.classic, north);

test("a ship moves by the cell that it is held at, and stays on the board", () => {
  expect(drop(pickUp(start, "C1"), "G4").placed).toContainEqual({ ship: "carrier", from: "E4", to: "I4" });
  expect(drop(pickUp(start, "A1"), "J2").placed).toContainEqual({ ship: "carrier", from: "F2", to: "J2" });
});

test("a bad spot says why and shows the ship in the way, and the held one goes back", () => {
  const refused = drop(pickUp(start, "A1"), "C3");
  expect(refused).toMatchObject({ placed: north, held: null, note: { isFault: true, blocked: [north[1]] } });
  expect(t.text(refused.note.text)).toBe("The battleship at A3-D3 and the carrier at C3-G3 overlap.");
});

test("a ship turns on the spot, about another of its cells if it must", () => {
  expect(rotate(pickUp(start, "J9")).placed).toContainEqual({ ship: "destroyer", from: "I9", to: "J9" });
  expect(rotate(pickUp(start, "A1")).placed).toContainEqual({ ship: "carrier", from: "E1", to: "E5" });
});

test("rotating with nothing picked changes no ship", () => {
  expect(rotate(start)).toMatchObject({ placed: north, note: { isFault: true } });
});

test("after Clear, the ships come to hand one by one", () => {
  const placed = ["A1", "A3", "A5", "A7", "A9"].reduce(drop, clear(start));
  expect(validateFleet(presets.classic, placed.placed).ok).toBe(true);
  expect(placed.held).toBeNull();
});

test("no order of steps doubles a ship, loses one or makes two clash", () => {
  forAllRuleSets((rules, random) => {
    const anywhere = (step) => (draft) => step(draft, pick(allCells, random));
    const shuffle = () => startDraft(rules, randomFleet(rules, random));
    const steps = [
      anywhere(pickUp),
      anywhere(pickUp),
      anywhere(drop),
      anywhere(drop),
      rotate,
      rotate,
      putBack,
      clear,
      shuffle,
    ];
    let draft = shuffle();
    for (let count = 0; count < 40; count += 1) {
      const step = pick(steps, random);
      const next = step(draft);
      if (step !== clear) expect(next.placed.length).toBeGreaterThanOrEqual(draft.placed.length);
      expect(firstClash(rules, next.placed)).toBeNull();
      expect(next.placed.length + shipsBesides(rules, next.placed).length).toBe(rules.ships.length);
      draft = next;
    }
  }, 30);
});
