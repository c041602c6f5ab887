import { and, eq, gt, inArray } from "drizzle-orm";
import { invitations } from "@/db/schema/invitations";
import { opponentOf } from "@/engine/rules/seat";
import { liveMatchId } from "@/server/core/matches/live-match";
import { loadMatch } from "@/server/core/matches/load-match";
import { matchRefusals } from "@/server/core/matches/refusals";
import { latestInSeries, nextInSeries, seriesTerms } from "@/server/core/matches/series";
import { lockUsers } from "@/server/core/users/lock-users";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction } from "@/server/runtime/transaction";
import { acceptInvitation } from "./accept";
import { openInvitation } from "./invite";
import { announceInvitation, getOffer, type Offer } from "./offer";

/** Offers a rematch, or accepts the opponent's offer of one. So when both ask at once, there is one match. */
export async function askForRematch(runtime: Runtime, viewer: Viewer, askedFromId: string): Promise<Offer> {
  const askedFrom = await loadMatch(runtime, askedFromId);
  const { holders, seat } = nextInSeries(askedFrom, viewer.id);
  const opponent = holders[opponentOf(seat)];
  if (opponent.kind === "computer") throw matchRefusals.computerNeedsNoInvitation();
  if (opponent.kind === "deleted") throw matchRefusals.opponentDeleted();

  const both = [viewer.id, opponent.id];
  const invitation = await inTransaction(runtime, async (tx) => {
    await lockUsers(tx, both);
    const now = runtime.now();
    const played = await latestInSeries(tx, askedFrom);
    const matchId = played.id;
    const earlier = await tx
      .select()
      .from(invitations)
      .where(
        and(inArray(invitations.fromId, both), eq(invitations.rematchOf, matchId), gt(invitations.expiresAt, now)),
      );
    const playingId = await liveMatchId(tx, viewer.id, "clocked");
    const standing = earlier.find((one) => one.state === "open" || (playingId !== null && one.matchId === playingId));
    if (standing) return standing;

    const { clock, ...terms } = seriesTerms(played);
    return openInvitation(
      tx,
      { ...terms, clock: clock ?? "standard", fromId: viewer.id, toId: opponent.id, rematchOf: matchId },
      now,
    );
  });

  if (invitation.toId === viewer.id) await acceptInvitation(runtime, viewer, invitation.id);
  else announceInvitation(runtime, invitation);
  return getOffer(runtime, viewer, invitation.id);
}
