import { setTimeout as sleep } from "node:timers/promises";
import { signUpMember } from "@/bench/rig/sign-in";
import { seededRandom } from "@/engine/random";
import { allCells } from "@/engine/rules/cell";
import { randomFleet } from "@/engine/rules/random-fleet";
import { presets } from "@/engine/rules/rule-set";
import type { Outputs } from "@/server/site/api-types";
import { type Api, asks, type Question } from "./api";

/** Leaves an anytime match, a tournament, a daily hunt, a puzzle, a bot and a ban, each half done where it can be. */
export async function fillFeatures(
  origin: string,
  api: Api,
  makeAdmin: (username: string) => void,
): Promise<Question[]> {
  const [host, rival] = [await signUpMember(origin, "Host"), await signUpMember(origin, "Hunter")];
  const fleet = randomFleet(presets.classic, seededRandom(2));

  await api(host, "anytime.leave", { rules: "classic", fleet, for: "pool" });
  const { matchId } = await api<{ matchId: string }>(rival, "anytime.take", { rules: "classic", fleet });
  for (const [index, cell] of ["A1", "B2", "C3"].entries())
    await api(rival, "match.hunt", { id: matchId, cell, index });
  await api(host, "match.hunt", { id: matchId, cell: "E5", index: 0 });
  await api(host, "anytime.leave", { rules: "streak", fleet, for: "player", to: "Hunter" });

  const event = await api<{ id: string }>(host, "tournament.create", {
    name: "Club night",
    format: "knockout",
    rules: "classic",
    ranked: false,
    listed: true,
  });
  for (const cookie of [host, rival]) await api(cookie, "tournament.join", event);
  await api(host, "tournament.start", event);
  await api(rival, "tournament.leave", event);

  const { date } = await api<Outputs["daily"]["get"]>(rival, "daily.get");
  await api(rival, "daily.fire", { date, cell: "D4", index: 0 });
  let puzzle: { id: string } | null = null;
  while (!puzzle) puzzle = await api<{ id: string }>(rival, "puzzle.next").catch(() => sleep(500, null));
  const { best } = await api<Outputs["puzzle"]["answer"]>("", "puzzle.answer", {
    id: puzzle.id,
    cell: await openCellOf(api, puzzle.id),
  });
  await api(rival, "puzzle.answer", { id: puzzle.id, cell: best[0] });

  await api(rival, "bot.create", { username: "Plodder" });
  await signUpMember(origin, "Staller");
  await api(rival, "report.create", { username: "Host", kind: "other", text: "A report that is still open" });
  makeAdmin("Host");
  await api(host, "admin.ban", { username: "Staller", why: "Stalling" });
  await api(host, "admin.settings", { name: "Harbour Club" });

  return [
    ...[host, rival].flatMap((cookie) => [
      asks(cookie, "match.get", { id: matchId }),
      asks(cookie, "anytime.list"),
      asks(cookie, "inbox.list"),
    ]),
    ...["account.export", "bot.mine"].map((path) => asks(rival, path)),
    ...["admin.log", "admin.reports", "site.get"].map((path) => asks(host, path)),
    asks("", "tournament.get", event),
    asks(rival, "daily.get", { date }),
    asks("", "puzzle.get", { id: puzzle.id }),
  ];
}

async function openCellOf(api: Api, id: string): Promise<string | undefined> {
  const { position } = await api<Outputs["puzzle"]["get"]>("", "puzzle.get", { id });
  return allCells.find((cell) => position.shots.every((shot) => shot.cell !== cell));
}
