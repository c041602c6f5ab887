import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { writeBackup } from "@/db/backup/write-backup";
import { readMigrations } from "@/db/migrate";
import { moderate, moderation } from "@/server/features/moderation/command";
import { migrationsIn, type Runtime } from "@/server/runtime/runtime";
import type { CommandHandler } from "./control";

const commands = z.union([z.object({ verb: z.literal("backup") }), moderation]);

/** Carries out what the `flotilla` command asks of a running server. */
export function commandHandler(runtime: Runtime): CommandHandler {
  return async (body, response) => {
    const command = commands.parse(body);
    if (command.verb !== "backup") return void response.end(await moderate(runtime, command));
    // A backup has the embedded database to itself, so what a slow reader has not taken waits in memory.
    const unread = new PassThrough({ highWaterMark: 2 ** 30 });
    await Promise.all([
      writeBackup(runtime.db, readMigrations(migrationsIn(runtime.folders)), unread),
      pipeline(unread, response),
    ]);
  };
}
