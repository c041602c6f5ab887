import { and, eq } from "drizzle-orm";
import { waitingFleets } from "@/db/schema/anytime";
import { makeFleetText, validateFleet } from "@/engine/rules/fleet";
import type { PlacementInput } from "@/engine/rules/placement";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { rulesNamed } from "@/engine/rules/rule-set";
import { opponentOf } from "@/engine/rules/seat";
import { notify } from "@/server/core/inbox/notify";
import { refuseUnlessAdmissible } from "@/server/core/matches/admission";
import { loadMatch } from "@/server/core/matches/load-match";
import { matchRefusals } from "@/server/core/matches/refusals";
import { nextInSeries, seriesTerms } from "@/server/core/matches/series";
import { requireMember } from "@/server/core/users/find-member";
import type { Viewer } from "@/server/core/users/session";
import { newId } from "@/server/runtime/id";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction, type Transaction } from "@/server/runtime/transaction";
import { valueOrRefuse } from "@/server/words/refusal";
import { anytimeLimits, fleetLapsesMs } from "./limits";
import { anytimeNotices } from "./notices";
import { anytimeRefusals } from "./refusals";
import type { FleetRow } from "./waiting-fleet";
import { fleetPath, stillWaiting } from "./waiting-fleet";

/** A fleet for a player names them in `to`, or is the rematch of a match with them. */
export type FleetRequest = {
  rules: RuleSetName;
  for: FleetRow["audience"];
  to?: string;
  rematchOf?: string;
  ranked?: boolean;
};

type FleetTerms = Pick<FleetRow, "audience" | "toId" | "rules" | "ranked" | "rematchOf">;

export async function leaveFleet(
  runtime: Runtime,
  viewer: Viewer,
  request: FleetRequest & { fleet: readonly PlacementInput[] },
): Promise<{ id: string }> {
  const terms = await termsOf(runtime, viewer, request);
  const placements = makeFleetText(valueOrRefuse(validateFleet(rulesNamed(terms.rules), request.fleet)));

  return inTransaction(runtime, async (tx) => {
    const [id, now] = [newId(), runtime.now()];
    await refuseUnlessAllowed(tx, viewer, terms, now);
    const times = { createdAt: now, expiresAt: now + fleetLapsesMs };
    await tx.insert(waitingFleets).values({ id, ownerId: viewer.id, ...terms, placements, state: "waiting", ...times });
    if (terms.toId) {
      const offer = terms.rematchOf ? anytimeNotices.rematchOffered() : anytimeNotices.fleetOffered();
      await notify(runtime, tx, [{ ...offer, userId: terms.toId, aboutId: viewer.id, path: fleetPath(id) }]);
    }
    return { id };
  });
}

/** Refuses as `leaveFleet` would now, so that a page can say so before a fleet is placed for nothing. */
export async function checkLeave(runtime: Runtime, viewer: Viewer, request: FleetRequest): Promise<void> {
  const terms = await termsOf(runtime, viewer, request);
  await inTransaction(runtime, (tx) => refuseUnlessAllowed(tx, viewer, terms, runtime.now()));
}

async function termsOf(runtime: Runtime, viewer: Viewer, request: FleetRequest): Promise<FleetTerms> {
  const { rules, for: audience } = request;
  const ranked = audience === "pool" || request.ranked === true;
  if (ranked && viewer.kind !== "member") throw matchRefusals.rankedNeedsAccount();
  const toId = audience === "player" ? await addresseeOf(runtime, viewer, { ...request, ranked }) : null;
  return { audience, toId, rules, ranked, rematchOf: (toId && request.rematchOf) ?? null };
}

async function refuseUnlessAllowed(
  tx: Transaction,
  viewer: Viewer,
  { audience, toId, ranked, rules }: FleetTerms,
  now: number,
): Promise<void> {
  await refuseUnlessAdmissible(tx, { userIds: toId ? [viewer.id, toId] : [viewer.id], kind: "anytime", ranked, rules });
  const own = await tx
    .select()
    .from(waitingFleets)
    .where(and(eq(waitingFleets.ownerId, viewer.id), stillWaiting(now)));
  const { inPool, waiting } = anytimeLimits;
  if (audience === "pool" && own.filter((one) => one.audience === "pool").length >= inPool)
    throw anytimeRefusals.tooManyInPool({ most: inPool });
  if (own.length >= waiting) throw anytimeRefusals.tooManyFleets({ most: waiting });
}

async function addresseeOf(
  runtime: Runtime,
  viewer: Viewer,
  { to, rematchOf, rules, ranked }: FleetRequest,
): Promise<string> {
  if (rematchOf === undefined) {
    // As with invitations: a guest cannot be blocked, so they must not be able to fill a stranger's inbox.
    if (viewer.kind === "guest") throw matchRefusals.guestInvitation();
    if (to === undefined) throw anytimeRefusals.fleetNeedsPlayer();
    const { id } = await requireMember(runtime.db, to);
    if (id === viewer.id) throw matchRefusals.inviteSelf();
    return id;
  }
  const played = await loadMatch(runtime, rematchOf);
  const { holders, seat } = nextInSeries(played, viewer.id);
  const opponent = holders[opponentOf(seat)];
  if (opponent.kind === "computer") throw matchRefusals.computerNeedsNoInvitation();
  if (opponent.kind === "deleted") throw matchRefusals.opponentDeleted();
  const terms = seriesTerms(played);
  if (terms.rules !== rules || terms.ranked !== ranked) throw anytimeRefusals.rematchHasOtherTerms();
  return opponent.id;
}
