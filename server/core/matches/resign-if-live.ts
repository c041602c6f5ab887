import { isRunning, resign } from "@/engine/rules/match";
import { unwrap } from "@/engine/rules/result";
import type { Runtime } from "@/server/runtime/runtime";
import { changeMatch } from "./change-match";
import { seatOf } from "./stored-match";

/** Resigns for a user, to make room for another match. It is no fault if the match has just ended or changed hands. */
export async function resignIfLive(runtime: Runtime, userId: string, id: string): Promise<void> {
  await changeMatch(runtime, id, (stored) => {
    const seat = seatOf(stored, userId);
    return seat !== null && isRunning(stored.match) ? unwrap(resign(stored.match, seat)) : stored.match;
  });
}
