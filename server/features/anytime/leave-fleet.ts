import { and, eq } from "drizzle-orm";
import { waitingFleets } from "@/db/schema/anytime";
import { makeFleetText, validateFleet } from "@/engine/rules/fleet";
import type { PlacementInput } from "@/engine/rules/placement";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { ruleSets } from "@/engine/rules/rule-set";
import { opponentOf } from "@/engine/rules/seat";
import { notify } from "@/server/core/inbox/notify";
import { refuseUnlessAdmissible } from "@/server/core/matches/admission";
import { loadMatch } from "@/server/core/matches/load-match";
import { nextInSeries, seriesTerms } from "@/server/core/matches/series";
import { requireMember } from "@/server/core/users/find-member";
import type { Viewer } from "@/server/core/users/session";
import { refusal, valueOrRefuse } from "@/server/refusals/refusal";
import { newId } from "@/server/runtime/id";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction } from "@/server/runtime/transaction";
import { anytimeLimits, fleetLapsesMs } from "./limits";
import type { FleetRow } from "./waiting-fleet";
import { fleetPath, stillWaiting } from "./waiting-fleet";

/** A fleet for a player names them in `to`, or is the rematch of a match with them. */
export type FleetRequest = {
  rules: RuleSetName;
  fleet: readonly PlacementInput[];
  for: FleetRow["audience"];
  to?: string;
  rematchOf?: string;
  ranked?: boolean;
};

export async function leaveFleet(runtime: Runtime, viewer: Viewer, request: FleetRequest): Promise<{ id: string }> {
  const { rules, for: audience } = request;
  const ranked = audience === "pool" || request.ranked === true;
  if (ranked && viewer.kind !== "member") throw refusal("rankedNeedsAccount");
  const toId = audience === "player" ? await addresseeOf(runtime, viewer, { ...request, ranked }) : null;
  const rematchOf = (toId && request.rematchOf) ?? null;
  const placements = makeFleetText(valueOrRefuse(validateFleet(ruleSets[rules], request.fleet)));

  return inTransaction(runtime, async (tx) => {
    await refuseUnlessAdmissible(tx, { userIds: toId ? [viewer.id, toId] : [viewer.id], kind: "anytime", ranked });
    const now = runtime.now();
    const own = await tx
      .select()
      .from(waitingFleets)
      .where(and(eq(waitingFleets.ownerId, viewer.id), stillWaiting(now)));
    const { inPool, waiting } = anytimeLimits;
    if (audience === "pool" && own.filter((one) => one.audience === "pool").length >= inPool)
      throw refusal("tooManyInPool", { most: inPool });
    if (own.length >= waiting) throw refusal("tooManyFleets", { most: waiting });

    const id = newId();
    const terms = { audience, toId, rules, ranked, placements, rematchOf };
    await tx
      .insert(waitingFleets)
      .values({ id, ownerId: viewer.id, ...terms, state: "waiting", createdAt: now, expiresAt: now + fleetLapsesMs });
    if (toId) {
      const kind = rematchOf ? "rematchOffered" : "fleetOffered";
      await notify(runtime, tx, [{ userId: toId, kind, aboutId: viewer.id, path: fleetPath(id) }]);
    }
    return { id };
  });
}

async function addresseeOf(
  runtime: Runtime,
  viewer: Viewer,
  { to, rematchOf, rules, ranked }: FleetRequest,
): Promise<string> {
  if (rematchOf === undefined) {
    // As with invitations: a guest cannot be blocked, so they must not be able to fill a stranger's inbox.
    if (viewer.kind === "guest") throw refusal("guestInvitation");
    if (to === undefined) throw refusal("fleetNeedsPlayer");
    const { id } = await requireMember(runtime.db, to);
    if (id === viewer.id) throw refusal("inviteSelf");
    return id;
  }
  const played = await loadMatch(runtime, rematchOf);
  const { holders, seat } = nextInSeries(played, viewer.id);
  const opponent = holders[opponentOf(seat)];
  if (opponent.kind === "computer") throw refusal("computerNeedsNoInvitation");
  if (opponent.kind === "deleted") throw refusal("opponentDeleted");
  const terms = seriesTerms(played);
  if (terms.rules !== rules || terms.ranked !== ranked) throw refusal("rematchHasOtherTerms");
  return opponent.id;
}
