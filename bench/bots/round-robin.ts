import { type LevelName, levelNames, levels } from "@/engine/computer/levels";
import { computerFleet } from "@/engine/computer/place";
import { playBattle } from "@/engine/computer/self-play";
import { shooters } from "@/engine/computer/shoot";
import { type Random, seededRandom } from "@/engine/random";
import { presets, type RuleSet } from "@/engine/rules/rule-set";
import { type BySeat, bySeat } from "@/engine/rules/seat";
import { mean } from "@/engine/statistics";
import { type Part, printTable, repeat } from "../report";
import { meanWithError } from "../statistics";

type Meeting = { pair: BySeat<LevelName>; share: number };

/** Nemesis has no fixed strength, and parts of its own. */
export const fixedLevels = levelNames.filter((level) => level !== "nemesis");

export function firstMoverWins(rules: RuleSet, seated: BySeat<LevelName>, random: Random): boolean {
  const fleets = bySeat((seat) => computerFleet(seated[seat], rules, random));
  return (
    playBattle(
      rules,
      bySeat((seat) => shooters[seated[seat]]),
      fleets,
      random,
    ).at(-1)?.seat === 0
  );
}

/** The most likely ratings on the Elo scale, by gradient ascent, with the Captain held at 1500. */
function fitRatings(meetings: readonly Meeting[]): Record<LevelName, number> {
  const ratings = { deckhand: 1500, bosun: 1500, captain: 1500, admiral: 1500, nemesis: 1500 };
  for (let step = 0; step < 2000; step += 1) {
    for (const { pair, share } of meetings) {
      const surprise = share - 1 / (1 + 10 ** ((ratings[pair[1]] - ratings[pair[0]]) / 400));
      ratings[pair[0]] += 10 * surprise;
      ratings[pair[1]] -= 10 * surprise;
    }
  }
  const shift = 1500 - ratings.captain;
  for (const level of levelNames) ratings[level] += shift;
  return ratings;
}

export const roundRobin: Part = (games) => {
  const ranked = levelNames.filter((level) => levels[level].rating !== null);
  const random = seededRandom(4000);
  const count = games(2000);
  const results = ranked.flatMap((weaker, index) =>
    ranked.slice(index + 1).map((stronger) => {
      const wins = repeat(`${stronger} against ${weaker}`, count, (game) =>
        game % 2 === 0
          ? firstMoverWins(presets.classic, [stronger, weaker], random)
          : !firstMoverWins(presets.classic, [weaker, stronger], random),
      );
      return { pair: [stronger, weaker] as const, wins: wins.map(Number) };
    }),
  );

  printTable(
    `Round robin, ${count} matches a pair, taking turns to fire first`,
    ["Pair", "Won by the first named, %"],
    results.map(({ pair, wins }) => [
      pair.map((level) => levels[level].title).join(" against "),
      meanWithError(
        wins.map((win) => 100 * win),
        1,
      ),
    ]),
  );
  const fitted = fitRatings(results.map(({ pair, wins }) => ({ pair, share: mean(wins) })));
  printTable(
    "Fitted ratings",
    ["Level", "Rating"],
    ranked.map((level) => [levels[level].title, Math.round(fitted[level])]),
  );
};
