import type { Shooter } from "@/engine/computer/choose-move";
import { playBattle } from "@/engine/computer/self-play";
import { shooters } from "@/engine/computer/shoot";
import { seededRandom } from "@/engine/random";
import { reviewGame } from "@/engine/review/review";
import { randomFleet } from "@/engine/rules/random-fleet";
import { presets } from "@/engine/rules/rule-set";
import { solverShot } from "@/engine/solver/solver-shot";
import { quickAnalyst, rimReader } from "@/engine/testing/reviews";
import { type Style, styles } from "../bots/styles";
import { type Part, printTable } from "../report";
import { meanWithError } from "../statistics";

const rules = presets.classic;
const onRim = styles["Every ship along the rim"];

const meetings: [title: string, shooter: Shooter, hiding: Style][] = [
  ["Fires along the rim, at a rim hider", rimReader, onRim],
  ["The Captain, at a rim hider", shooters.captain, onRim],
  ["The solver, at one who keeps off the rim", solverShot, styles["No ship touches the rim"]],
  ["Fires along the rim, at a random hider", rimReader, randomFleet],
  ["The Captain, at a random hider", shooters.captain, randomFleet],
  ["The Admiral, at a random hider", shooters.admiral, randomFleet],
];

export const reading: Part = async (games) => {
  const random = seededRandom(9500);
  const rows = [];
  for (const [title, shooter, hiding] of meetings) {
    const wins = [];
    while (wins.length < games(200)) {
      const fleets = [randomFleet(rules, random), hiding(rules, random)] as const;
      const shots = playBattle(rules, [shooter, shooters.captain], fleets, random);
      if (shots.at(-1)?.seat !== 0) continue;
      const shown = Array.from({ length: 10 }, () => hiding(rules, random));
      wins.push(await reviewGame({ rules: rules.name, fleets, shots, unlanded: [] }, quickAnalyst, [null, { shown }]));
    }
    rows.push([
      title,
      meanWithError(
        wins.map(({ verdict }) => 100 * Number(verdict === "reading")),
        1,
      ),
      meanWithError(
        wins.map(({ players }) => players[0].reading),
        1,
      ),
      meanWithError(
        wins.map(({ players }) => players[0].luck ?? 0),
        1,
      ),
    ]);
  }
  printTable(
    `${games(200)} wins each, over a Captain who had shown 10 fleets`,
    ["The winner", "Verdict of reading, %", "Reading", "Luck, with the reading"],
    rows,
  );
};
