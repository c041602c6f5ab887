import { once } from "node:events";
import { createReadStream, statSync } from "node:fs";
import { Command } from "commander";
import { fileError } from "@/db/file-error";
import type { Place } from "@/server/features/hosting/backups";
import { dataOption, foldersFor, userPath } from "./options";
import { loadSettings } from "./settings";
import { exitOnSignals } from "./signals";

const progressEveryMs = 3000;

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
    .action(runBackup);
}

async function runBackup(file: string, flags: { data: string }): Promise<void> {
  exitOnSignals();
  const place = await placeOf(flags);
  const { backUp } = await import("@/server/features/hosting/backups");
  const { writeWhole } = await import("@/server/features/hosting/write-whole");
  const path = userPath(file);
  await writeWhole(path, (to) => {
    const progress = setInterval(
      () => console.log(`Backing up: ${kilobytes(to.bytesWritten)} so far…`),
      progressEveryMs,
    );
    return backUp(place, to, `${path}.copy.part`).finally(() => clearInterval(progress));
  });
  console.log(`Backed up to ${path} (${kilobytes(statSync(path).size)}).`);
}

function kilobytes(bytes: number): string {
  return `${Math.ceil(bytes / 1024)} KB`;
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
  return { databaseUrl: (await loadSettings()).databaseUrl, folders: foldersFor(data) };
}
