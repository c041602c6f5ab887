import { expect } from "@playwright/test";
import { releases } from "@/releases/testing/releases";
import { battleByApi, sweepByApi } from "./support/match";
import { call, test } from "./support/test";

test("every route of every release still answers", async ({ newPlayer }) => {
  const pages = [await newPlayer("Rhea"), await newPlayer("Sten")];
  const match = await battleByApi(pages);
  await sweepByApi(match);
  const [page] = pages;
  const offer = await call(page, "invitation.create", { rules: "classic", ranked: false });

  for (const route of new Set(releases.flatMap(({ routes }) => routes))) {
    const path = route
      .replace("[id]", route.startsWith("/invite/") ? offer.id : match.id)
      .replace("[name]", page.username)
      .replace("[...nextauth]", "session");
    expect({ route, status: (await page.request.get(path)).status() }).toEqual({ route, status: 200 });
  }
});
