import { setTimeout as sleep } from "node:timers/promises";
import type { Random } from "@/engine/random";
import { randomFleet } from "@/engine/rules/random-fleet";
import { presets } from "@/engine/rules/rule-set";
import type { Link } from "../rig/link";
import type { Arena } from "./arena";
import { throughAnyProcess, unlessOvertaken } from "./arena";
import { huntOn } from "./hunters";
import { rounds } from "./tournament";

/** Ranked league after ranked league, each round opened early, until the run is over. The first of the entrants organises. */
export async function keepLeagues(arena: Arena, cookies: readonly string[], random: Random): Promise<void> {
  const [organiser = ""] = cookies;
  const by = <Value>(cookie: string, act: (link: Link) => Promise<Value>): Promise<Value> =>
    throughAnyProcess(arena, cookie, random, act);
  const settings = { name: "Chaos", format: "swiss", pace: "anytime", rules: "streak", ranked: true, rounds } as const;

  while (!arena.isOver()) {
    const { id } = await by(organiser, (link) => link.call("tournament", "create", settings));
    for (const cookie of cookies) await by(cookie, (link) => link.call("tournament", "join", { id }));
    await by(organiser, (link) => link.call("tournament", "start", { id }).catch(unlessOvertaken));
    for (;;) {
      const { state, nextRoundAt } = await by(organiser, (link) => link.call("tournament", "get", { id }));
      if (state === "finished") break;
      if (nextRoundAt)
        await by(organiser, (link) => link.call("tournament", "nextRound", { id }).catch(unlessOvertaken));
      await Promise.all(cookies.map((cookie) => by(cookie, (link) => visit(arena, link, id, random))));
      await sleep(200);
    }
    arena.ledger.tournaments.push(id);
  }
}

async function visit(arena: Arena, link: Link, id: string, random: Random): Promise<void> {
  for (const match of (await link.call("anytime", "list", undefined)).matches) {
    await link.call("tournament", "prepare", { id, fleet: randomFleet(presets.streak, random) }).catch(unlessOvertaken);
    await huntOn(arena, link, match.id, random);
    arena.ledger.ended.add(match.id);
  }
}
