import { expect } from "@playwright/test";
import { audit } from "./support/audit";
import { battleByApi, button, heading, link, openMatch, phone, sweepByApi } from "./support/match";
import { ask, open, test } from "./support/test";

test("a result says where it leaves you, and whoever you follow there is one press away, here or not", async ({
  newPlayer,
}) => {
  const match = await battleByApi([await newPlayer("Ines", phone), await newPlayer("Jonas", phone)]);
  const [me, rival] = match.seats;
  await openMatch(match);
  await sweepByApi(match);
  await expect(link(me, "To get a rank: 9 matches and 2 new opponents to go.")).toBeVisible();
  await button(me, "Follow").tap();
  await expect(button(me, "Following")).toHaveAttribute("aria-pressed", "true");
  await audit(me, "a result");

  await open(me, "/");
  await audit(me, "the lobby");
  await link(me, `1–0: your matches against ${rival.username}`).tap();
  await link(me, "Oldest").tap();
  await expect(me).toHaveURL(/opponent=.*order=oldest/);
  await me.getByRole("link", { name: /^Replay of/ }).tap();
  await expect(me.getByRole("radio", { name: "Summary" })).toBeChecked();
  await button(me, "Bookmark").press("Enter");
  await expect(button(me, "Bookmark")).toHaveAttribute("aria-pressed", "true");
  expect((await ask(me, "replay.list", { bookmarked: true })).rows).toMatchObject([{ id: match.id }]);

  await open(me, "/");
  await button(me, `Play ${rival.username} now`).press("Enter");
  await expect(me).toHaveURL(/\/invite\//);
  await button(rival, "Decline").tap();

  await open(rival, "/settings");
  await rival.getByRole("radio", { name: "Hidden" }).click();
  await expect(rival.getByRole("radio", { name: "Hidden" })).toBeChecked();
  await audit(rival, "the settings");
  await open(me, "/");
  await button(me, "Invite a friend").tap();
  await button(me, `${rival.username} Away`).tap();
  await expect(me.getByText(`${rival.username} is away.`)).toBeVisible();
  await expect(me.getByRole("radio", { name: "Anytime" })).toBeChecked();
  await audit(me, "inviting");
  await me.keyboard.press("Escape");
  await button(me, `Play ${rival.username} anytime`).tap();
  await button(me, "Send the challenge").tap();
  await expect(heading(me, `Your fleet waits for ${rival.username}`)).toBeVisible();

  await open(me, `/player/${rival.username}`);
  await audit(me, "a profile");
  await expect(link(me, "See that match")).toHaveAttribute("href", `/replay/${match.id}`);
  await button(me, `Block ${rival.username}`).tap();
  await expect(button(me, "Following")).toBeHidden();
  await button(me, `Unblock ${rival.username}`).tap();
  await expect(button(me, "Follow")).toBeVisible();
});
