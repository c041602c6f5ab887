import { validateFleet } from "./fleet";
import { makePlacementText, type Placement } from "./placement";
import type { RuleSet } from "./rule-set";
import { commitmentOf } from "./seal";
import { type Report, reportShot } from "./shot";

/** What was seen of one fleet while the match was on: its commitment, and the answers to the shots at it. */
export type Evidence = { commitment: string | null; answers: readonly Report[] };
export type Reveal = { fleet: readonly Placement[] | null; salt: string | null };

function told({ result, sunk }: Report): string {
  return sunk ? `the sinking of the ${makePlacementText(sunk)}` : `a ${result}`;
}

/** Why a revealed fleet cannot be the one that was played, or null if it is. */
export function findDiscrepancy(
  rules: RuleSet,
  { commitment, answers }: Evidence,
  { fleet, salt }: Reveal,
): string | null {
  if (!fleet || !salt) return "It was not revealed.";
  const legal = validateFleet(rules, fleet);
  if (!legal.ok) return legal.message;
  if (commitmentOf(fleet, salt) !== commitment) return "It is not the fleet that was sealed before the first shot.";
  for (const [index, answer] of answers.entries()) {
    const truth = reportShot(legal.value, answers.slice(0, index), answer.cell);
    if (told(truth) !== told(answer)) return `${answer.cell} was called ${told(answer)}, and was ${told(truth)}.`;
  }
  return null;
}
