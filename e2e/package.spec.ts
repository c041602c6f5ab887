import { execSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { battleByApi, fireAt, heading, openMatch, sweep } from "./support/match";
import { launch, portOf } from "./support/site";
import { open, test } from "./support/test";

test("the tarball, installed elsewhere, runs the main job with its data in the user's folder", async ({
  newPlayer,
}) => {
  test.setTimeout(600_000);
  const folder = mkdtempSync(join(tmpdir(), "flotilla-package-"));
  const [{ filename }] = JSON.parse(
    execSync(`npm pack --ignore-scripts --json --pack-destination "${folder}"`, { encoding: "utf8" }),
  );
  writeFileSync(join(folder, "package.json"), "{}");
  execSync(`npm install --prefer-offline --no-audit --no-fund ./${filename}`, { cwd: folder, stdio: "pipe" });

  const run = launch(["serve", "--port", "0"], {}, { program: "node_modules/flotilla/cli/flotilla.js", cwd: folder });
  try {
    const baseURL = `http://127.0.0.1:${await portOf(run)}`;
    const match = await battleByApi([await newPlayer("Pia", { baseURL }), await newPlayer("Quentin", { baseURL })]);
    const [winner] = match.seats;
    await openMatch(match);
    await sweep(match, (page, cell) => fireAt(page, cell));
    await expect(heading(winner, "You won")).toBeVisible();
    await open(winner, "/leaderboard");
    await expect(winner.getByRole("row", { name: winner.username })).toContainText("1551");
    await open(winner, `/replay/${match.id}`);
    await expect(winner.getByRole("img", { name: "Chance to win" })).toBeVisible({ timeout: 90_000 });
    for (const path of [`/replay/${match.id}/preview.png`, "/icon-192.png"])
      expect((await winner.request.get(path)).ok()).toBe(true);
    expect(existsSync(join(folder, "data", "database"))).toBe(true);
    for (const page of match.seats) await page.close();
  } finally {
    run.child.kill();
    await run.ended;
    rmSync(folder, { recursive: true });
  }
});
