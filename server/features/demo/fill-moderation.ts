import { eq } from "drizzle-orm";
import { users } from "@/db/schema/users";
import { findMember, requireMember } from "@/server/core/users/find-member";
import { changeSettings } from "@/server/features/moderation/change-settings";
import { giveRole, setOffLadders, warn } from "@/server/features/moderation/player-actions";
import { isLogEmpty } from "@/server/features/moderation/read-log";
import { createReport, type NewReport } from "@/server/features/moderation/reports";
import { lastResult } from "@/server/features/replays/list-replays";
import type { Runtime } from "@/server/runtime/runtime";
import { demoVisitor } from "./names";

const complaints: [author: string, NewReport][] = [
  [
    "MistyHeron",
    { username: "RustyPuffin", kind: "stalling", text: "Waits until the last second on every shot once behind." },
  ],
  ["LuckyNarwhal", { username: "RustyPuffin", kind: "stalling", text: "Let the clock run out instead of resigning." }],
  [
    "BoldHeron",
    { username: "SilentNarwhal", kind: "cheating", text: "Found my destroyer with two shots. Could be luck." },
  ],
];

const houseRules = `Play your own shots: no solver during a ranked match.
Resign a lost match, and do not let the clock run out.
Choose a name that you could say aloud in a classroom.`;

/** The demo's account is an admin, with something on each staff page. */
export async function fillModeration(runtime: Runtime): Promise<void> {
  const { db } = runtime;
  const isFirstTime = await isLogEmpty(runtime);
  const admin = await findMember(db, demoVisitor);
  if (!admin) return;
  // Not as an action, whose notice would stand between a visitor and the lobby.
  await db.update(users).set({ role: "admin" }).where(eq(users.id, admin.id));
  if (!isFirstTime) return;

  const by = { id: admin.id, role: "admin" } as const;
  const idOf = async (name: string): Promise<string> => (await requireMember(db, name)).id;
  await changeSettings(
    runtime,
    { by, why: null },
    { houseRules, contact: "Nobody runs this demo. On a real site, its host says here how to reach them." },
  );
  await giveRole(runtime, { by, why: "Runs the Tuesday club" }, await idOf("SaltyHeron"), "moderator");
  await warn(runtime, { by, why: "Please resign when a match is lost." }, await idOf("RustyPuffin"));
  await setOffLadders(runtime, { by, why: "Lost on purpose to a second account" }, await idOf("DriftingOtter"), true);
  for (const [author, report] of complaints) {
    const about = await lastResult(runtime, { id: await idOf(report.username ?? ""), kind: "member", username: null });
    await createReport(
      runtime,
      { id: await idOf(author), kind: "member", username: author },
      { ...report, matchId: about?.id },
    );
  }
}
