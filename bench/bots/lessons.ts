import type { Shooter } from "@/engine/computer/choose-move";
import { sinkFleet } from "@/engine/computer/self-play";
import { shooters } from "@/engine/computer/shoot";
import { lessonRules as rules } from "@/engine/lessons/exercises";
import { lessonNames } from "@/engine/lessons/names";
import { pupilShot } from "@/engine/lessons/pupil";
import { seededRandom } from "@/engine/random";
import { type Part, printTable, repeat } from "../report";
import { meanWithError } from "../statistics";
import { type Style, styles } from "./styles";

/** The figures that end each lesson. Copy them to `engine/lessons/worth.ts`. */
export const lessons: Part = (games) => {
  function row(title: string, count: number, shooter: Shooter, style: Style = styles.Uniform): string[] {
    const [forFleets, forShots] = [seededRandom(8500), seededRandom(8501)];
    const shots = repeat(title, count, () => sinkFleet(rules, shooter, style(rules, forFleets), forShots).length);
    return [title, meanWithError(shots, 2)];
  }
  const firing = lessonNames.filter((name) => name !== "hiding");
  const pupils = [null, ...firing].map((name, count) =>
    row(name ?? "No lesson", games(2000), (position, random) => pupilShot(firing.slice(0, count), position, random)),
  );
  printTable(
    `A pupil's mean shots on ${games(2000)} uniform fleets, with each lesson added to those before`,
    ["Lesson", "Shots"],
    [...pupils, row("The Bosun, for comparison", games(2000), shooters.bosun)],
  );
  printTable(
    "Mean shots, by how the fleet is hidden",
    ["The fleet", "Shots"],
    [
      row("Along the rim, for the Admiral", games(600), shooters.admiral, styles["Every ship along the rim"]),
      row("Touching, for the Captain", games(2000), shooters.captain, styles["Every ship touches another"]),
      row("Apart, for the Captain", games(2000), shooters.captain, styles["No ships touch"]),
    ],
  );
};
