import { levels } from "@/engine/computer/levels";
import { sinkFleet } from "@/engine/computer/self-play";
import { shooters } from "@/engine/computer/shoot";
import { seededRandom } from "@/engine/random";
import { presets } from "@/engine/rules/rule-set";
import { type Part, printTable, repeat } from "../report";
import { meanWithError } from "../statistics";
import { fixedLevels } from "./round-robin";
import { styles } from "./styles";

export const strength: Part = (games) => {
  const rules = presets.classic;
  const count = games(800);
  const rows = Object.entries(styles).map(([name, style], index) => {
    const random = seededRandom(1000 + index);
    const fleets = Array.from({ length: count }, () => style(rules, random));
    const means = fixedLevels.map((level) => {
      const shots = repeat(
        `${level}: ${name}`,
        count,
        (game) => sinkFleet(rules, shooters[level], fleets[game] ?? [], random).length,
      );
      return meanWithError(shots, 1);
    });
    return [name, ...means];
  });
  printTable(
    `Mean shots to sink a classic fleet, ${count} fleets a row`,
    ["The fleet", ...fixedLevels.map((level) => levels[level].title)],
    rows,
  );
};
