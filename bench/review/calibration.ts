import { pick, seededRandom } from "@/engine/random";
import { winChances } from "@/engine/review/forecast";
import { type RuleSet, ruleSets } from "@/engine/rules/rule-set";
import type { BySeat } from "@/engine/rules/seat";
import { type Shot, shotsBy, turnAfter } from "@/engine/rules/shot";
import { type Part, printTable, repeat } from "../report";
import { type Hunt, playHunts } from "./hunts";

/** The game that two hunts make. Whoever fires its last shot wins. */
function interleave(rules: RuleSet, hunts: BySeat<Hunt>): Shot[] {
  const shots: Shot[] = [];
  for (;;) {
    const seat = turnAfter(rules, shots);
    const [report, ...later] = hunts[seat].shots.slice(shotsBy(seat, shots).length);
    if (report) shots.push({ seat, ...report });
    if (later.length === 0) return shots;
  }
}

export const calibration: Part = (games) => {
  const random = seededRandom(8000);
  const [huntCount, gameCount] = [games(800), games(8000)];
  const touching = playHunts(ruleSets.classic, huntCount, random);
  const apart = playHunts(ruleSets.russian, huntCount, random);

  const columns = Object.values(ruleSets).map((rules) => {
    const hunts = rules.mayTouch ? touching : apart;
    const tenths = Array.from({ length: 10 }, () => ({ moments: 0, surprise: 0 }));
    repeat(rules.name, gameCount, () => {
      const pair = [pick(hunts, random), pick(hunts, random)] as const;
      const shots = interleave(rules, pair);
      const won = Number(shots.at(-1)?.seat === 0);
      for (const chance of winChances(rules, shots, [pair[0].signs, pair[1].signs]).slice(0, -1)) {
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
