import { nameHabits } from "@/engine/habits/name-habits";
import { seededRandom } from "@/engine/random";
import { presets, type RuleSet } from "@/engine/rules/rule-set";
import { type Part, printTable, repeat } from "../report";
import { meanWithError } from "../statistics";
import { type Hider, keepingTo, oneFleet, strangeHiders, unlistedHiders } from "./hiders";
import { styles } from "./styles";

export const scouting: Part = (games) => {
  const random = seededRandom(8400);
  const told = (rules: RuleSet, hider: Hider, matches: number, players: number): string =>
    meanWithError(
      repeat("players", players, () => {
        const history = Array.from({ length: matches }, hider(rules, random));
        return 100 * Number(nameHabits(rules, history).length > 0);
      }),
      1,
    );
  const { Uniform, ...habitual } = styles;
  const careers = [5, 7, 10, 15, 20, 30];
  printTable(
    "Players who place at random and are told of a habit, %, by their number of matches",
    ["Rules", ...careers.map(String)],
    [
      ["classic", ...careers.map((matches) => told(presets.classic, keepingTo(Uniform), matches, games(3000)))],
      ["russian", ...careers.map((matches) => told(presets.russian, keepingTo(Uniform), matches, games(400)))],
    ],
  );
  const byStyle = Object.fromEntries(Object.entries(habitual).map(([title, style]) => [title, keepingTo(style)]));
  const groups = {
    "Told of a habit after 10 matches, %": { ...byStyle, "One fleet each time": oneFleet, ...unlistedHiders },
    "The same, for habits that it was not built around": strangeHiders,
  };
  for (const [title, hiders] of Object.entries(groups)) {
    const rows = Object.entries(hiders).map(([name, hider]) => [name, told(presets.classic, hider, 10, games(300))]);
    printTable(title, ["The hider", "Told"], rows);
  }
};
