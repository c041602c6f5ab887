import type { Match } from "@/engine/rules/match";
import { replayRefusals } from "./refusals";

export function refuseUnlessFinished(match: Match): asserts match is Match & { phase: "finished" } {
  if (match.phase === "aborted") throw replayRefusals.matchCalledOff();
  if (match.phase !== "finished") throw replayRefusals.matchUnfinished();
}
