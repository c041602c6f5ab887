import { expect, test } from "vitest";
import { resign } from "@/engine/rules/match";
import { unwrap } from "@/engine/rules/result";
import { afterShots, battle, north, placing, south } from "@/engine/testing/fixtures";
import { t } from "@/words/testing/english";
import { addEvidence, noEvidence } from "./evidence";
import { findViolation } from "./find-violation";
import { viewOf } from "./testing/views";

const cells = ["J4", "A1", "C1"];
const during = (fleets) => viewOf(afterShots(battle({ fleets }), cells));
const ended = (fleets) => viewOf(unwrap(resign(afterShots(battle({ fleets }), cells), 1)));
const honest = [north, south];
const submarineMoved = [north, south.with(3, { ship: "submarine", from: "I4", to: "I6" })];
const seen = addEvidence(noEvidence, during(honest));

test("an honest match has no violation, whether or not this browser saw it played", () => {
  expect(findViolation(seen, ended(honest))).toBeNull();
  expect(findViolation(noEvidence, ended(honest))).toBeNull();
});

test("evidence grows with the match, and what was seen first is never replaced", () => {
  const early = addEvidence(noEvidence, viewOf(placing()));
  expect(early).toEqual(noEvidence);
  expect(addEvidence(early, during(honest))).toEqual(seen);
  expect(addEvidence(seen, during(submarineMoved))).toEqual(seen);
  expect(addEvidence(seen, viewOf(battle()))).toEqual(seen);
});

test("a moved ship is found, even when the commitment and the answers were rewritten to match", () => {
  expect(findViolation(noEvidence, ended(submarineMoved))).toBeNull();
  expect(t.text(findViolation(seen, ended(submarineMoved)))).toBe(
    "Odile’s fleet: It is not the fleet that was sealed before the first shot.",
  );
});

test("a false answer is found, even when the final view has corrected it", () => {
  const told = during(honest);
  const lie = { ...told, shots: told.shots.with(1, { ...told.shots[1], result: "miss" }) };
  expect(t.text(findViolation(addEvidence(noEvidence, lie), ended(honest)))).toBe(
    "Your fleet: A1 was called a miss, and was a hit.",
  );
});

test("shots that this browser missed are checked too", () => {
  const view = ended(honest);
  const lie = { ...view, shots: view.shots.with(2, { ...view.shots[2], result: "hit" }) };
  expect(t.text(findViolation(addEvidence(noEvidence, viewOf(battle())), lie))).toBe(
    "Odile’s fleet: C1 was called a hit, and was a miss.",
  );
});

test("a fleet that is withheld is a violation", () => {
  const view = ended(honest);
  const withheld = { ...view, players: view.players.with(1, { ...view.players[1], salt: null }) };
  expect(t.text(findViolation(seen, withheld))).toBe("Odile’s fleet: It was not revealed.");
});
