import { seededRandom } from "@/engine/random";
import { ruleSets } from "@/engine/rules/rule-set";
import { type Part, printTable, repeat } from "../report";
import { forecastGame, playHunts } from "./hunts";

export const calibration: Part = (games) => {
  const random = seededRandom(8001);
  const [huntCount, gameCount] = [games(800), games(8000)];
  const touching = playHunts(ruleSets.classic, huntCount, random);
  const apart = playHunts(ruleSets.russian, huntCount, random);

  const columns = Object.values(ruleSets).map((rules) => {
    const hunts = rules.mayTouch ? touching : apart;
    const tenths = Array.from({ length: 10 }, () => ({ moments: 0, surprise: 0 }));
    repeat(rules.name, gameCount, () => {
      const { chances, won } = forecastGame(rules, hunts, random);
      for (const chance of chances) {
        const tenth = tenths[Math.min(9, Math.floor(chance * 10))] ?? { moments: 0, surprise: 0 };
        tenth.moments += 1;
        tenth.surprise += won - chance;
      }
    });
    return [rules.title, ...tenths.map(({ moments, surprise }) => ((100 * surprise) / moments).toFixed(1))];
  });
  printTable(
    `Wins less the chance given, in points, over every shot of ${gameCount} games made from ${huntCount} unseen hunts`,
    ["Chance given", ...Array.from({ length: 10 }, (_, tenth) => `${tenth * 10}–${tenth * 10 + 10}`)],
    columns,
  );
};
