import { lastingText, reasonsIn } from "@/components/review/finding-words";
import { ledgerTerms } from "@/components/review/ledger-words";
import { evidenceOf, noAdvice, tallyOf, tipOf } from "@/components/review/lesson-words";
import { explain, luckText } from "@/components/review/shot-words";
import { storyText, turningPointText } from "@/components/review/story-words";
import { tallyColumns, tallyFigures, tallyOfSeat, tallyTerms } from "@/components/review/tally-words";
import { trialOf } from "@/engine/computer/trial";
import type { Game } from "@/engine/record/game";
import { turnsOf } from "@/engine/record/turns";
import { adviceFor } from "@/engine/review/advice";
import { findingsOf } from "@/engine/review/findings";
import { isWeighed } from "@/engine/review/is-weighed";
import type { Review } from "@/engine/review/review";
import { shownLedger } from "@/engine/review/story";
import { turningPointOf } from "@/engine/review/turning-point";
import { rulesTitle } from "@/engine/rules/names";
import { rulesNamed } from "@/engine/rules/rule-set";
import { type Seat, seats } from "@/engine/rules/seat";
import { signed } from "@/words/numbers";
import { t } from "./english";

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
      explain(t, shot),
    ].join("  "),
  ]);
}

function ledgerLines({ names }: Game, review: Review): string[] {
  const width = Math.max(...names.map(({ length }) => length));
  const row = (name: string, cells: string[]): string =>
    name.padEnd(width) + cells.map((cell) => cell.padStart(isWeighed(review) ? 8 : 10)).join("");
  const meanings = (terms: typeof ledgerTerms): string[] =>
    terms.map(({ name, meaning }) => `${t.text(name)}: ${t.text(meaning)}`);
  if (!isWeighed(review)) {
    const tallies = seats.map((seat) => row(names[seat], tallyFigures(t, tallyOfSeat(review, seat))));
    return [
      row(
        "",
        tallyColumns.map((name) => t.text(name)),
      ),
      ...tallies,
      "",
      ...meanings(tallyTerms),
    ];
  }
  return [
    row(
      "",
      ledgerTerms.map(({ name }) => t.text(name)),
    ),
    ...seats.map((seat) => {
      const { par, aim, luck, total, shots, left } = shownLedger(review.players[seat]);
      const sum = row(names[seat], [par.toFixed(1), signed(t, aim, 1), signed(t, -luck, 1), total.toFixed(1)]);
      return left > 0 ? `${sum}  (${shots} fired)` : sum;
    }),
    "",
    ...meanings(ledgerTerms),
  ];
}

function playerLines({ names }: Game, review: Review, seat: Seat): string[] {
  const { shots, costliest, luckiest, unluckiest } = review.players[seat];
  if (shots === 0) return [`${names[seat]} fired no shots.`];
  const lineOn = (index: number | null, textOf: (shot: Review["shots"][number]) => string): string[] => {
    const shot = index === null ? undefined : review.shots[index];
    return index !== null && shot ? [`  Shot ${index + 1}: ${textOf(shot)}`] : [];
  };
  const worst = costliest.flatMap((index) => lineOn(index, (shot) => explain(t, shot)));
  if (!isWeighed(review))
    return [
      `${names[seat]}: ${worst.length > 0 ? "the weakest shots were these." : "no shot was below Good."}`,
      ...worst,
    ];
  const advice = adviceFor(review.shots, seat);
  return [
    `${names[seat]}: ${advice ? `${tipOf(t, advice.lesson)} ${tallyOf(t, advice)}` : t.text(noAdvice)}`,
    ...(advice ? lineOn(advice.example, (shot) => evidenceOf(t, advice.lesson, shot)) : []),
    ...worst,
    ...[luckiest, unluckiest].flatMap((index) => lineOn(index, ({ luck }) => luckText(t, luck ?? 0))),
  ];
}

function fleetLines({ rules, names, fleets }: Game, seat: Seat): string[] {
  const findings = findingsOf(rulesNamed(rules), fleets[seat], [...trialOf(rulesNamed(rules), fleets[seat])]);
  return [
    `${names[seat]}’s fleet: ${t.text(lastingText(rulesNamed(rules), findings))}`,
    ...reasonsIn(findings).map((reason) => `  ${t.text(reason)}`),
  ];
}

/** The story comes last, where a terminal leaves it in view. */
export function reviewText(game: Game, review: Review): string {
  const { names, rules } = game;
  const audience = { names, you: null };
  const turn = turningPointOf(game, review);
  const estimates = review.shots.every(({ exact }) => exact) ? "" : " Some chances are estimates.";
  const story = [
    ...(review.verdict ? [`${t(`story.verdict.${review.verdict}`)}.`] : []),
    storyText(t, review, game, audience),
    ...(turn ? [`Turning point, shot ${turn.index + 1}: ${turningPointText(t, review, turn, audience)}`] : []),
  ];
  return [
    [`${names.join(" vs ")}, ${t.text(rulesTitle(rules))} rules.${estimates}`],
    shotLines(game, review),
    ...seats.map((seat) => playerLines(game, review, seat)),
    ...seats.map((seat) => fleetLines(game, seat)),
    ledgerLines(game, review),
    story,
  ]
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
