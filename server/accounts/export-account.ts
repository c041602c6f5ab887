import { eq } from "drizzle-orm";
import { identities } from "@/db/schema/accounts";
import { ratingHistory } from "@/db/schema/ratings";
import type { Ladder } from "@/engine/ladder";
import { listBlocked } from "../invitations/blocks";
import { currentOffers, type Offer } from "../invitations/offer";
import { getProfile, type Profile } from "../ratings/profile";
import type { Runtime } from "../runtime/runtime";
import type { Viewer } from "./session";

export type AccountData = Profile & {
  id: string;
  identities: { provider: string; subject: string }[];
  blocked: string[];
  invitations: Offer[];
  ratingHistory: {
    matchId: string;
    ladder: Ladder;
    rating: number;
    deviation: number;
    volatility: number;
    at: string;
  }[];
};

/** All that is kept about a member, but for the hashes of their secrets, and their matches, which come as records. */
export async function exportAccount(runtime: Runtime, viewer: Viewer): Promise<AccountData> {
  const { db } = runtime;
  const history = await db
    .select()
    .from(ratingHistory)
    .where(eq(ratingHistory.userId, viewer.id))
    .orderBy(ratingHistory.playedAt);
  return {
    id: viewer.id,
    ...(await getProfile(runtime, viewer.username ?? "")),
    identities: await db
      .select({ provider: identities.provider, subject: identities.subject })
      .from(identities)
      .where(eq(identities.userId, viewer.id)),
    blocked: await listBlocked(runtime, viewer),
    invitations: await currentOffers(runtime, viewer),
    ratingHistory: history.map(({ userId: _, playedAt, ...row }) => ({ ...row, at: new Date(playedAt).toISOString() })),
  };
}
