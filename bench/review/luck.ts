import { t } from "@/cli/english";
import { pick, seededRandom } from "@/engine/random";
import { rulesTitle } from "@/engine/rules/names";
import type { RuleSet } from "@/engine/rules/rule-set";
import { mean, sum } from "@/engine/statistics";
import { aimOfHunt, leastShotsForStrength } from "@/engine/training/phases";
import { type Part, printTable } from "../report";
import { meanWithError } from "../statistics";
import { fieldOf, gameOf } from "./hunts";

/** Each player's mean luck, which must be near zero, and whether a profile tells their strength rightly. */
export function luckUnder(rules: RuleSet): Part {
  return (games) => {
    const field = fieldOf(rules, games);
    const random = seededRandom(9001);
    const rows = [...field].map(([title, hunts]) => {
      const aims = hunts.map(({ shots }) => sum(shots.map(({ judgement }) => judgement.aimCost)));
      const reviews = hunts.map((hunt) => gameOf(rules, [hunt, pick(field.get("Admiral") ?? [], random)]).review);
      const par = reviews[0]?.players[0].par ?? 0;
      const luckOfFirst = (lengthOf: (index: number) => number | undefined): string =>
        meanWithError(
          hunts.map(({ leanings }, index) => sum(leanings.slice(0, lengthOf(index)))),
          2,
        );
      const strengths = reviews.flatMap(({ shots, players: [{ shots: fired, left }] }, index) => {
        const hunt = { rules, shots: hunts[index]?.reports.slice(0, fired) ?? [] };
        const own = shots.filter(({ seat }) => seat === 0);
        return fired >= leastShotsForStrength ? par + aimOfHunt(hunt, own, left).whole : [];
      });
      return [
        title,
        meanWithError(aims, 1),
        meanWithError(
          hunts.map(({ shots }, index) => par + (aims[index] ?? 0) - shots.length),
          1,
        ),
        luckOfFirst(() => undefined),
        luckOfFirst((index) => reviews[index]?.players[0].shots),
        luckOfFirst(() => 20),
        meanWithError(
          strengths.map((strength) => strength - par - mean(aims)),
          1,
        ),
      ];
    });
    printTable(
      `${t.text(rulesTitle(rules.name))}: means of ${field.get("Solver")?.length} hunts a player, on uniform fleets`,
      ["Player", "Aim", "Luck as it fell", "Luck", "Cut short by an Admiral", "Cut at 20 shots", "Error of strength"],
      rows,
    );
  };
}
