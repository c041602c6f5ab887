import { once } from "node:events";
import { createReadStream, statSync } from "node:fs";
import { Command } from "commander";
import type { Place } from "@/server/features/hosting/backups";
import { dataOption, fileError, foldersFor, userPath } from "./options";

const examples = `
Both use Postgres when DATABASE_URL is set, and otherwise the data folder. To move a site to Postgres:
  flotilla backup site.backup
  DATABASE_URL=postgres://... flotilla restore site.backup`;

export function backupCommand(): Command {
  return new Command("backup")
    .description("copy all data into a file, also while the site is running")
    .argument("<file>", "the file to write")
    .addOption(dataOption())
    .addHelpText("after", examples)
    .action(async (file: string, flags: { data: string }) => {
      const place = await placeOf(flags);
      const { backUp } = await import("@/server/features/hosting/backups");
      const { writeWhole } = await import("@/server/features/hosting/write-whole");
      const path = userPath(file);
      await writeWhole(path, (to) => backUp(place, to)).catch((error: NodeJS.ErrnoException) => {
        throw error.syscall ? fileError("write", file, error) : error;
      });
      console.log(`Backed up to ${path} (${Math.ceil(statSync(path).size / 1024)} KB).`);
    });
}

export function restoreCommand(): Command {
  return new Command("restore")
    .description("fill a new data folder or an empty database from a backup")
    .argument("<file>", "a file that backup wrote")
    .addOption(dataOption())
    .addHelpText("after", examples)
    .action(async (file: string, flags: { data: string }) => {
      const place = await placeOf(flags);
      const { restore } = await import("@/server/features/hosting/backups");
      const from = createReadStream(userPath(file));
      await once(from, "readable").catch((error) => {
        throw fileError("read", file, error);
      });
      console.log(`Restored ${await restore(place, from)} rows.`);
    });
}

async function placeOf({ data }: { data: string }): Promise<Place> {
  const { readSettings } = await import("@/server/runtime/config");
  return { databaseUrl: readSettings(process.env).databaseUrl, folders: foldersFor(data) };
}
