import type { Phrase } from "@/engine/chat/phrases";
import { chatAfterEndMs } from "@/engine/chat/phrases";
import { opponentOf } from "@/engine/rules/seat";
import { notify } from "@/server/core/inbox/notify";
import { loadMatch } from "@/server/core/matches/load-match";
import { matchRefusals } from "@/server/core/matches/refusals";
import { seatOf, userIdsOf } from "@/server/core/matches/stored-match";
import { cachedSiteSettings } from "@/server/core/site/settings";
import { hasBlockAmong } from "@/server/core/users/blocks";
import type { Viewer } from "@/server/core/users/session";
import { countAgainstLimit, type Limit } from "@/server/runtime/limits";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction } from "@/server/runtime/transaction";
import { chatNotices } from "./notices";
import { chatRefusals } from "./refusals";

const phraseLimit: Limit = {
  name: "phrase",
  points: 1,
  seconds: 3,
  isShared: true,
  refusal: chatRefusals.phrasesTooOften,
};
/** Each of these goes to an inbox, and may wake a phone. */
const noteLimit: Limit = { ...phraseLimit, name: "phraseAfterHunts", points: 3, seconds: 24 * 60 * 60 };

/**
 * It reaches the two players' open pages, and is kept nowhere. The players of an anytime match are seldom there
 * together, so after its result the latest phrase also waits in the other's inbox.
 */
export async function say(
  runtime: Runtime,
  viewer: Viewer,
  { id, phrase }: { id: string; phrase: Phrase },
): Promise<void> {
  const stored = await loadMatch(runtime, id);
  const seat = seatOf(stored, viewer.id);
  if (seat === null) throw matchRefusals.notPlaying();
  if (!(await cachedSiteSettings(runtime)).chat) throw chatRefusals.chatOff();
  const isAfterHunts = stored.match.phase === "finished" && stored.match.hunts !== undefined;
  const lastsMs = chatAfterEndMs[isAfterHunts ? "anytime" : "live"];
  if (stored.endedAt !== null && runtime.now() > stored.endedAt + lastsMs) throw chatRefusals.chatOver();

  const isPerson = ["member", "guest"].includes(stored.holders[opponentOf(seat)].kind);
  // Whoever is blocked is not told so in as many words.
  if (!isPerson || (await hasBlockAmong(runtime.db, userIdsOf(stored)))) throw chatRefusals.chatUnavailable();

  await countAgainstLimit(runtime, phraseLimit, viewer.id);
  if (isAfterHunts) {
    await countAgainstLimit(runtime, noteLimit, `${viewer.id} ${id}`);
    const place = {
      userId: stored.holders[opponentOf(seat)].id,
      aboutId: viewer.id,
      path: `/match/${id}`,
      topic: `chat ${id}`,
    };
    await inTransaction(runtime, (tx) =>
      notify(runtime, tx, [{ ...place, ...chatNotices.phraseAfterHunts({ phrase }) }]),
    );
  }
  runtime.bus.publish(`match:${id}`, { type: "chat", seat, phrase });
}
