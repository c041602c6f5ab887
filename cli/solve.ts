import { once } from "node:events";
import { createInterface } from "node:readline";
import { Command } from "commander";
import { type LevelName, levelNames } from "@/engine/computer/levels";
import { secureRandom, seededRandom } from "@/engine/random";
import { choiceOption, seedOption } from "./options";

type Flags = { bot?: LevelName | "solver"; seed?: number };

const examples = `
Each line of input is one player's shots, in order:
  {"rules":"classic","shots":[{"cell":"E5","result":"hit"},{"cell":"E6","result":"miss"}]}
A sinking names its ship:
  {"cell":"F5","result":"sunk","sunk":{"ship":"destroyer","from":"E5","to":"F5"}}

With --bot nemesis, "history" may list the opponent's earlier fleets, oldest first:
  "history":[[{"ship":"carrier","from":"A1","to":"E1"},...],...]
Each is answered at once with one line:
  {"exact":true,"fleets":N,"chances":{"A1":0.07,...},"shot":"D5"}   or   {"error":"..."}

Examples:
  echo '{"rules":"classic","shots":[]}' | flotilla solve
  flotilla solve --bot admiral --seed 7 < positions.jsonl`;

export function solveCommand(): Command {
  return new Command("solve")
    .description("give the odds and the best shot for each position on standard input")
    .addOption(choiceOption("--bot <level>", "answer with only this level's shot", [...levelNames, "solver"]))
    .addOption(seedOption())
    .addHelpText("after", examples)
    .action(run);
}

async function run({ bot, seed }: Flags): Promise<void> {
  const { answerLine } = await import("./solve-line");
  const random = seed === undefined ? secureRandom() : seededRandom(seed);
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    if (!process.stdout.write(`${JSON.stringify(answerLine(line, bot, random))}\n`))
      await once(process.stdout, "drain");
  }
}
