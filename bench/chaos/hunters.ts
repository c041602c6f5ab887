import type { Link } from "@/bench/rig/link";
import { bosunShot } from "@/engine/computer/hunters";
import { rankedRules } from "@/engine/ladder";
import { pick, type Random } from "@/engine/random";
import { randomFleet } from "@/engine/rules/random-fleet";
import { rulesNamed } from "@/engine/rules/rule-set";
import type { BySeat } from "@/engine/rules/seat";
import { bySeat } from "@/engine/rules/seat";
import type { Shot } from "@/engine/rules/shot";
import { sinksFleet } from "@/engine/rules/shot";
import type { Arena } from "./arena";
import { takeAim, throughAnyProcess, unlessOvertaken } from "./arena";

/** Two players play anytime match after anytime match, hunting at the same time, until the run is over. */
export async function keepHunting(arena: Arena, cookies: BySeat<string>, random: Random): Promise<void> {
  while (!arena.isOver()) {
    const rules = pick(rankedRules, random);
    const [left, brought] = bySeat(() => randomFleet(rulesNamed(rules), random));
    const waiting = await throughAnyProcess(arena, cookies[0], random, async (link) => {
      // A fleet whose answer was lost is out all the same.
      const [earlier] = (await link.call("anytime", "list", undefined)).waiting;
      return earlier ?? link.call("anytime", "leave", { rules, fleet: left, for: "link", ranked: true });
    });
    const { matchId } = await throughAnyProcess(arena, cookies[1], random, (link) =>
      link.call("anytime", "take", { id: waiting.id, fleet: brought }),
    );
    await Promise.all(
      cookies.map((cookie) => throughAnyProcess(arena, cookie, random, (link) => huntOn(arena, link, matchId, random))),
    );
    arena.ledger.ended.add(matchId);
  }
}

export async function huntOn(arena: Arena, link: Link, id: string, random: Random): Promise<void> {
  for (;;) {
    const view = await link.call("match", "get", { id });
    const rules = rulesNamed(view.rules);
    const shots: Shot[] = [...(view.hunt ?? [])];
    if (view.endedAt !== null || sinksFleet(rules, shots)) return;
    while (!sinksFleet(rules, shots)) {
      await takeAim(arena);
      const index = shots.length;
      const answer = await link
        .call("match", "hunt", { id, index, cell: bosunShot({ rules, shots }, random) })
        .catch(unlessOvertaken);
      if (!answer) break;
      shots.push(answer.shot);
      arena.ledger.hunted.push({ id, index, shot: answer.shot });
    }
  }
}
