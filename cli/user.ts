import { Argument, Command } from "commander";
import type { Moderation } from "@/server/features/moderation/command";
import { dataOption, foldersFor, wholeNumber } from "./options";
import { loadSettings } from "./settings";

const verbs: [Moderation["verb"], string][] = [
  ["role", "make a player an admin, a moderator or an ordinary member"],
  ["reset-password", "sign a player out everywhere, and print a new password for them"],
  ["rename", "give a player another name; the old one stays taken"],
  ["ban", "end a player's sessions and matches, and take them off the ladders"],
  ["unban", "let a banned player back in"],
];

const examples = `
Examples:
  flotilla user role Ingrid admin
  flotilla user ban Ingrid --days 3 --why "Stalling in every match"
  flotilla user rename Ingrid Inga --data /srv/flotilla`;

export function userCommand(): Command {
  const user = new Command("user")
    .description("look after an account, also while the site is running")
    .addHelpText("after", examples);
  for (const [verb, description] of verbs) {
    const command = user.command(verb).description(description).argument("<name>").addOption(dataOption());
    // A player's name may start with a hyphen.
    command.allowUnknownOption().option("--why <reason>", "what the player is told, and the log keeps");
    if (verb === "rename") command.argument("<new-name>");
    if (verb === "role") command.addArgument(new Argument("<role>").choices(["admin", "moderator", "member"]));
    if (verb === "ban")
      command.option("--days <number>", "how long it lasts (default: for good)", wholeNumber(1, 3650));
    command.action(async () => {
      const [name, second] = command.args;
      const { data, why, days } = command.opts();
      const settings = await loadSettings();
      const { moderateSite } = await import("@/server/site/moderate-site");
      const asked = { verb, name, why, days, [verb === "role" ? "role" : "newName"]: second };
      console.log(await moderateSite(settings, foldersFor(data), asked));
    });
  }
  return user;
}
