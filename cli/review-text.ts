import { ledgerTerms } from "@/components/review/ledger-words";
import { evidenceOf, noAdvice, tallyOf, tipOf } from "@/components/review/lesson-words";
import { explain, luckText } from "@/components/review/shot-words";
import { storyText, turningPointText, verdictTitles } from "@/components/review/story-words";
import { signed } from "@/components/ui/words";
import type { Game } from "@/engine/record/game";
import { turnsOf } from "@/engine/record/turns";
import { adviceFor } from "@/engine/review/advice";
import type { Review } from "@/engine/review/review";
import { shownLedger } from "@/engine/review/story";
import { turningPointOf } from "@/engine/review/turning-point";
import { ruleSets } from "@/engine/rules/rule-set";
import { type Seat, seats } from "@/engine/rules/seat";

/** With the shots in two columns, to check against the paper. */
export function warningText({ names, shots }: Game, warning: string): string {
  const rows = [names, ...turnsOf(shots)];
  const width = Math.max(...rows.map(([first]) => first.length));
  const lines = rows.map(([first, second]) => `  ${first.padEnd(width)}   ${second}`.trimEnd());
  return [`${warning} Check the shots:`, ...lines].join("\n");
}

function shotLines({ names, shots: landed }: Game, review: Review): string[] {
  const width = Math.max(...names.map(({ length }) => length));
  return review.shots.flatMap((shot, index) => [
    ...(index === landed.length ? ["The match ended before the rest of this hunt had landed:"] : []),
    [
      String(index + 1).padStart(3),
      names[shot.seat].padEnd(width),
      shot.result.padEnd(4),
      shot.grade.padEnd(10),
      explain(shot),
    ].join("  "),
  ]);
}

function ledgerLines({ names }: Game, { players }: Review): string[] {
  const width = Math.max(...names.map(({ length }) => length));
  const row = (name: string, cells: string[]): string =>
    name.padEnd(width) + cells.map((cell) => cell.padStart(8)).join("");
  return [
    row(
      "",
      ledgerTerms.map(({ name }) => name),
    ),
    ...seats.map((seat) => {
      const { par, aim, luck, total, shots, left } = shownLedger(players[seat]);
      const sum = row(names[seat], [par.toFixed(1), signed(aim, 1), signed(-luck, 1), total.toFixed(1)]);
      return left > 0 ? `${sum}  (${shots} fired)` : sum;
    }),
    "",
    ...ledgerTerms.map(({ name, meaning }) => `${name}: ${meaning}`),
  ];
}

function playerLines({ names }: Game, review: Review, seat: Seat): string[] {
  const { shots, costliest, luckiest, unluckiest } = review.players[seat];
  if (shots === 0) return [`${names[seat]} fired no shots.`];
  const lineOn = (index: number | null, textOf: (shot: Review["shots"][number]) => string): string[] => {
    const shot = index === null ? undefined : review.shots[index];
    return index !== null && shot ? [`  Shot ${index + 1}: ${textOf(shot)}`] : [];
  };
  const advice = adviceFor(review.shots, seat);
  return [
    `${names[seat]}: ${advice ? `${tipOf(advice.lesson)} ${tallyOf(advice)}` : noAdvice}`,
    ...(advice ? lineOn(advice.example, (shot) => evidenceOf(advice.lesson, shot)) : []),
    ...costliest.flatMap((index) => lineOn(index, explain)),
    ...[luckiest, unluckiest].flatMap((index) => lineOn(index, ({ luck }) => luckText(luck))),
  ];
}

/** The story comes last, where a terminal leaves it in view. */
export function reviewText(game: Game, review: Review): string {
  const { names, rules } = game;
  const audience = { names, you: null };
  const turn = turningPointOf(game, review);
  const estimates = review.shots.every(({ exact }) => exact) ? "" : " Some chances are estimates.";
  const story = [
    ...(review.verdict ? [`${verdictTitles[review.verdict]}.`] : []),
    storyText(review, game, audience),
    ...(turn ? [`Turning point, shot ${turn.index + 1}: ${turningPointText(review, turn, audience)}`] : []),
  ];
  return [
    [`${names.join(" vs ")}, ${ruleSets[rules].title} rules.${estimates}`],
    shotLines(game, review),
    ...seats.map((seat) => playerLines(game, review, seat)),
    ledgerLines(game, review),
    story,
  ]
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
