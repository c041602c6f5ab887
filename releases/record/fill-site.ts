import { setTimeout as sleep } from "node:timers/promises";
import { password, signUpMember } from "@/bench/rig/sign-in";
import type { RankedRules } from "@/engine/ladder";
import { rankedRules } from "@/engine/ladder";
import { seededRandom } from "@/engine/random";
import { cellsOf } from "@/engine/rules/placement";
import { randomFleet } from "@/engine/rules/random-fleet";
import { rulesNamed } from "@/engine/rules/rule-set";
import type { Outputs } from "@/server/site/api-types";
import { type Api, asks, type Question } from "./api";

type MatchView = Outputs["match"]["get"];
type Pair = [string, string];

export type FilledSite = {
  questions: Question[];
  /** A battle in progress, with the players' cookies in seat order. */
  live: { id: string; cookies: Pair };
  member: { username: string; password: string; recoveryCode: string };
  finished: string[];
};

/** Leaves accounts, and live matches of every kind, on a new site. */
export async function fillSite(origin: string, api: Api): Promise<FilledSite> {
  const random = seededRandom(1);

  const newMember = (username: string): Promise<string> => signUpMember(origin, username);

  async function pair(cookies: Pair, rules: RankedRules): Promise<{ id: string; cookies: Pair }> {
    for (const cookie of cookies) await api(cookie, "lobby.join", { rules: [rules] });
    for (;;) {
      const { matchId: id } = await api<{ matchId?: string }>(cookies[0], "lobby.status");
      const view = id && (await api<MatchView>(cookies[0], "match.get", { id }));
      if (view) return { id: view.id, cookies: view.you === 0 ? cookies : [cookies[1], cookies[0]] };
      await sleep(100);
    }
  }

  /** Neither player misses, so a match soon ends. */
  async function battle(players: Pair, rules: RankedRules, mostShots: number): Promise<FilledSite["live"]> {
    const { id, cookies } = await pair(players, rules);
    const fleets = cookies.map(() => randomFleet(rulesNamed(rules), random));
    for (const [seat, cookie] of cookies.entries()) await api(cookie, "match.place", { id, fleet: fleets[seat] });
    const targets = fleets.toReversed().map((fleet) => fleet.flatMap(cellsOf));
    for (let index = 0; index < mostShots; index += 1) {
      const { turn } = await api<MatchView>("", "match.get", { id });
      if (turn === null) break;
      await api(cookies[turn], "match.fire", { id, index, cell: targets[turn]?.shift() });
    }
    return { id, cookies };
  }

  const [ingrid, olaf, leaver] = [await newMember("Ingrid"), await newMember("Olaf"), await newMember("Leaver")];
  const finished: string[] = [];
  for (const rules of rankedRules) {
    const opponent = rules === "classic" ? olaf : await newMember(`Rival-${rules}`);
    finished.push((await battle([ingrid, opponent], rules, 200)).id);
  }
  const aborted = await pair([olaf, leaver], "streak");
  await api(leaver, "match.resign", { id: aborted.id });
  await api(leaver, "account.delete", { password });
  while ((await api<{ state: string }>("", "replay.review", { id: finished[0] })).state !== "done") await sleep(500);

  const offer = await api<{ id: string }>(olaf, "invitation.create", {
    rules: "streak",
    ranked: true,
    clock: "relaxed",
  });
  await api(ingrid, "player.block", { username: "Olaf" });
  const solo = await api<{ matchId: string }>(ingrid, "lobby.playComputer", {
    level: "captain",
    rules: "russian",
    ranked: false,
  });
  const { recoveryCode } = await api<{ recoveryCode: string }>(ingrid, "account.renewRecoveryCode", { password });
  const live = await battle([await newMember("North"), await newMember("South")], "classic", 9);

  const questions = [
    ...[...finished, aborted.id, live.id].map((id) => asks("", "match.get", { id })),
    ...rankedRules.map((ladder) => asks("", "leaderboard.list", { ladder, group: "placing" })),
    ...["player.get", "player.career"].map((path) => asks(olaf, path, { username: "Ingrid" })),
    ...["account.me", "account.signInMethods", "account.export", "player.blocked", "lobby.resumable"].map((path) =>
      asks(ingrid, path),
    ),
    asks(ingrid, "leaderboard.ownPlace", { ladder: "classic" }),
    asks(ingrid, "match.get", { id: solo.matchId }),
    asks(live.cookies[0], "match.get", { id: live.id }),
    asks(live.cookies[0], "lobby.status"),
    asks("", "replay.list", { player: "Ingrid" }),
    asks("", "invitation.get", { id: offer.id }),
  ];
  return { questions, live, finished, member: { username: "Ingrid", password, recoveryCode } };
}
