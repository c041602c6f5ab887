import { writeFile } from "node:fs/promises";
import { Command, Option } from "commander";
import { fileError } from "@/db/file-error";
import { type LevelName, levelNames } from "@/engine/computer/levels";
import { secureRandom, seededRandom } from "@/engine/random";
import { makeRecord } from "@/engine/record/make-record";
import { type RuleSetName, rulesNamed } from "@/engine/rules/rule-set";
import { choiceOption, rulesOption, seedOption, userPath } from "./options";
import { openPrompt, PlayerLeft } from "./prompt";

type Flags = { rules: RuleSetName; against: LevelName; auto?: boolean; two?: boolean; record?: string; seed?: number };

const examples = `
Examples:
  flotilla play                              you against the Captain
  flotilla play --against admiral --rules russian
  flotilla play --two --rules quick          two people at one keyboard, on a small board
  flotilla play --auto --seed 7              the computer against itself, the same game each time`;

export function playCommand(): Command {
  return new Command("play")
    .description("play a game in the terminal, with no server")
    .addOption(rulesOption())
    .addOption(choiceOption("--against <level>", "the computer's level", levelNames).default("captain"))
    .option("--auto", "let the computer take both seats")
    .addOption(new Option("--two", "two people at one keyboard").conflicts(["auto", "against"]))
    .option("--record <file>", "write the finished game there, for flotilla review")
    .addOption(seedOption())
    .addHelpText("after", examples)
    .action(run);
}

async function run({ rules, against, auto, two, record, seed }: Flags): Promise<void> {
  const { playInTerminal } = await import("./terminal-game");
  const prompt = auto ? null : openPrompt();
  const random = seed === undefined ? secureRandom() : seededRandom(seed);
  const isColoured = process.stdout.isTTY && process.stdout.hasColors();
  try {
    const game = await playInTerminal({
      rules: rulesNamed(rules),
      level: two ? null : against,
      random,
      prompt,
      isColoured,
    });
    if (record)
      await writeFile(userPath(record), makeRecord(game)).catch((error: unknown) =>
        Promise.reject(fileError("write", record, error)),
      );
  } catch (error) {
    if (!(error instanceof PlayerLeft)) throw error;
    console.log("\nYou left the game.");
  } finally {
    prompt?.close();
  }
}
