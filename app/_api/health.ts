import { changeConnectionState } from "./connection-state";

const answerWithinMs = 3000;

/** Whether the site answers. The answer also names the site's build, which shows whether this page is outdated. */
export async function isSiteUp(): Promise<boolean> {
  const response = await fetch("/api/health", { signal: AbortSignal.timeout(answerWithinMs) }).catch(() => null);
  const siteBuild = response?.headers.get("x-flotilla-build");
  const pageBuild = document.documentElement.dataset.build;
  if (siteBuild && pageBuild) changeConnectionState({ isOutdated: siteBuild !== pageBuild });
  return response?.ok ?? false;
}
