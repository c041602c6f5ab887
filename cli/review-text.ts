import { percent, signed } from "@/components/ui/words";
import type { Game } from "@/engine/record/game";
import { turnsOf } from "@/engine/record/turns";
import { explain } from "@/engine/review/grade";
import type { Review } from "@/engine/review/review";
import { ruleSets } from "@/engine/rules/rule-set";
import { seats } from "@/engine/rules/seat";

/** With the shots in two columns, to check against the paper. */
export function warningText({ names, shots }: Game, warning: string): string {
  const rows = [names, ...turnsOf(shots)];
  const width = Math.max(...rows.map(([first]) => first.length));
  const lines = rows.map(([first, second]) => `  ${first.padEnd(width)}   ${second}`.trimEnd());
  return [`${warning} Check the shots:`, ...lines].join("\n");
}

export function reviewText({ names, rules, winner, by }: Game, review: Review): string {
  const width = Math.max(...names.map(({ length }) => length));
  const shots = review.shots.map((shot, index) =>
    [
      String(index + 1).padStart(3),
      names[shot.seat].padEnd(width),
      shot.result.padEnd(4),
      shot.grade.padEnd(10),
      explain(shot),
    ].join("  "),
  );
  const players = seats.flatMap((seat) => {
    const { shots: fired, hits, accuracy, luck, costliest } = review.players[seat];
    if (accuracy === null) return `${names[seat]}: no shots`;
    return [
      `${names[seat]}: accuracy ${accuracy.toFixed(0)}, luck ${signed(luck, 1)}, hit rate ${percent(hits / fired)} (${hits} of ${fired})`,
      ...costliest.flatMap((index) =>
        review.shots[index] ? `  Shot ${index + 1}: ${explain(review.shots[index])}` : [],
      ),
    ];
  });
  const ending = winner === null ? "Unfinished." : `${names[winner]} won${by ? ` by ${by}` : ""}.`;
  const estimates = review.shots.every(({ exact }) => exact) ? "" : " Some chances are estimates.";
  return [
    `${names.join(" vs ")}, ${ruleSets[rules].title} rules. ${ending}${estimates}`,
    shots.join("\n"),
    players.join("\n"),
    "Accuracy: how near the shots came to the solver’s, from 0 to 100. Luck: hits made, less hits expected.",
  ].join("\n\n");
}
