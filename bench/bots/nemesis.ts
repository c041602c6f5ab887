import type { Shooter } from "@/engine/computer/choose-move";
import { computerFleet } from "@/engine/computer/place";
import { sinkFleet } from "@/engine/computer/self-play";
import { shooters, shooterWith } from "@/engine/computer/shoot";
import { type Random, seededRandom } from "@/engine/random";
import type { Cell } from "@/engine/rules/cell";
import type { Fleet } from "@/engine/rules/fleet";
import { presets } from "@/engine/rules/rule-set";
import { solverShot } from "@/engine/solver/solver-shot";
import { mean } from "@/engine/statistics";
import { type Part, printTable, repeat } from "../report";
import { cpuMs, meanWithError, quantile } from "../statistics";
import { type Hider, keepingTo, oneFleet, strangeHiders, unlistedHiders } from "./hiders";
import { type Style, styles } from "./styles";

const rules = presets.classic;
const earlierMatches = 10;
const { Uniform, ...habitual } = styles;

/** Each game has a new player. With `change`, the fleet in hand is in that style instead. */
function play(title: string, count: number, hider: Hider, random: Random, change?: Style): number[] {
  return repeat(title, count, () => {
    const nextFleet = hider(rules, random);
    const nemesis = shooterWith("nemesis", rules, Array.from({ length: earlierMatches }, nextFleet));
    return sinkFleet(rules, nemesis, change ? change(rules, random) : nextFleet(), random).length;
  });
}

export const nemesis: Part = (games) => {
  const random = seededRandom(8110);
  const row = (title: string, shots: number[]): (string | number)[] => [title, shots.length, meanWithError(shots, 2)];
  const rowsOf = (hiders: Record<string, Hider>): (string | number)[][] =>
    Object.entries(hiders).map(([title, hider]) => row(title, play(title, games(200), hider, random)));
  const byStyle = Object.entries(habitual).map(([title, style]) => play(title, games(150), keepingTo(style), random));
  const head = ["The hider", "Games", "Nemesis's mean shots"];
  printTable(`After ${earlierMatches} earlier matches`, head, [
    row("At random", play("At random", games(3000), keepingTo(Uniform), random)),
    row(`One of the ${byStyle.length} styles`, byStyle.flat()),
    ...rowsOf({ "One fleet each time": oneFleet, ...unlistedHiders }),
  ]);
  printTable("Habits that the model was not built around", head, rowsOf(strangeHiders));
};

export const changeOfStyle: Part = (games) => {
  const random = seededRandom(8210);
  const changes = Object.entries(habitual).flatMap(([from, before]) =>
    Object.entries(styles)
      .filter(([to]) => to !== from)
      .map(([to, after]) => (count: number) => {
        const title = `${from}, and now: ${to}`;
        return { title, shots: play(title, games(count), keepingTo(before), random, after) };
      }),
  );
  const hardest = (field: typeof changes, count: number, kept: number): typeof changes =>
    field
      .map((change) => ({ change, shots: mean(change(count).shots) }))
      .sort((one, other) => other.shots - one.shots)
      .slice(0, kept)
      .map(({ change }) => change);
  printTable(
    `The worst of ${changes.length} changes of style, played afresh ${games(300)} times`,
    ["The hider", "Nemesis's mean shots"],
    hardest(hardest(changes, 12, 20), 60, 3)
      .map((change) => change(300))
      .map(({ title, shots }) => [title, meanWithError(shots, 2)]),
  );
};

/** Its fleets against a shooter who always opens alike, and the time of its shots beside the Admiral's. */
export const nemesisAtWork: Part = (games) => {
  const random = seededRandom(8300);
  const huntOf = (fleet: Fleet): Cell[] => sinkFleet(rules, solverShot, fleet, random).map(({ cell }) => cell);
  const hunts = repeat("earlier hunts", earlierMatches, () => huntOf(computerFleet("admiral", rules, random)));
  printTable(
    `The solver's mean shots on ${games(600)} fleets`,
    ["Placed by", "Shots"],
    (["admiral", "nemesis"] as const).map((level) => [
      level,
      meanWithError(
        repeat(level, games(600), () => huntOf(computerFleet(level, rules, random, hunts)).length),
        2,
      ),
    ]),
  );

  const hiders = [...Object.values(styles).map(keepingTo), ...Object.values(unlistedHiders)];
  const times = { admiral: [] as number[], nemesis: [] as number[], learning: [] as number[] };
  const timed =
    (shooter: Shooter, taken: number[]): Shooter =>
    (position) => {
      let cell: Cell = "A1";
      taken.push(
        cpuMs(() => {
          cell = shooter(position, random);
        }),
      );
      return cell;
    };
  repeat("speed", games(180), (game) => {
    const nextFleet = (hiders[game % hiders.length] ?? oneFleet)(rules, random);
    const history = Array.from({ length: 30 }, nextFleet);
    let shooter = shooters.nemesis;
    times.learning.push(
      cpuMs(() => {
        shooter = shooterWith("nemesis", rules, history);
      }),
    );
    const fleet = nextFleet();
    sinkFleet(rules, timed(shooter, times.nemesis), fleet, random);
    sinkFleet(rules, timed(shooters.admiral, times.admiral), fleet, random);
  });
  printTable(
    "CPU of a shot, and of learning from 30 fleets, which is done once a match",
    ["Work", "Mean, ms", "p99, ms"],
    Object.entries(times).map(([work, taken]) => [work, meanWithError(taken, 2), quantile(taken, 0.99).toFixed(1)]),
  );
};
