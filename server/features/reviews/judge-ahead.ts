// A shot is judged only by the shots before it, which every spectator has seen. So it can be judged while the match is
// still on, and the review is ready soon after the end. Nothing of it leaves the server before then.

import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { hasPar } from "@/engine/ledger/has-par";
import type { JudgedShot } from "@/engine/review/judge-shot";
import type { Cell } from "@/engine/rules/cell";
import { makePlacementText } from "@/engine/rules/placement";
import type { Position } from "@/engine/rules/position";
import { sendPosition } from "@/engine/rules/position";
import { shotsBy } from "@/engine/rules/shot";
import type { StoredMatch } from "@/server/core/matches/stored-match";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { priorities } from "@/server/runtime/tasks";
import { judgeShotTask } from "./tasks";

/** A busy site has no idle time to speak of, and the shots of only a few matches would be kept long enough. */
const mostMatches = 4;
const mostWaiting = 100;
/** A match that has had no shot for this long gives up its place. */
const quietMs = 60_000;

const stateOf = perRuntime(() => ({
  judged: new LRUCache<string, JudgedShot>({ max: 2000 }),
  /** By match: how many of its shots have been taken up, and when. */
  followed: new Map<string, { shots: number; at: number }>(),
  oneAtATime: pLimit(1),
}));

function keyOf({ rules, shots }: Position, cell: Cell): string {
  return `${rules.name} ${shots.map((shot) => shot.cell + (shot.sunk ? makePlacementText(shot.sunk) : shot.result))} ${cell}`;
}

export function judgedAhead(runtime: Runtime, position: Position, cell: Cell): JudgedShot | undefined {
  return stateOf(runtime).judged.get(keyOf(position, cell));
}

/** For each change to a match. */
export function judgeAhead(runtime: Runtime, { id, match, holders, endedAt }: StoredMatch): void {
  if (!runtime.config.reviewsWhenIdle || holders.every(({ kind }) => kind === "bot")) return;
  if (!hasPar(match.terms.rules)) return;
  const { followed, oneAtATime, judged } = stateOf(runtime);
  if (endedAt !== null) return void followed.delete(id);
  const now = runtime.now();
  for (const [otherId, { at }] of followed) if (now - at > quietMs) followed.delete(otherId);
  if ((!followed.has(id) && followed.size >= mostMatches) || oneAtATime.pendingCount >= mostWaiting) return;

  const from = followed.get(id)?.shots ?? 0;
  followed.set(id, { shots: match.shots.length, at: now });
  for (const [place, { seat, cell }] of match.shots.slice(from).entries()) {
    const position = { rules: match.terms.rules, shots: shotsBy(seat, match.shots.slice(0, from + place)) };
    // Whatever fails here is done by the review itself, which reports it.
    oneAtATime(async () => {
      if (!followed.has(id) || judged.has(keyOf(position, cell))) return;
      judged.set(
        keyOf(position, cell),
        await runtime.workers.run(
          judgeShotTask,
          { position: sendPosition(position), cell, isHurried: false },
          { priority: priorities.idle },
        ),
      );
    }).catch(() => {});
  }
}
