import { changeConnectionState } from "./connection-state";
import { noteServerTime } from "./server-clock";

const answerWithinMs = 3000;

/** Whether the site answers. The answer also names the site's build, which shows whether this page is outdated. */
export async function isSiteUp(): Promise<boolean> {
  const response = await fetch("/api/health", { signal: AbortSignal.timeout(answerWithinMs) }).catch(() => null);
  // Corrects the tab's server clock, which stops while a device sleeps. A tab that wakes calls this function.
  const date = response?.ok && response.headers.get("date");
  if (date) noteServerTime(Date.parse(date));
  const siteBuild = response?.headers.get("x-flotilla-build");
  const pageBuild = document.documentElement.dataset.build;
  if (siteBuild && pageBuild) changeConnectionState({ isOutdated: siteBuild !== pageBuild });
  return response?.ok ?? false;
}
