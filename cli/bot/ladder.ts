import { setTimeout as sleep } from "node:timers/promises";
import { botRules } from "@/engine/ladder";
import type { LobbyStatus } from "@/server/site/api-types";
import type { Bell } from "./bell";
import { refusalIn, type Site, withoutWaiting } from "./connect";

/** Where a bot's matches come from. */
export type Venue = {
  /** Called whenever the bot is in no match. False once there will be no more. */
  lookForMatch(status: LobbyStatus): Promise<boolean>;
};

/** It keeps two quick bots within the site's limit on messages. */
const restMs = 1000;
const refusedForMs = 30_000;

/** Whoever has invited the bot comes first, and then the bots' ladder. */
export function ladder(site: Site, bell: Bell): Venue {
  let invitationIds: string[] = [];
  let refusedAt = Number.NEGATIVE_INFINITY;
  let isRefused = false;
  site.invitation.watch.subscribe(undefined, {
    onData(offers) {
      invitationIds = offers.filter(({ role, state }) => role === "invitee" && state === "open").map(({ id }) => id);
      bell.ring();
    },
  });

  async function search(): Promise<void> {
    try {
      await site.lobby.join.mutate({ rules: [botRules], newOpponent: true }, withoutWaiting);
      isRefused = false;
    } catch (error) {
      const refusal = refusalIn(error);
      if (!refusal) throw error;
      if (refusal.reason === "already_playing") return;
      if (!isRefused) console.log(`${refusal.message} Waiting, and open to invitations.`);
      [isRefused, refusedAt] = [true, Date.now()];
    }
  }

  return {
    async lookForMatch({ state }) {
      for (const id of invitationIds.toReversed()) {
        // One whose maker is in another match stays open, and is tried again later.
        if (await site.invitation.accept.mutate({ id }).catch(() => null)) return true;
      }
      if (state === "idle" && Date.now() - refusedAt >= refusedForMs) await sleep(restMs).then(search);
      return true;
    },
  };
}
