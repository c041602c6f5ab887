import { and, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { users } from "@/db/schema/accounts";
import { blocks, invitations } from "@/db/schema/invitations";
import { requireMember } from "../accounts/find-member";
import { lockUsers } from "../accounts/lock-users";
import type { Viewer } from "../accounts/session";
import { Refusal } from "../runtime/refusal";
import type { Runtime } from "../runtime/runtime";

const mostBlocks = 1000;

/** It also closes the open invitations between the two. */
export async function blockPlayer({ db, bus }: Runtime, viewer: Viewer, username: string): Promise<void> {
  const { id } = await requireMember(db, username);
  if (id === viewer.id) throw new Refusal("bad_input", "You cannot block yourself.");
  const both = [viewer.id, id];
  await db.transaction(async (tx) => {
    await lockUsers(tx, both);
    if ((await tx.$count(blocks, eq(blocks.userId, viewer.id))) >= mostBlocks) {
      throw new Refusal("forbidden", `You can block ${mostBlocks} players. Unblock one in the settings first.`);
    }
    await tx.insert(blocks).values({ userId: viewer.id, blockedId: id }).onConflictDoNothing();
    await tx
      .update(invitations)
      .set({ state: sql`case when ${invitations.fromId} = ${viewer.id} then 'withdrawn' else 'declined' end` })
      .where(and(eq(invitations.state, "open"), inArray(invitations.fromId, both), inArray(invitations.toId, both)));
  });
  for (const userId of both) bus.publish(`invitations:${userId}`);
}

export async function unblockPlayer({ db }: Runtime, viewer: Viewer, username: string): Promise<void> {
  const { id } = await requireMember(db, username);
  await db.delete(blocks).where(and(eq(blocks.userId, viewer.id), eq(blocks.blockedId, id)));
}

export async function listBlocked({ db }: Runtime, viewer: Viewer): Promise<string[]> {
  const rows = await db
    .select({ username: users.username })
    .from(blocks)
    .innerJoin(users, eq(users.id, blocks.blockedId))
    .where(eq(blocks.userId, viewer.id))
    .orderBy(sql`lower(${users.username})`);
  return rows.flatMap(({ username }) => username ?? []);
}

/** Gives, for each of these users, those of the others whom they have blocked. */
export async function blocksAmong(db: Database, userIds: string[]): Promise<(userId: string) => ReadonlySet<string>> {
  const rows = await db
    .select()
    .from(blocks)
    .where(and(inArray(blocks.userId, userIds), inArray(blocks.blockedId, userIds)));
  const blocked = new Map<string, Set<string>>();
  for (const { userId, blockedId } of rows)
    blocked.set(userId, (blocked.get(userId) ?? new Set<string>()).add(blockedId));
  return (userId) => blocked.get(userId) ?? new Set();
}

/** Whoever is blocked is not told so in as many words. */
export async function refuseIfBlocked(
  db: Database,
  viewerId: string,
  other: { id: string; name: string },
): Promise<void> {
  const blockedBy = await blocksAmong(db, [viewerId, other.id]);
  if (blockedBy(viewerId).has(other.id)) {
    throw new Refusal("forbidden", `You have blocked ${other.name}. Unblock them in the settings to play them.`);
  }
  if (blockedBy(other.id).has(viewerId))
    throw new Refusal("forbidden", `${other.name} is not available for a match with you.`);
}
