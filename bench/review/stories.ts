import { t } from "@/cli/english";
import { isSureHit } from "@/engine/ledger/hunt";
import { pick, seededRandom } from "@/engine/random";
import { adviceFor } from "@/engine/review/advice";
import { storyOf } from "@/engine/review/story";
import { turningPointOf } from "@/engine/review/turning-point";
import { rulesTitle } from "@/engine/rules/names";
import type { RuleSet } from "@/engine/rules/rule-set";
import { opponentOf } from "@/engine/rules/seat";
import { mean, sum } from "@/engine/statistics";
import { type Part, printTable, repeat } from "../report";
import { meanWithError } from "../statistics";
import { fieldOf, gameOf, type Hunt, type Reviewed } from "./hunts";

const inPoints = (values: readonly number[], decimals = 1): string =>
  meanWithError(
    values.map((value) => 100 * value),
    decimals,
  );
const countOf = <Item>(items: readonly Item[], test: (item: Item) => unknown): string =>
  `${items.filter(test).length} of ${items.length}`;

function tally(names: readonly string[]): string {
  return [...new Set(names)]
    .sort()
    .map((name) => `${name} ${((100 * names.filter((other) => other === name).length) / names.length).toFixed(1)}%`)
    .join(", ");
}

/** By how much the winner was better: in aim, and in luck. */
function gapsOf({ game, review: { players } }: Reviewed): { aim: number; luck: number } {
  const [winner, loser] = [players[game.winner ?? 0], players[opponentOf(game.winner ?? 0)]];
  return { aim: loser.aim - winner.aim, luck: winner.luck - loser.luck };
}

/** How each shot moved the chance of whoever fired it. */
function movesOf({
  review: { shots, winChances },
}: Reviewed): { shot: Reviewed["review"]["shots"][number]; move: number }[] {
  return shots.map((shot, index) => ({
    shot,
    move: ((winChances[index + 1] ?? 0) - (winChances[index] ?? 0)) * (shot.seat === 0 ? 1 : -1),
  }));
}

/** Wins less the chance given to the favourite, in each tenth from even to sure. Games that share a hunt are alike, so each group has hunts of its own. */
function calibrationOf(groups: readonly Reviewed[][]): string[] {
  const moments = groups.map((games) =>
    games.flatMap(({ game, review }) =>
      review.winChances
        .slice(0, -1)
        .map((first) =>
          first >= 0.5 ? { chance: first, won: game.winner === 0 } : { chance: 1 - first, won: game.winner === 1 },
        ),
    ),
  );
  return [5, 6, 7, 8, 9].map((tenth) => {
    const surprises = moments.map((group) =>
      group.flatMap(({ chance, won }) => (Math.min(9, Math.floor(chance * 10)) === tenth ? Number(won) - chance : [])),
    );
    return inPoints(surprises.filter(({ length }) => length > 0).map(mean));
  });
}

const groupCount = 15;

/** What games between the benchmark's players are told, and whether their chance to win is a fair bet. */
export function storiesUnder(rules: RuleSet): Part {
  return (games) => {
    const field = fieldOf(rules, games);
    const random = seededRandom(9002);
    const pair = (hunts: readonly Hunt[]): Reviewed => gameOf(rules, [pick(hunts, random), pick(hunts, random)]);
    const between = (title: string): Reviewed[] => repeat(title, games(600), () => pair(field.get(title) ?? []));
    const [solvers, captains] = [between("Solver"), between("Captain")];
    const everyone = [...field.values()].flat();
    const groups = repeat("Everyone", groupCount, (group) => {
      const hunts = everyone.filter((_, index) => index % groupCount === group);
      return Array.from({ length: games(300) }, () => pair(hunts));
    });
    const all = groups.flat();
    const moves = all.flatMap(movesOf);
    const sureHits = moves.filter(({ shot }) => isSureHit(shot));
    const turns = all.flatMap((one) => turningPointOf(one.game, one.review)?.cause.kind ?? "none");
    const isWrongSum = ({ game, review }: Reviewed): boolean => {
      const story = storyOf(review.players, game);
      return !("lead" in story) || story.lead.aim + story.lead.luck !== story.lead.shots;
    };
    printTable(
      `${t.text(rulesTitle(rules.name))}: games made from the hunts of the table above`,
      ["Measure", "Result"],
      [
        ["Two solvers: the loser is the luckier", countOf(solvers, (one) => gapsOf(one).luck < -1e-9)],
        ["Two solvers: verdicts", tally(solvers.map(({ review }) => review.verdict ?? "none"))],
        ["Two Captains: verdicts", tally(captains.map(({ review }) => review.verdict ?? "none"))],
        [
          "Two Captains: advice",
          tally(captains.map(({ review }) => adviceFor(review.shots, 0)?.lesson.kind ?? "none")),
        ],
        [
          "The loser has the better aim and the better luck",
          countOf(all, (one) => Math.max(gapsOf(one).aim, gapsOf(one).luck) < -1e-9),
        ],
        ["The story's figures do not add up", countOf(all, isWrongSum)],
        ["Turning points", tally(turns)],
        [
          "Mean move of the shooter's chance, in points a shot",
          inPoints(
            groups.map((group) => mean(group.flatMap(movesOf).map(({ move }) => move))),
            3,
          ),
        ],
        [
          "Mean move of the first player's chance, in points a game",
          inPoints(all.map(({ review }) => sum([review.winChances.at(-1) ?? 0, -(review.winChances[0] ?? 0)]))),
        ],
        ["A sure hit moves it by 5 points or more", countOf(sureHits, ({ move }) => Math.abs(move) >= 0.05)],
        [
          "The same, of those that left no doubt whether they would sink",
          countOf(
            sureHits.filter(({ shot }) => Math.abs(shot.luck) < 0.01),
            ({ move }) => Math.abs(move) >= 0.05,
          ),
        ],
        [
          "A wasted shot moves it by 5 points or more",
          countOf(
            moves.filter(({ shot }) => shot.grade === "wasted"),
            ({ move }) => Math.abs(move) >= 0.05,
          ),
        ],
        ...calibrationOf(groups).map((result, tenth) => [
          `Wins less the chance given, in points, at ${50 + 10 * tenth}–${60 + 10 * tenth}%`,
          result,
        ]),
      ],
    );
  };
}
