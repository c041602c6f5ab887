import { listFollowed, setFollow } from "@/server/features/people/follows";
import { listPeople } from "@/server/features/people/list-people";
import { setBookmark } from "@/server/features/replays/bookmarks";
import { findReplays } from "@/server/features/replays/find-replays";
import type { Runtime } from "@/server/runtime/runtime";
import { demoHost, demoVisitor } from "./names";
import type { DemoPlayer } from "./play-match";

const followed = 3;
const bookmarked = 4;

/** Has the visitor follow a few players and bookmark a few matches, unless they follow someone already. */
export async function fillPeople(runtime: Runtime, players: readonly DemoPlayer[]): Promise<void> {
  const viewer = players.find((player) => player.viewer.username === demoVisitor)?.viewer;
  if (!viewer || (await listFollowed(runtime, viewer.id)).length > 0) return;
  const rivals = (await listPeople(runtime, viewer)).sort(
    (one, other) => other.wins + other.losses - one.wins - one.losses,
  );
  const host = players.flatMap((player) => (player.viewer.username === demoHost ? demoHost : []));
  for (const username of [...host, ...rivals.slice(0, followed).map((rival) => rival.username)])
    await setFollow(runtime, viewer, { username, on: true });
  const { rows } = await findReplays(runtime, viewer, { order: "rating", result: "sinking", limit: bookmarked });
  for (const { id } of rows) await setBookmark(runtime, viewer, { id, on: true });
}
