import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { Command } from "commander";
import { fileError } from "@/db/file-error";
import { fileLimitBytes } from "@/engine/record/game";
import { readRecord } from "@/engine/record/parse-game";
import { gamesIn } from "@/engine/record/split-games";
import { t, valueOrFail } from "./english";
import { userPath, wholeNumber } from "./options";
import { reviewText, warningText } from "./review-text";

const examples = `
A record needs the rules, both fleets, and the shots in order:
  [Rules "classic"]
  [FirstFleet "carrier A1-E1, battleship A3-D3, cruiser A5-C5, submarine A7-C7, destroyer J9-J10"]
  [SecondFleet "carrier F2-F6, battleship B9-E9, cruiser H1-J1, submarine A1-A3, destroyer C5-D5"]
  C5 E5 D5 B3

Examples:
  flotilla review friday.txt
  flotilla review all-my-games.txt --game 12 --json`;

export function reviewCommand(): Command {
  return new Command("review")
    .description("grade the shots of a game record, and tell skill from luck")
    .argument("<file>", "a game record")
    .option("--game <number>", "which of the file's games (default: the first)", wholeNumber(1, 1_000_000))
    .option("--json", "print the review as JSON")
    .addHelpText("after", examples)
    .action(run);
}

async function run(file: string, flags: { game?: number; json?: boolean }): Promise<void> {
  // One byte past the limit is enough to refuse a file.
  const bytes = await buffer(createReadStream(userPath(file), { end: fileLimitBytes })).catch((error) => {
    throw fileError("read", file, error);
  });
  const { decodeFile } = await import("@/engine/record/decode");
  const text = valueOrFail(decodeFile(bytes));
  const { game, warning, axesNote } = valueOrFail(readRecord(text, flags.game));
  let count = 0;
  if (!flags.game) for (const _ of gamesIn(text)) count += 1;
  if (count > 1) console.error(`This is the first of ${count} games. Choose another with --game.`);
  if (axesNote && flags.json) console.error(t.text(axesNote));
  else if (axesNote) console.log(`${t.text(axesNote)}\n`);
  if (warning && flags.json) console.error(t.text(warning));
  else if (warning) console.log(`${warningText(game, t.text(warning))}\n`);

  const { analyst } = await import("@/engine/review/analyst");
  const { reviewGame } = await import("@/engine/review/review");
  const review = await reviewGame(game, analyst);
  console.log(flags.json ? JSON.stringify(review) : reviewText(game, review));
}
