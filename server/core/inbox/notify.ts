import { and, inArray, sql } from "drizzle-orm";
import { notices } from "@/db/schema/inbox";
import { defineHook, runHook } from "@/server/runtime/hooks";
import { newId } from "@/server/runtime/id";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import type { NoticeContent } from "./kinds";

export type NewNotice = NoticeContent & {
  userId: string;
  aboutId?: string;
  path: string;
  /** The path unless it is given, so the inbox has one line for each page: the latest. */
  topic?: string;
  /** For news that is of no use after this time. Until then it is worth waking a phone for. */
  urgentUntil?: number;
};

export type WrittenNotice = { id: string; userId: string; urgentUntil?: number };

/** Runs in the transaction that writes the notices. */
export const noticesWritten =
  defineHook<(runtime: Runtime, tx: Transaction, written: readonly WrittenNotice[]) => Promise<void>>();

/** Puts notices in their users' inboxes. Call it in the transaction that causes them. */
export async function notify(runtime: Runtime, tx: Transaction, told: readonly NewNotice[]): Promise<void> {
  if (told.length === 0) return;
  const createdAt = runtime.now();
  const rows = told.map(({ topic, ...notice }) => ({
    ...notice,
    id: newId(),
    topic: topic ?? notice.path,
    isRead: false,
    createdAt,
  }));
  await tx
    .insert(notices)
    .values(rows)
    .onConflictDoUpdate({
      target: [notices.userId, notices.topic],
      set: {
        id: sql`excluded.id`,
        kind: sql`excluded.kind`,
        params: sql`excluded.params`,
        aboutId: sql`excluded.about_id`,
        path: sql`excluded.path`,
        isRead: false,
        createdAt,
      },
    });
  await runHook(noticesWritten, runtime, tx, rows);
  for (const { userId } of rows) tx.afterCommit(() => announceInbox(runtime, userId));
}

/** Takes back these users' notices that lead to these pages, once what they say is no longer true. */
export async function retractNotices(
  runtime: Runtime,
  tx: Transaction,
  userIds: string[],
  paths: string[],
): Promise<void> {
  if (userIds.length === 0) return;
  const retracted = await tx
    .delete(notices)
    .where(and(inArray(notices.userId, userIds), inArray(notices.path, paths)))
    .returning({ userId: notices.userId });
  for (const { userId } of retracted) tx.afterCommit(() => announceInbox(runtime, userId));
}

export function announceInbox({ bus }: Runtime, userId: string): void {
  bus.publish(`inbox:${userId}`);
}
