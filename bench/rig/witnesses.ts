// Two members who have an unranked match of their own through a mishap, and say what it did to them. Unlike the chaos
// run's players, they never send a call again, so any failure that reaches them fails the run.

import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@/db/connection";
import { breakMatch } from "@/db/testing/refuse-match-writes";
import { type BySeat, seats } from "@/engine/rules/seat";
import { swapped } from "@/engine/rules/series";
import { Failure, type Link, openLink } from "./link";
import { scriptOf } from "./scripts";

/** They call the first of the origins. */
export type Witnesses = { origins: readonly string[]; cookies: BySeat<string> };

const terms = { rules: "classic", ranked: false, clock: "relaxed" } as const;
const patienceMs = 60_000;

export async function isHealthy(origin: string): Promise<boolean> {
  return (await fetch(`${origin}/api/health`)).ok;
}

/** So that what is left of one mishap is not taken for the next one's doing. */
export async function untilHealthy(origins: readonly string[]): Promise<void> {
  const since = Date.now();
  for (const origin of origins) {
    while (!(await isHealthy(origin).catch(() => false))) {
      if (Date.now() - since > patienceMs) throw new Error(`${origin} does not recover.`);
      await sleep(100);
    }
  }
}

async function connected<Value>(
  { origins, cookies }: Witnesses,
  work: (links: BySeat<Link>) => Promise<Value>,
): Promise<Value> {
  await untilHealthy(origins);
  const [origin = ""] = origins;
  const links = [await openLink(origin, cookies[0]), await openLink(origin, cookies[1])] as const;
  return work(links).finally(() => {
    for (const link of links) link.cut();
  });
}

async function newMatch([host, guest]: BySeat<Link>): Promise<string> {
  const { id } = await host.call("invitation", "create", terms);
  return (await guest.call("invitation", "accept", { id })).matchId;
}

/** Gives the links in the order of their seats. */
async function placeFleets(links: BySeat<Link>, id: string): Promise<BySeat<Link>> {
  const seated = (await links[0].call("match", "get", { id })).you === 0 ? links : swapped(links);
  for (const seat of seats) await seated[seat].call("match", "place", { id, fleet: scriptOf(id).fleets[seat] });
  return seated;
}

/** How far the outage moved the deadline of their match, and the end of an arena in which they wait to be paired. */
export async function timeGivenBack(
  witnesses: Witnesses,
  outage: () => Promise<unknown>,
): Promise<{ matchMs: number; arenaMs: number }> {
  const before = await connected(witnesses, async (links) => {
    const match = await links[0].call("match", "get", { id: await newMatch(links) });
    const arena = await links[0].call("tournament", "create", { ...terms, name: "Witnesses", format: "arena" });
    for (const link of links) await link.call("tournament", "join", arena);
    return { match, arena: await links[0].call("tournament", "start", arena) };
  });
  await outage();
  return connected(witnesses, async (links) => {
    const { id, you } = before.match;
    const { endsAt } = await links[0].call("tournament", "finish", { id: before.arena.id });
    const { clock } = await links[0].call("match", "place", { id, fleet: scriptOf(id).fleets[you ?? 0] });
    await placeFleets(links, id);
    await links[0].call("match", "resign", { id });
    return {
      matchMs: Date.parse(clock?.deadline ?? "") - Date.parse(before.match.clock?.deadline ?? ""),
      arenaMs: Date.parse(endsAt ?? "") - Date.parse(before.arena.endsAt ?? ""),
    };
  });
}

/** All the guests join one tournament in the same moment, while the witnesses fire. Gives how long the last one waited. */
export function joinAtOnce(witnesses: Witnesses, id: string, guestCookies: readonly string[]): Promise<number> {
  const { origins } = witnesses;
  return connected(witnesses, async (links) => {
    const matchId = await newMatch(links);
    const seated = await placeFleets(links, matchId);
    const guests = await Promise.all(
      guestCookies.map((cookie, number) => openLink(origins[number % origins.length] ?? "", cookie)),
    );

    const start = performance.now();
    const joined = Promise.all(
      guests.map((link, number) => link.call("tournament", "join", { id, nickname: `Guest ${number}` })),
    ).then(() => performance.now() - start);
    async function fireAll(): Promise<void> {
      for (const [index, { seat, cell }] of scriptOf(matchId).shots.entries())
        await seated[seat].call("match", "fire", { id: matchId, cell, index });
    }
    const [waitedMs] = await Promise.all([joined, fireAll()]);
    for (const link of guests) link.cut();
    const { standings } = await links[0].call("tournament", "get", { id });
    if (standings.length !== guests.length) throw new Error(`Of ${guests.length} guests, ${standings.length} got in.`);
    return waitedMs;
  });
}

/** For as long as `meanwhile` takes, their match cannot end, and one of them keeps resigning it. The site must stay well. */
export function withBrokenEnding<Value>(
  witnesses: Witnesses,
  db: Database,
  meanwhile: () => Promise<Value>,
): Promise<Value> {
  return connected(witnesses, async (links) => {
    const id = await newMatch(links);
    const [link] = await placeFleets(links, id);
    const mend = await breakMatch(db, id, "ending");
    let isOver = false;
    async function keepResigning(): Promise<void> {
      do {
        const answer = await link.call("match", "resign", { id }).catch((error: unknown) => error);
        if (!(answer instanceof Failure) || answer.reason) throw new Error(`The ending of match ${id} did not fail.`);
        await sleep(1000);
        for (const origin of witnesses.origins)
          if (!(await isHealthy(origin))) throw new Error("One match's failure made the whole site unhealthy.");
      } while (!isOver);
    }
    const waiting = meanwhile().finally(() => {
      isOver = true;
    });
    const [value] = await Promise.all([waiting, keepResigning()]);
    await mend();
    await link.call("match", "resign", { id });
    return value;
  });
}
