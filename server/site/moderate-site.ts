import { text } from "node:stream/consumers";
import { features } from "@/server/features";
import { type Moderation, moderate } from "@/server/features/accounts/moderate";
import { askServer } from "@/server/features/hosting/control";
import { type Settings, usualMode } from "@/server/runtime/config";
import { requireDatabaseIn } from "@/server/runtime/data-folder";
import { type Folders, openRuntime } from "@/server/runtime/runtime";

/** Through the server if it has the embedded database, and otherwise as one more process. */
export async function moderateSite(settings: Settings, folders: Folders, command: Moderation): Promise<string> {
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
