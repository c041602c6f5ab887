import { chooseMove } from "@/engine/computer/choose-move";
import { shooters } from "@/engine/computer/shoot";
import { secureRandom } from "@/engine/random";
import { randomFleet } from "@/engine/rules/random-fleet";
import { rulesNamed } from "@/engine/rules/rule-set";
import { shotsBy } from "@/engine/rules/shot";
import { liveMatchId } from "@/server/core/matches/live-match";
import { fireInMatch, fireSalvoInMatch, placeInMatch } from "@/server/core/matches/play";
import { getMatch } from "@/server/core/matches/view";
import type { Viewer } from "@/server/core/users/session";
import { acceptInvitation } from "@/server/features/invitations/accept";
import { currentOffers } from "@/server/features/invitations/offer";
import type { Runtime } from "@/server/runtime/runtime";
import { Refusal } from "@/server/words/refusal";
import { fleetWith, habitOf } from "./hide-fleet";

export function ignoreRefusal(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
}

/** Makes one move for an account that nobody is at: it accepts an invitation, places a fleet, or fires as the Captain does. */
export async function moveFor(runtime: Runtime, player: Viewer): Promise<unknown> {
  const id = await liveMatchId(runtime.db, player.id, "clocked");
  if (!id) {
    const offer = (await currentOffers(runtime, player)).find(({ state }) => state === "open");
    return offer && acceptInvitation(runtime, player, offer.id);
  }
  const { you, turn, players, shots, ...view } = await getMatch(runtime, player, id);
  const [rules, random] = [rulesNamed(view.rules), secureRandom()];
  if (you !== null && !players[you].ready) {
    const habit = habitOf(player.username, rules);
    const fleet = habit ? fleetWith(habit, rules, random) : randomFleet(rules, random);
    return placeInMatch(runtime, { player }, { id, fleet });
  }
  if (you === null || turn !== you) return;
  const cells = chooseMove(shooters.captain, { rules, shots: shotsBy(you, shots) }, view.salvoSize ?? 1, random);
  const move = { id, index: shots.length };
  return view.salvoSize === null
    ? fireInMatch(runtime, { player }, { ...move, cell: cells[0] ?? "" })
    : fireSalvoInMatch(runtime, { player }, { ...move, cells });
}
