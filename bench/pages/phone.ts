import { type Browser, chromium } from "@playwright/test";
import { findChromium } from "@/scripts/programs.js";
import { type Part, printTable } from "../report";
import { atExit, cleanUp } from "../rig/clean-up";
import { openLink } from "../rig/link";
import { cookieFor } from "../rig/members";
import { scriptOf } from "../rig/scripts";
import { quantile } from "../statistics";
import { matchId, startFilledSite, userId } from "./site";

type Visit = { paintMs: number; shift: number; scriptKb: number };

/** Lighthouse's mobile profile: slow 4G, and a processor four times slower. */
const network = { offline: false, latency: 150, downloadThroughput: 1_638_400 / 8, uploadThroughput: 750_000 / 8 };
const visits = 3;

/** Runs in the page. */
function vitals(): Visit {
  const seen = (type: string): PerformanceEntry[] => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  };
  const scripts = (seen("resource") as PerformanceResourceTiming[]).filter(({ name }) => name.includes(".js"));
  return {
    paintMs: seen("largest-contentful-paint").at(-1)?.startTime ?? Number.NaN,
    shift: seen("layout-shift").reduce((sum, entry) => sum + entry.toJSON().value, 0),
    scriptKb: scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) / 1000,
  };
}

async function visit(browser: Browser, url: string, cookie: string): Promise<Visit> {
  const context = await browser.newContext({ viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true });
  const [name = "", value = ""] = cookie.split("=");
  await context.addCookies([{ name, value, url: new URL(url).origin }]);
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  await tools.send("Network.emulateNetworkConditions", network);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url, { waitUntil: "networkidle" });
  if (url.includes("/replay/")) await page.getByRole("img", { name: "Chance to win" }).waitFor({ timeout: 60_000 });
  return page.evaluate(vitals).finally(() => context.close());
}

export const phone: Part = async () => {
  const { origin } = await startFilledSite(1000);
  const browser = await chromium.launch({ executablePath: await findChromium() });
  atExit(() => browser.close());
  const cookie = await cookieFor(userId(1));
  const link = await openLink(origin, cookie);
  const { matchId: id } = await link.call("lobby", "playComputer", { level: "bosun", rules: "classic", ranked: false });
  await link.call("match", "place", { id, fleet: scriptOf(id).fleets[0] });

  const rows = [];
  for (const [name, path] of Object.entries({
    Lobby: "/",
    Match: `/match/${id}`,
    Replay: `/replay/${matchId(1)}`,
    Leaderboard: "/leaderboard",
  })) {
    const all: Visit[] = [];
    while (all.length < visits) all.push(await visit(browser, origin + path, cookie));
    const paintMs = quantile(
      all.map((one) => one.paintMs),
      0.5,
    );
    rows.push([
      name,
      `${(paintMs / 1000).toFixed(2)} s`,
      Math.max(...all.map(({ shift }) => shift)).toFixed(3),
      `${all[0]?.scriptKb.toFixed(0)} KB`,
    ]);
  }
  printTable(
    `A first visit on a slow phone, ${visits} times`,
    ["Page", "Largest paint, median", "Layout shift, worst", "Compressed JavaScript"],
    rows,
  );
  await cleanUp();
};
