import { expect, test } from "vitest";
import { makeFleetText } from "@/engine/rules/fleet";
import { randomFleet } from "@/engine/rules/random-fleet";
import { presets } from "@/engine/rules/rule-set";
import { forAllRuleSets } from "@/engine/testing/fixtures";
import { parseDraft } from "./parse-draft";

test("any part of a fleet is read back, with the next ship in hand", () =>
  forAllRuleSets((rules, random) => {
    const fleet = randomFleet(rules, random);
    for (let count = 0; count <= fleet.length; count += 1) {
      const text = makeFleetText(fleet.slice(0, count));
      const { placed, held } = parseDraft(rules, text);
      expect(makeFleetText(placed)).toBe(text);
      expect(held?.ship.ship).toBe(fleet[count]?.ship);
    }
  }, 10));

test.each(["nonsense", "carrier A1-B1", "carrier A1-E1,destroyer A1-A2", "destroyer A1-B1,destroyer A3-B3"])(
  "%j is no draft",
  (text) => expect(parseDraft(presets.classic, text)).toBeNull(),
);
