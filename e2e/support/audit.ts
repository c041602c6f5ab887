import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** The themes differ in nothing else. */
const rulesOfColour = ["color-contrast", "link-in-text-block"];

function setTheme(page, theme) {
  return page.evaluate((name) => {
    document.documentElement.dataset.theme = name;
    for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
  }, theme);
}

/** The page as it stands has no accessibility violation in either theme, and fits a screen 320 pixels wide. */
export async function audit(page, name) {
  const chosen = await page.evaluate(() => document.documentElement.dataset.theme);
  for (const colorScheme of ["light", "dark"]) {
    await setTheme(page, colorScheme);
    // The site has no frames, which are all that the legacy mode misses, and it saves opening a page for each check.
    const axe = new AxeBuilder({ page }).setLegacyMode(true);
    const { violations } = await (colorScheme === "light" ? axe : axe.withRules(rulesOfColour)).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
    expect.soft(found, `${name}, ${colorScheme}`).toEqual([]);
  }
  await setTheme(page, chosen);

  const viewport = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 640 });
  // It is less where a scroll bar takes room, as in Firefox.
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), `${name}, width`)
    .toBeLessThanOrEqual(320);
  await page.setViewportSize(viewport);
}

export async function expectNoScrolling(page) {
  const viewport = page.viewportSize();
  await page.setViewportSize({ width: 1366, height: 650 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(650);
  await page.setViewportSize(viewport);
}
