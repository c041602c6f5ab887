import { Command } from "commander";
import manifest from "@/package.json";
import { serveCommand } from "./serve";

const program = new Command("flotilla")
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(serveCommand());

await program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : String(error));
  process.exit(1);
});
