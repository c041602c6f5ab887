import { playBattle, sinkFleet } from "@/engine/bots/self-play";
import { shooters } from "@/engine/bots/shoot";
import { seededRandom } from "@/engine/random";
import { analyst } from "@/engine/review/analyst";
import { judgeShot } from "@/engine/review/judge-shot";
import { reviewGame, reviewPlayer } from "@/engine/review/review";
import { randomFleet } from "@/engine/rules/random-fleet";
import { ruleSets } from "@/engine/rules/rule-set";
import { bySeat } from "@/engine/rules/seat";
import { type Part, printTable, repeat } from "../report";
import { meanWithError, quantile } from "../statistics";
import { players } from "./hunts";

/** Streak has the classic fleet, so a player's shots are judged alike under both. */
const samples = [
  { rules: ruleSets.classic, games: 30 },
  { rules: ruleSets.russian, games: 8 },
];

export const measures: Part = (games) => {
  const random = seededRandom(9000);
  const rows = samples.map(({ rules, games: full }) => {
    const reviews = players.map(([title, shooter]) =>
      repeat(`${rules.name}: ${title}`, Math.max(2, games(full)), () => {
        const shots = sinkFleet(rules, shooter, randomFleet(rules, random), random);
        const judged = shots.map(({ cell, result }, fired) => ({
          seat: 0 as const,
          result,
          ...judgeShot({ rules, shots: shots.slice(0, fired) }, cell),
        }));
        return reviewPlayer(judged, 0);
      }),
    );
    const accuracies = reviews.map((own) =>
      meanWithError(
        own.map(({ accuracy }) => accuracy ?? 0),
        1,
      ),
    );
    return [
      rules.title,
      reviews[0]?.length ?? 0,
      ...accuracies,
      meanWithError(
        reviews.flat().map(({ luck }) => luck),
        2,
      ),
    ];
  });
  printTable(
    "Mean accuracy, and the mean luck of them all, against uniform fleets",
    ["Rule set", "Games each", ...players.map(([title]) => title), "Luck"],
    rows,
  );
};

export const speed: Part = async (games) => {
  const random = seededRandom(9500);
  const rows = [];
  for (const { rules } of samples) {
    const seconds: number[] = [];
    while (seconds.length < games(15)) {
      const shots = playBattle(
        rules,
        [shooters.captain, shooters.bosun],
        bySeat(() => randomFleet(rules, random)),
        random,
      );
      const before = process.cpuUsage();
      await reviewGame(rules, shots, analyst);
      const { user, system } = process.cpuUsage(before);
      seconds.push((user + system) / 1e6);
    }
    rows.push([rules.title, ...[0.5, 1].map((share) => `${quantile(seconds, share).toFixed(1)} s`)]);
  }
  printTable(
    `CPU for a whole review, ${games(15)} games of Captain against Bosun`,
    ["Rule set", "Median", "Slowest"],
    rows,
  );
};
