import { text } from "node:stream/consumers";
import { type Moderation, moderate } from "../accounts/moderate";
import { type Settings, usualMode } from "../runtime/config";
import { requireDatabaseIn } from "../runtime/data-folder";
import { type Folders, openRuntime } from "../runtime/runtime";
import { askServer } from "./control";

/** Through the server if it has the embedded database, and otherwise as one more process. */
export async function moderateSite(settings: Settings, folders: Folders, order: Moderation): Promise<string> {
  if (!settings.databaseUrl) {
    const answer = await askServer(folders.data, order);
    if (answer) return text(answer);
    requireDatabaseIn(folders.data);
  }
  // It opens no session, so it has no use for the site's secret.
  const runtime = await openRuntime(
    { ...settings, authSecret: "unused", metrics: null, logLevel: "warn" },
    folders,
    usualMode,
  );
  return moderate(runtime, order).finally(runtime.close);
}
