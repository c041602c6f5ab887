import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { startProgram } from "@/cli/bots/program";
import { programEntrant } from "@/cli/duel/entrants";
import { seededRandom } from "@/engine/random";
import { randomFleet } from "@/engine/rules/random-fleet";
import { presets } from "@/engine/rules/rule-set";
import { type Part, printTable, runParts } from "../report";

const starters = ["python3 public/starters/starter.py", "node public/starters/starter.mjs"];

/** The CPU of this process alone, which asks, waits, reads and referees. The bot's own is not in it. */
const harness: Part = async (games) => {
  const rules = presets.classic;
  const random = seededRandom(1);
  const fleets = Array.from({ length: games(1000) }, () => randomFleet(rules, random));
  const rows = [];
  for (const name of starters) {
    const program = await startProgram(name.split(" "));
    const arena = { rules, onCore: pLimit(1), onHunt() {}, tell: console.error };
    const entrant = programEntrant(arena, { name, program, limit: { usualMs: 1000, firstMs: 10_000 } });
    const [cpuBefore, startedAt] = [process.cpuUsage(), performance.now()];
    const hunts = await entrant.hunt(fleets);
    const [{ user, system }, elapsedMs] = [process.cpuUsage(cpuBefore), performance.now() - startedAt];
    program.stop();
    const shots = hunts.reduce((sum, { cells }) => sum + cells.length, 0);
    rows.push([
      name,
      shots,
      `${((user + system) / 1000 / shots).toFixed(3)} ms`,
      `${(elapsedMs / shots).toFixed(3)} ms`,
    ]);
  }
  printTable("A shot in a duel", ["Bot", "Shots", "The harness's CPU", "Time, with the bot's"], rows);
};

/** The whole command, as a teacher would run it. */
const classroom: Part = (games) => {
  const entrants = Array.from({ length: 30 }, (_, index) => starters[index % 2] ?? "");
  const args = ["cli/flotilla.js", "duel", ...entrants, "--games", String(games(200)), "--json"];
  const startedAt = performance.now();
  const output = execFileSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  const seconds = (performance.now() - startedAt) / 1000;
  const results: { entrants: { faults: number }[] } = JSON.parse(output);
  const faults = results.entrants.reduce((sum, entrant) => sum + entrant.faults, 0);
  printTable(
    "A class of starters, half in each language",
    ["Entrants", "Games each", "Cores", "Faults", "Time"],
    [[entrants.length, games(200), availableParallelism(), faults, `${seconds.toFixed(1)} s`]],
  );
};

await runParts("duel", { harness, class: classroom });
