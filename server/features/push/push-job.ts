import { and, eq, inArray } from "drizzle-orm";
import { generateRequestDetails } from "web-push";
import { notices } from "@/db/schema/inbox";
import { pushSubscriptions } from "@/db/schema/push";
import { users } from "@/db/schema/users";
import { readNotices } from "@/server/core/inbox/read-inbox";
import { onlineAmong } from "@/server/core/users/presence";
import { dayMs } from "@/server/runtime/calendar";
import { type Job, scheduleJob } from "@/server/runtime/jobs";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction, type Transaction } from "@/server/runtime/transaction";
import { siteKeys } from "./keys";
import { isPushService } from "./push-services";

type Send = { noticeId: string; endpoint: string };

/** A notice older than this is not sent, and a push service keeps one this long for a phone that is off. */
const worthSendingMs = dayMs;

/** One job for each browser of each user who is told. */
export async function schedulePushes(
  runtime: Runtime,
  tx: Transaction,
  written: readonly { id: string; userId: string }[],
): Promise<void> {
  const browsers = await tx
    .select()
    .from(pushSubscriptions)
    .where(
      inArray(
        pushSubscriptions.userId,
        written.map(({ userId }) => userId),
      ),
    );
  for (const { userId, endpoint } of browsers) {
    for (const { id } of written.filter((notice) => notice.userId === userId)) {
      await scheduleJob(runtime, tx, pushJob, { key: `${id} ${endpoint}`, input: { noticeId: id, endpoint } });
    }
  }
}

export const pushJob: Job<Send> = {
  kind: "push",
  timeLimitMs: 20_000,
  mostTries: 8,
  atOnce: 8,
  async run(runtime, { key, input, signal }) {
    const request = await requestFor(runtime, input);
    if (!request) return;
    const response = await fetch(input.endpoint, { ...request, redirect: "manual", signal });
    await response.body?.cancel();
    const { ok, status, headers } = response;
    if (ok) return;
    if (status === 404 || status === 410) {
      await runtime.db.delete(pushSubscriptions).where(eq(pushSubscriptions.endpoint, input.endpoint));
    } else if (status !== 429 && status < 500) {
      runtime.log.warn({ status, service: new URL(input.endpoint).host }, "A push service refused a notification");
    } else {
      const dueAt = retryTime(headers.get("retry-after"), runtime.now());
      if (dueAt === null) throw new Error(`The push service answered ${status}.`);
      await inTransaction(runtime, (tx) => scheduleJob(runtime, tx, pushJob, { key, input, dueAt }));
    }
  },
};

/** Null when there is no longer anything to send, or anyone to send it to. */
async function requestFor(runtime: Runtime, { noticeId, endpoint }: Send): Promise<RequestInit | null> {
  const { db, config, now } = runtime;
  const [notice] = await readNotices(db, eq(notices.id, noticeId));
  const [browser] = await db
    .select({ userId: users.id, p256dh: pushSubscriptions.p256dh, auth: pushSubscriptions.auth })
    .from(pushSubscriptions)
    .innerJoin(
      users,
      and(eq(users.id, pushSubscriptions.userId), eq(users.sessionVersion, pushSubscriptions.sessionVersion)),
    )
    .innerJoin(notices, and(eq(notices.userId, users.id), eq(notices.id, noticeId)))
    .where(eq(pushSubscriptions.endpoint, endpoint));
  if (!notice || notice.isRead || now() - Date.parse(notice.at) > worthSendingMs) return null;
  if (!browser || !isPushService(config, endpoint) || (await onlineAmong(runtime, [browser.userId])).length > 0)
    return null;

  // Push services want a way to reach the sender, and take only an https or a mailto address.
  const subject = config.publicUrl?.protocol === "https:" ? config.publicUrl.origin : "mailto:flotilla@example.org";
  const { method, headers, body } = generateRequestDetails(
    { endpoint, keys: browser },
    JSON.stringify({ text: notice.text, path: notice.path }),
    { vapidDetails: { subject, ...(await siteKeys(runtime)) }, TTL: worthSendingMs / 1000 },
  );
  return { method, headers, body };
}

/** `Retry-After` is a number of seconds, or a date. The wait is kept between a second and the notice's life. */
function retryTime(header: string | null, now: number): number | null {
  if (header === null) return null;
  const asked = /^\d+$/.test(header) ? now + Number(header) * 1000 : Date.parse(header);
  return Number.isNaN(asked) ? null : Math.min(Math.max(asked, now + 1000), now + worthSendingMs);
}
