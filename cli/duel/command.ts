import { Command } from "commander";
import { rulesOption } from "@/cli/options";
import { levelNames } from "@/engine/computer/levels";
import { seedOption, wholeNumber } from "../options";
import type { DuelFlags } from "./run-duel";

const examples = `
A program answers each line of its input with one line:
  {"rules":"classic","place":true}     {}   or   {"fleet":[{"ship":"carrier","from":"A1","to":"E1"},...]}
  {"rules":"classic","shots":[...]}    {"shot":"E6"}   or   E6
It runs with your own rights: there is no sandbox.

Examples:
  flotilla duel "python3 starter.py" ${levelNames.join(" ")}
  flotilla duel "node old.mjs" "node new.mjs" --games 2000 --seed 1`;

export function duelCommand(): Command {
  return new Command("duel")
    .description("rank bots against each other and the computer, with no server")
    .argument("<entrants...>", `${levelNames.join(", ")}, solver, or a command line in quotes`)
    .option("--games <number>", "hunts for each entrant, and matches for each pair", wholeNumber(1, 100_000), 200)
    .addOption(rulesOption())
    .addOption(seedOption())
    .option("--shot-ms <number>", "the time for an answer; ten times this for the first", wholeNumber(1, 600_000), 1000)
    .option("--records <file>", "write the matches there, as game records")
    .option("--json", "print the results as JSON")
    .addHelpText("after", examples)
    .action(async (names: string[], flags: DuelFlags) => (await import("./run-duel")).runDuel(names, flags));
}
