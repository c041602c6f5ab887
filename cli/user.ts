import { Command } from "commander";
import type { Moderation } from "@/server/features/accounts/moderate";
import { dataOption, foldersFor } from "./options";
import { loadSettings } from "./settings";

const verbs: [Moderation["verb"], string][] = [
  ["reset-password", "sign a player out everywhere, and print a new password for them"],
  ["rename", "give a player another name; the old one stays taken"],
  ["ban", "end a player's sessions and matches, and take them off the ladders"],
  ["unban", "let a banned player back in"],
];

export function userCommand(): Command {
  const user = new Command("user")
    .description("look after an account, also while the site is running")
    .addHelpText(
      "after",
      "\nExamples:\n  flotilla user ban Ingrid\n  flotilla user rename Ingrid Inga --data /srv/flotilla",
    );
  for (const [verb, description] of verbs) {
    const command = user.command(verb).description(description).argument("<name>").addOption(dataOption());
    // A player's name may start with a hyphen.
    command.allowUnknownOption();
    if (verb === "rename") command.argument("<new-name>");
    command.action(async () => {
      const [name = "", newName] = command.args;
      const settings = await loadSettings();
      const { moderateSite } = await import("@/server/site/moderate-site");
      console.log(await moderateSite(settings, foldersFor(command.opts().data), { verb, name, newName }));
    });
  }
  return user;
}
