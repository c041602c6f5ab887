import { fitForRecord, makeRecord } from "@/engine/record/make-record";
import type { RuleSet } from "@/engine/rules/rule-set";
import { bySeat } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";
import { interleave } from "./hunt";
import type { Duel } from "./play-duel";

/** Each match in which both placed a fleet. A fault is written as a resignation. */
export function* recordsOf(rules: RuleSet, { pairs, matchesOf }: Duel): Generator<string> {
  for (const pair of pairs) {
    for (const {
      sides,
      fleets: [first, second],
      hunts,
      winner,
    } of matchesOf(pair)) {
      if (!first || !second || !winner) continue;
      const shots = interleave(rules, [first, second], hunts);
      const seat = winner === sides[0] ? 0 : 1;
      const hasSunkAll = !hunts[seat].hasFailed && shotsBy(seat, shots).length === hunts[seat].cells.length;
      const record = makeRecord({
        rules: rules.name,
        names: bySeat((each) => fitForRecord(sides[each].entrant.name)),
        fleets: [first, second],
        shots,
        winner: seat,
        by: hasSunkAll ? "sinking" : "resignation",
        date: null,
        salts: [null, null],
        unlanded: [],
      });
      yield `${record}\n`;
    }
  }
}
