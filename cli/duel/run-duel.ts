import { open, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { SingleBar } from "cli-progress";
import pLimit from "p-limit";
import { Piscina } from "piscina";
import { parseArgsStringToArgv } from "string-argv";
import { fileError } from "@/db/file-error";
import { levelNames } from "@/engine/computer/levels";
import { secureRandom, seededRandom } from "@/engine/random";
import { meantWord } from "@/engine/record/spelling";
import { randomFleet } from "@/engine/rules/random-fleet";
import { type RuleSetName, rulesNamed } from "@/engine/rules/rule-set";
import { startProgram } from "../bots/program";
import { userPath } from "../options";
import { exitOnSignals } from "../signals";
import { type Arena, type Entrant, levelEntrant, programEntrant } from "./entrants";
import { playDuel } from "./play-duel";
import { recordsOf } from "./records";
import { resultsJson, resultsOf, resultsTable } from "./results";

export type DuelFlags = {
  games: number;
  rules: RuleSetName;
  seed?: number;
  shotMs: number;
  records?: string;
  json?: boolean;
};

const builtIn = [...levelNames, "solver"] as const;

export async function runDuel(names: readonly string[], flags: DuelFlags): Promise<void> {
  exitOnSignals();
  const rules = rulesNamed(flags.rules);
  if (rules.turns.firesTogether) throw new Error("Bots fire one shot at a time, so a duel cannot be played in salvos.");
  const random = flags.seed === undefined ? secureRandom() : seededRandom(flags.seed);
  const uniform = Array.from({ length: flags.games }, () => randomFleet(rules, random));
  const cores = availableParallelism();
  const workers = new Piscina({
    filename: join(import.meta.dirname, "level-hunt.js"),
    minThreads: 0,
    maxThreads: cores,
    idleTimeout: 60_000,
  });
  const bar = new SingleBar({
    format: "{stage} {bar} {percentage}%, {eta_formatted} left",
    etaBuffer: 1000,
    clearOnComplete: true,
  });
  const arena: Arena = {
    rules,
    onCore: pLimit(cores),
    onHunt: () => bar.increment(),
    tell: (text) => console.error(`${process.stderr.isTTY ? "\r\x1b[K" : ""}${text}\n`),
  };

  const entrants: Entrant[] = [];
  const stops: (() => void)[] = [];
  for (const name of names) {
    const level = builtIn.find((known) => known === name.trim().toLowerCase());
    if (level) {
      const own = seededRandom(random() * 2 ** 32);
      entrants.push(levelEntrant(arena, { name, level, random: own }, (hunt) => workers.run(hunt)));
      continue;
    }
    const program = await startProgram(parseArgsStringToArgv(name)).catch((error: unknown) => {
      const meant = meantWord(name, builtIn);
      throw meant ? new Error(`No level is called ${name}. Did you mean ${meant}?`) : error;
    });
    stops.push(program.stop);
    entrants.push(
      programEntrant(arena, { name, program, limit: { usualMs: flags.shotMs, firstMs: 10 * flags.shotMs } }),
    );
  }
  const cannotWrite = (error: unknown): Promise<never> =>
    Promise.reject(fileError("write", flags.records ?? "", error));
  const records = flags.records ? await open(userPath(flags.records), "w").catch(cannotWrite) : null;

  const duel = await playDuel(entrants, uniform, (stage, hunts) => bar.start(hunts, 0, { stage }));
  bar.stop();
  for (const stop of stops) stop();
  await workers.destroy();

  const results = resultsOf(duel);
  console.log(flags.json ? resultsJson(results) : resultsTable(results));
  if (records)
    await writeFile(records, recordsOf(rules, duel))
      .catch(cannotWrite)
      .finally(() => records.close());
}
