import type { Phrase } from "@/engine/phrases";
import { opponentOf } from "@/engine/rules/seat";
import { loadMatch } from "@/server/core/matches/load-match";
import { matchRefusals } from "@/server/core/matches/refusals";
import { seatOf, userIdsOf } from "@/server/core/matches/stored-match";
import { cachedSiteSettings } from "@/server/core/site/settings";
import { blocksAmong } from "@/server/core/users/blocks";
import type { Viewer } from "@/server/core/users/session";
import { countAgainstLimit, type Limit } from "@/server/runtime/limits";
import type { Runtime } from "@/server/runtime/runtime";
import { chatRefusals } from "./refusals";

const phraseLimit: Limit = {
  name: "phrase",
  points: 1,
  seconds: 3,
  isShared: true,
  refusal: chatRefusals.phrasesTooOften,
};
/** Time enough to read the result and say "Good game". */
const afterEndMs = 10 * 60_000;

/** It reaches the two players' open pages, and is kept nowhere. */
export async function say(
  runtime: Runtime,
  viewer: Viewer,
  { id, phrase }: { id: string; phrase: Phrase },
): Promise<void> {
  const stored = await loadMatch(runtime, id);
  const seat = seatOf(stored, viewer.id);
  if (seat === null) throw matchRefusals.notPlaying();
  if (!(await cachedSiteSettings(runtime)).chat) throw chatRefusals.chatOff();
  if (stored.endedAt !== null && runtime.now() > stored.endedAt + afterEndMs) throw chatRefusals.chatOver();

  const userIds = userIdsOf(stored);
  const blockedBy = await blocksAmong(runtime.db, userIds);
  const isPerson = ["member", "guest"].includes(stored.holders[opponentOf(seat)].kind);
  // Whoever is blocked is not told so in as many words.
  if (!isPerson || userIds.some((userId) => blockedBy(userId).size > 0)) throw chatRefusals.chatUnavailable();

  await countAgainstLimit(runtime, phraseLimit, viewer.id);
  runtime.bus.publish(`match:${id}`, { type: "chat", seat, phrase });
}
