import { text } from "node:stream/consumers";
import { SetupError } from "@/db/connection";
import { features } from "@/server/features";
import { askServer } from "@/server/features/hosting/control";
import { moderate, moderation } from "@/server/features/moderation/command";
import { type Settings, usualMode } from "@/server/runtime/config";
import { requireDatabaseIn } from "@/server/runtime/data-folder";
import { type Folders, openRuntime } from "@/server/runtime/runtime";

/** Through the server if it has the embedded database, and otherwise as one more process. */
export async function moderateSite(settings: Settings, folders: Folders, asked: object): Promise<string> {
  const { data: command, error } = moderation.safeParse(asked);
  if (!command) throw new SetupError(error.issues[0]?.message);
  if (!settings.databaseUrl) {
    const answer = await askServer(folders.data, command);
    if (answer) return text(answer);
    requireDatabaseIn(folders.data);
  }
  // It opens no session, so it has no use for the site's secret.
  const runtime = await openRuntime(
    { ...settings, authSecret: "unused", metrics: null, logLevel: "warn" },
    folders,
    usualMode,
    features,
  );
  return moderate(runtime, command).finally(runtime.close);
}
