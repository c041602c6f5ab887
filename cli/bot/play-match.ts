import { secureRandom } from "@/engine/random";
import { randomFleet } from "@/engine/rules/random-fleet";
import { rulesNamed } from "@/engine/rules/rule-set";
import { shotsBy } from "@/engine/rules/shot";
import type { MatchView } from "@/server/site/api-types";
import type { Fault, Program } from "../bots/program";
import { newBell } from "./bell";
import { refusalIn, type Site } from "./connect";

/** A program has its clock's time for a shot, and this much where that is less. */
const leastTimeMs = 10_000;

/** Plays until the match has ended. A program that has a fault gives the match up. */
export async function playMatch(site: Site, program: Program, id: string): Promise<{ view: MatchView; fault?: Fault }> {
  const bell = newBell();
  let view = await site.match.get.query({ id });
  const watching = site.match.watch.subscribe(
    { id },
    {
      onData(message) {
        if (message.type === "view") view = message.view;
        if (message.type === "shot" && message.index === view.shots.length) {
          view = { ...view, version: message.version, turn: message.turn, shots: [...view.shots, message.shot] };
        }
        bell.ring();
      },
    },
  );

  let fault: Fault | undefined;
  let movedAt = -1;
  while (view.phase === "placing" || view.phase === "battle") {
    const { you, turn, phase, players, version } = view;
    const isDue = you !== null && (phase === "placing" ? !players[you].ready : turn === you);
    if (!isDue || movedAt === version || fault) {
      await bell.wait(5000);
      continue;
    }
    movedAt = version;
    // A refusal means that the match has moved on, and the news of that is on its way.
    fault = await move(site, program, view).catch((error: unknown) =>
      refusalIn(error) ? undefined : Promise.reject(error),
    );
  }
  watching.unsubscribe();
  return { view, fault };
}

async function move(site: Site, program: Program, view: MatchView): Promise<Fault | undefined> {
  const { id, you, phase, shots, control } = view;
  const rules = rulesNamed(view.rules);
  const timeMs = Math.max(control?.shotMs ?? 0, leastTimeMs);
  const limit = { usualMs: timeMs, firstMs: timeMs };
  async function giveUp(fault: Fault): Promise<Fault> {
    await site.match.resign.mutate({ id }).catch(() => {});
    return fault;
  }

  if (phase === "placing") {
    const fleet = await program.place(rules, limit);
    if (!fleet.ok) return giveUp(fleet);
    await site.match.place.mutate({ id, fleet: [...(fleet.value ?? randomFleet(rules, secureRandom()))] });
  } else {
    const own = shotsBy(you ?? 0, shots).map(({ seat: _, ...report }) => report);
    const cell = await program.shoot({ rules, shots: own }, limit);
    if (!cell.ok) return giveUp(cell);
    await site.match.fire.mutate({ id, cell: cell.value, index: shots.length });
  }
  return undefined;
}
