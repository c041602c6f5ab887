import type { Bell } from "./bell";
import type { Site } from "./connect";
import type { Venue } from "./ladder";

/** Joins it, or throws the site's refusal. Its matches then come by themselves. */
export async function tournament(site: Site, bell: Bell, id: string, botId: string): Promise<Venue> {
  const { name } = await site.tournament.join.mutate({ id });
  console.log(`Joined ${name}.`);
  site.tournament.watch.subscribe({ id }, { onData: bell.ring });
  return {
    async lookForMatch() {
      const { state, standings } = await site.tournament.get.query({ id });
      const own = standings.find(({ playerId }) => playerId === botId);
      if (state === "cancelled") console.log(`${name} was cancelled.`);
      if (state === "finished")
        console.log(`${name} has finished${own ? `: rank ${own.rank} of ${standings.length}` : ""}.`);
      // Whoever misses a match, as in an outage, is paused until they join again. A bot that was removed is refused.
      if (state === "running" && own?.active === false) await site.tournament.join.mutate({ id }).catch(() => {});
      return state === "open" || state === "running";
    },
  };
}
