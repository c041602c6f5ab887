import { and, eq, gt, inArray } from "drizzle-orm";
import { ratings } from "@/db/schema/ratings";
import { users } from "@/db/schema/users";
import { botRules } from "@/engine/ladder";
import { pick, seededRandom } from "@/engine/random";
import { liveMatchId } from "@/server/core/matches/live-match";
import { findMember } from "@/server/core/users/find-member";
import { comeOnline } from "@/server/core/users/presence";
import type { Viewer } from "@/server/core/users/session";
import { createBot } from "@/server/features/bots/own-bots";
import { dayMs } from "@/server/runtime/calendar";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { demoNames } from "./names";
import { type DemoPlayer, playDemoMatch } from "./play-match";
import { ignoreRefusal, moveFor } from "./stand-in";

const skills = { ScatterGun: 0, DeepSonar: 1, RowByRow: 0.2, GridSweeper: 0.5, ParityHunter: 0.5 };
/** These can be played, and fire as the Captain does. */
const onlineNames = ["GridSweeper", "ParityHunter"];
const matchCount = 50;
const minuteMs = 60_000;

const onlineBotsOf = perRuntime((): Viewer[] => []);

/** Makes the bots, each for one of the demo's players, and fills their ladder if it is a day old. */
export async function startDemoBots(runtime: Runtime): Promise<void> {
  const { db, now } = runtime;
  const bots: DemoPlayer[] = [];
  for (const [index, [username, skill]] of Object.entries(skills).entries()) {
    const owner = await findMember(db, demoNames[index] ?? "");
    // A visitor may have deleted either, and a name is not given out twice.
    if (owner)
      await createBot(runtime, { id: owner.id, kind: "member", username: owner.username }, username).catch(
        ignoreRefusal,
      );
    const [bot] = await db
      .select()
      .from(users)
      .where(and(eq(users.username, username), eq(users.kind, "bot")));
    if (!bot || bot.bannedAt !== null) continue;
    const viewer = { id: bot.id, kind: "bot", username } as const;
    if (!(await liveMatchId(db, bot.id, "clocked"))) bots.push({ viewer, skill });
    if (onlineNames.includes(username)) {
      onlineBotsOf(runtime).push(viewer);
      await comeOnline(runtime, bot.id);
    }
  }

  const ids = bots.map(({ viewer }) => viewer.id);
  const isRecent = and(inArray(ratings.userId, ids), gt(ratings.playedAt, now() - dayMs));
  if (bots.length < 2 || (await db.$count(ratings, isRecent)) > 0) return;
  const random = seededRandom(1);
  for (let left = matchCount; left > 0; left -= 1) {
    const one = pick(bots, random);
    const other = pick(
      bots.filter((bot) => bot !== one),
      random,
    );
    await playDemoMatch(
      runtime,
      { sides: [one, other], rules: botRules, endedAt: now() - left * 10 * minuteMs },
      random,
    );
  }
}

/** No program runs beside the demo, so the site itself plays for its online bots. */
export async function moveDemoBots(runtime: Runtime): Promise<void> {
  for (const bot of onlineBotsOf(runtime)) await moveFor(runtime, bot).catch(ignoreRefusal);
}
