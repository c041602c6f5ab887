import { Command } from "commander";
import manifest from "@/package.json";
import { backupCommand, restoreCommand } from "./backup";
import { botCommand } from "./bot/command";
import { duelCommand } from "./duel/command";
import { playCommand } from "./play";
import { reviewCommand } from "./review";
import { demoCommand, serveCommand } from "./serve";
import { solveCommand } from "./solve";
import { userCommand } from "./user";

export function flotillaProgram(): Command {
  return (
    new Command("flotilla")
      .description(manifest.description)
      .version(manifest.version)
      // Otherwise the player "-Victor" would be read as the flag -V.
      .enablePositionalOptions()
      .addCommand(serveCommand())
      .addCommand(demoCommand())
      .addCommand(playCommand())
      .addCommand(solveCommand())
      .addCommand(reviewCommand())
      .addCommand(duelCommand())
      .addCommand(botCommand())
      .addCommand(backupCommand())
      .addCommand(restoreCommand())
      .addCommand(userCommand())
  );
}
