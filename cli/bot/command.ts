import { Command, InvalidArgumentError } from "commander";
import type { BotFlags } from "./run-bot";

const examples = `
Make a bot in the site's settings, and give its token in FLOTILLA_TOKEN. The program is the same as for a duel.

Examples:
  FLOTILLA_TOKEN=flotilla_... flotilla bot --site https://flotilla.example.org -- python3 starter.py`;

function siteAddress(text: string): URL {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError("Give the address as a browser shows it, with http:// or https://.");
  }
  return new URL("/", text);
}

export function botCommand(): Command {
  return new Command("bot")
    .description("keep a program playing on a site, as a bot account")
    .argument("<command...>", "the program and its arguments")
    .requiredOption("--site <url>", "the site's address", siteAddress)
    .option("--tournament <id>", "join this tournament, play only its matches, and exit when it is over")
    .passThroughOptions()
    .addHelpText("after", examples)
    .action(async (words: string[], flags: BotFlags) => (await import("./run-bot")).runBot(words, flags));
}
