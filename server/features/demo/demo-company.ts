// Members who are always here, so that the demo has somebody to invite and a live match to watch.

import { usualRules } from "@/engine/rules/rule-set";
import { liveMatchId } from "@/server/core/matches/live-match";
import { findMember } from "@/server/core/users/find-member";
import { comeOnline } from "@/server/core/users/presence";
import type { Viewer } from "@/server/core/users/session";
import { invite } from "@/server/features/invitations/invite";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { demoHost } from "./names";
import { ignoreRefusal, moveFor } from "./stand-in";

const pair = ["MistyOtter", "LuckyOtter"];
/** Slow, so that their matches do not crowd the others out of the lists. */
const pairMovesEveryMs = 5000;

const companyOf = perRuntime(() => ({ players: new Map<string, Viewer>(), pairMovedAt: 0 }));

export async function startDemoCompany(runtime: Runtime): Promise<void> {
  for (const name of [demoHost, ...pair]) {
    // A visitor, who is staff, may have banned any of them.
    const member = await findMember(runtime.db, name);
    if (!member || member.bannedAt !== null) continue;
    companyOf(runtime).players.set(name, { id: member.id, kind: "member", username: member.username });
    await comeOnline(runtime, member.id);
  }
}

/** One accepts any invitation. The other two play each other, unranked. */
export async function moveDemoCompany(runtime: Runtime): Promise<void> {
  const company = companyOf(runtime);
  const [inviter, invitee] = pair.map((name) => company.players.get(name));
  const isPairsTurn = runtime.now() - company.pairMovedAt >= pairMovesEveryMs;
  if (isPairsTurn) company.pairMovedAt = runtime.now();
  if (isPairsTurn && inviter && invitee?.username && !(await liveMatchId(runtime.db, inviter.id, "clocked")))
    await invite(runtime, inviter, { to: invitee.username, rules: usualRules, ranked: false, clock: "relaxed" }).catch(
      ignoreRefusal,
    );

  for (const [name, player] of company.players)
    if (name === demoHost || isPairsTurn) await moveFor(runtime, player).catch(ignoreRefusal);
}
