import { annul } from "@/engine/rules/match";
import type { Runtime } from "@/server/runtime/runtime";
import { changeMatch } from "./change-match";
import type { StoredMatch } from "./stored-match";

/** Calls a match off in any phase. It is unrated and counts against neither player. One that has ended stays as it is. */
export function annulMatch(runtime: Runtime, id: string): Promise<StoredMatch> {
  return changeMatch(runtime, id, ({ match }) => annul(match));
}
