import { setTimeout as sleep } from "node:timers/promises";
import { Failure, type Link, openLink } from "@/bench/rig/link";
import { pick, type Random } from "@/engine/random";
import type { Shot } from "@/engine/rules/shot";

/** What the players were told, to be held against the database afterwards. */
export type Ledger = {
  acknowledged: Map<string, Map<number, Shot>>;
  hunted: { id: string; index: number; shot: Shot }[];
  ended: Set<string>;
  tournaments: string[];
};

export type Arena = {
  origins: readonly string[];
  links: Set<Link>;
  ledger: Ledger;
  isMidTournament: boolean;
  /** Set while players take a person's time over each shot. Otherwise they fire as fast as they can. */
  isLeisurely: boolean;
  isOver(): boolean;
};

/** What a command may fairly be refused with when it was sent twice, or the match moved on meanwhile. */
const overtaken = ["wrong_phase", "stale", "already_placed", "already_playing"];

export function unlessOvertaken(error: unknown): void {
  if (!(error instanceof Failure && overtaken.includes(error.reason ?? ""))) throw error;
}

/** Does the work over a socket to any process that will have it, and starts it again if that fails. */
export async function throughAnyProcess<Value>(
  arena: Arena,
  cookie: string,
  random: Random,
  work: (link: Link) => Promise<Value>,
): Promise<Value> {
  for (;;) {
    let link: Link | undefined;
    try {
      link = await openLink(pick(arena.origins, random), cookie);
      arena.links.add(link);
      return await work(link);
    } catch (error) {
      if (!(error instanceof Failure) || error.reason) throw error;
      await sleep(200);
    } finally {
      link?.cut();
      if (link) arena.links.delete(link);
    }
  }
}

export async function takeAim({ isLeisurely }: Arena): Promise<void> {
  if (isLeisurely) await sleep(1000);
}
