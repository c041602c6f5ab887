// How long a tap at /table takes to show its result, with the CPU slowed four times.

import { chromium } from "@playwright/test";
import { findChromium } from "@/scripts/programs.js";
import { startFilledSite } from "../pages/site";
import { atExit, cleanUp } from "../rig/clean-up";

export async function tap(): Promise<void> {
  const { origin: site } = await startFilledSite(1000);
  const browser = await chromium.launch({ executablePath: await findChromium() });
  atExit(() => browser.close());

  for (const rules of ["Quick", "Classic", "German"]) {
    const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
    await page.goto(`${site}/table`);
    await page.getByRole("radio", { name: rules }).check();
    for (const name of ["Helping hand for Player 1", "Play", "I am Player 1", "Done", "I am Player 2", "Done"])
      await page.getByRole("button", { name, exact: true }).click();
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });

    const times: number[] = [];
    const open = page.locator('[data-turn="true"] td.cursor-pointer');
    while ((await open.count()) > 0) {
      // From the finger's lifting until the frame after the one that has the mark.
      const shown = await page.evaluateHandle(() => ({
        ms: new Promise<number>((resolve) => {
          const afterPaint = ({ timeStamp }: Event): unknown =>
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
          addEventListener("click", afterPaint, { once: true });
        }),
      }));
      await open.first().tap();
      times.push(await shown.evaluate(({ ms }) => ms));
      // A person looks at the result before the next tap.
      await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
    }
    times.sort((one, other) => one - other);
    const at = (share: number): string => (times[Math.floor(share * (times.length - 1))] ?? 0).toFixed(0);
    console.log(`${rules}: ${times.length} taps, median ${at(0.5)} ms, p95 ${at(0.95)} ms, slowest ${at(1)} ms`);
    await page.close();
  }
  await cleanUp();
}
