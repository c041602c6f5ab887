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
const waitingForAnother =
  "Waiting for another bot to come online: a second one of yours will do. Meanwhile, people can play it at /bots.";

/** Whoever has invited the bot comes first, and then the bots' ladder. */
export function ladder(site: Site, bell: Bell, username: string): Venue {
  let invitationIds: string[] = [];
  let refusedAt = Number.NEGATIVE_INFINITY;
  let isRefused = false;
  let isAlone = false;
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

  /** Without this, a site's first bot would seem to be broken. */
  async function tellIfAlone(): Promise<void> {
    const wasAlone = isAlone;
    isAlone = (await site.bot.online.query()).every((bot) => bot.username === username);
    if (isAlone && !wasAlone) console.log(waitingForAnother);
  }

  return {
    async lookForMatch({ state }) {
      for (const id of invitationIds.toReversed()) {
        // One whose maker is in another match stays open, and is tried again later.
        if (await site.invitation.accept.mutate({ id }).catch(() => null)) return true;
      }
      if (state === "idle" && Date.now() - refusedAt >= refusedForMs) await sleep(restMs).then(search);
      if (state === "searching") await tellIfAlone();
      return true;
    },
  };
}
