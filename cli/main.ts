import { Command } from "commander";
import { causeOf } from "@/db/connection";
import manifest from "@/package.json";
import { backupCommand, restoreCommand } from "./backup";
import { playCommand } from "./play";
import { reviewCommand } from "./review";
import { demoCommand, serveCommand } from "./serve";
import { solveCommand } from "./solve";
import { userCommand } from "./user";

const program = new Command("flotilla")
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(serveCommand())
  .addCommand(demoCommand())
  .addCommand(playCommand())
  .addCommand(solveCommand())
  .addCommand(reviewCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(userCommand());

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

await program.parseAsync().catch((error: unknown) => {
  console.error(causeOf(error));
  process.exit(1);
});
