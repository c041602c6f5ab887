import { t } from "@/cli/english";
import { playBattle } from "@/engine/computer/self-play";
import { shooters } from "@/engine/computer/shoot";
import { seededRandom } from "@/engine/random";
import { analyst } from "@/engine/review/analyst";
import { appraise } from "@/engine/review/judge-shot";
import { reviewGame } from "@/engine/review/review";
import { rulesTitle } from "@/engine/rules/names";
import { randomFleet } from "@/engine/rules/random-fleet";
import { presets } from "@/engine/rules/rule-set";
import { bySeat } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";
import { forgetOpenings } from "@/engine/solver/opening";
import { type Part, printTable } from "../report";
import { cpuMs, quantile } from "../statistics";

/** Streak has the classic fleet, so its reviews take as long. */
export const speed: Part = async (games) => {
  const random = seededRandom(9500);
  const rows = [];
  for (const rules of [presets.classic, presets.russian]) {
    const [seconds, whatIfMs]: [number[], number[]] = [[], []];
    while (seconds.length < games(15)) {
      const fleets = bySeat(() => randomFleet(rules, random));
      const shots = playBattle(rules, [shooters.captain, shooters.bosun], fleets, random);
      const before = process.cpuUsage();
      await reviewGame({ rules: rules.name, fleets, shots, unlanded: [] }, analyst);
      const { user, system } = process.cpuUsage(before);
      seconds.push((user + system) / 1e6);
      for (const [index, { seat }] of shots.entries()) {
        forgetOpenings();
        whatIfMs.push(cpuMs(() => appraise({ rules, shots: shotsBy(seat, shots.slice(0, index)) })));
      }
    }
    rows.push([
      t.text(rulesTitle(rules.name)),
      ...[0.5, 1].map((share) => `${quantile(seconds, share).toFixed(2)} s`),
      ...[0.5, 0.99, 1].map((share) => `${quantile(whatIfMs, share).toFixed(0)} ms`),
    ]);
  }
  printTable(
    `CPU, over ${games(15)} games of Captain against Bosun`,
    ["Rule set", "A review, median", "Slowest", "What if, median", "p99", "Slowest"],
    rows,
  );
};
