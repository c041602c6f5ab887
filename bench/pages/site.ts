import { createHash } from "node:crypto";
import type { Database } from "@/db/connection";
import { connectAlone } from "@/db/postgres";
import { startApp, startPostgres } from "../rig/app";
import { atExit } from "../rig/clean-up";
import { fill } from "./fill";
import { fillPuzzles } from "./fill-puzzles";

export type FilledSite = { origin: string; db: Database; players: number; matches: number };

export async function startFilledSite(players: number): Promise<FilledSite> {
  const url = `${(await startPostgres()).url}/postgres`;
  const { origin } = await startApp({ DATABASE_URL: url, FLOTILLA_BOT_PAUSE_MS: "0" });
  const { db, close } = await connectAlone(url);
  atExit(close);
  const matches = 10 * players;
  console.error(`Filling a database with ${players} players and ${matches} matches…`);
  await fill(db, players, matches);
  await fillPuzzles(db, players);
  return { origin, db, players, matches };
}

const md5 = (text: string): string => createHash("md5").update(text).digest("hex");

/** The ids that `fill` gives. */
export function matchId(number: number): string {
  return md5(`match${number}`).slice(0, 12);
}

export function userId(number: number): string {
  return md5(`user${number}`).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
