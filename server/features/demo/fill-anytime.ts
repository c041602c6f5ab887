import { shooters } from "@/engine/computer/shoot";
import { rankedRules } from "@/engine/ladder";
import type { Random } from "@/engine/random";
import { randomFleet } from "@/engine/rules/random-fleet";
import { rulesNamed, usualRules } from "@/engine/rules/rule-set";
import type { Shot } from "@/engine/rules/shot";
import { sinksFleet } from "@/engine/rules/shot";
import { huntInMatch } from "@/server/core/matches/play";
import { leaveFleet } from "@/server/features/anytime/leave-fleet";
import { listAnytime } from "@/server/features/anytime/list-anytime";
import { takeById } from "@/server/features/anytime/take-fleet";
import type { Runtime } from "@/server/runtime/runtime";
import { demoVisitor } from "./names";
import type { DemoPlayer } from "./play-match";

/** For the demo's own account: a fleet in the pool under each rule set, and a match in which the other has hunted. */
export async function fillAnytime(runtime: Runtime, players: readonly DemoPlayer[], random: Random): Promise<void> {
  const [visitor, rival, ...others] = players.map(({ viewer }) => viewer);
  if (visitor?.username !== demoVisitor || !rival) return;
  const { pool, matches } = await listAnytime(runtime, visitor);

  for (const [place, rules] of rankedRules.entries()) {
    const owner = others[place];
    if (!owner || (await listAnytime(runtime, owner)).waiting.length > 0 || pool[rules] > 0) continue;
    await leaveFleet(runtime, owner, { for: "pool", rules, fleet: randomFleet(rulesNamed(rules), random) });
  }

  if (matches.length > 0) return;
  const rules = rulesNamed(usualRules);
  const waiting = await leaveFleet(runtime, visitor, {
    for: "link",
    ranked: true,
    rules: usualRules,
    fleet: randomFleet(rules, random),
  });
  const { matchId: id } = await takeById(runtime, rival, waiting.id, randomFleet(rules, random));
  const shots: Shot[] = [];
  while (!sinksFleet(rules, shots)) {
    shots.push(
      (
        await huntInMatch(
          runtime,
          { player: rival },
          { id, index: shots.length, cell: shooters.captain({ rules, shots }, random) },
        )
      ).shot,
    );
  }
}
