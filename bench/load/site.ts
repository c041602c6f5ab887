import type { Database } from "@/db/connection";
import { connectAlone } from "@/db/postgres";
import type { LobbyStatus, MatchMessage } from "@/server/site/api-types";
import { type App, startApp, startPostgres } from "../rig/app";
import { atExit } from "../rig/clean-up";
import { type Link, openLink } from "../rig/link";
import { addMembers } from "../rig/members";
import { scriptOf } from "../rig/scripts";
import type { Meter, Watched } from "./meter";

export type Site = { app: App; url: string; db: Database; watched: Watched; cookies: string[] };

/** Once Next has rendered a page, it tracks every promise in the process, and a real site pays for that. */
export async function startWarmApp(databaseUrl: string): Promise<App> {
  const app = await startApp({ DATABASE_URL: databaseUrl });
  await (await fetch(app.origin)).text();
  return app;
}

/** `via` may put something between the app and Postgres. */
export async function startSite(players: number, via = async (url: string): Promise<string> => url): Promise<Site> {
  const postgres = await startPostgres();
  const url = `${postgres.url}/postgres`;
  const app = await startWarmApp(await via(url));
  const { db, close } = await connectAlone(url);
  atExit(close);
  return {
    app,
    url,
    db,
    watched: { node: app.pid(), postgres: postgres.pid() },
    cookies: await addMembers(db, players),
  };
}

/** A socket with the subscriptions that every signed-in tab has. `onMatch` is called once for each match. */
export async function openTab(
  origin: string,
  cookie: string,
  meter: Meter,
  onMatch: (link: Link, id: string) => void,
): Promise<Link> {
  const link = await openLink(origin, cookie);
  let lastId = "";
  await new Promise<void>((resolve) => {
    for (const area of ["invitation", "inbox"] as const) link.watch(area, undefined, () => false).catch(meter.fail);
    link
      .watch<LobbyStatus>("lobby", undefined, (status) => {
        resolve();
        if (status.state === "playing" && status.matchId !== lastId) onMatch(link, status.matchId);
        if (status.state === "playing") lastId = status.matchId;
        return false;
      })
      .catch(meter.fail);
  });
  return link;
}

export function joinLobby(link: Link): Promise<unknown> {
  return link.call("lobby", "join", { rules: ["classic"] });
}

/** Against the computer, a player fires at the script's cells all the same. */
export async function playMatch(link: Link, id: string, meter: Meter): Promise<void> {
  const script = scriptOf(id);
  let you = 0;
  let fired = -1;
  let hasPlaced = false;
  let isAgainstPerson = true;

  function onTurn(turn: number | null, index: number): void {
    if (turn !== you || index <= fired) return;
    fired = index;
    const cell = script.shots[index]?.cell;
    const send = (): unknown =>
      (cell ? link.call("match", "fire", { id, cell, index }) : link.call("match", "resign", { id })).catch(meter.fail);
    meter.fireInTime(id, send);
  }

  await link.watch<MatchMessage>("match", { id }, (message) => {
    if (message.type === "shot") {
      if (message.shot.seat !== you && isAgainstPerson) meter.heard(id);
      onTurn(message.turn, message.index + 1);
    }
    if (message.type !== "view") return false;
    const { view } = message;
    const seat = view.you ?? 0;
    you = seat;
    isAgainstPerson = view.players.every(({ kind }) => kind !== "computer");
    if (view.phase === "placing" && !hasPlaced) {
      hasPlaced = true;
      link.call("match", "place", { id, fleet: script.fleets[seat] }).catch(meter.fail);
    }
    onTurn(view.turn, view.shots.length);
    return view.endedAt !== null;
  });
  if (you === 0) meter.finished.push(id);
}

/** Each plays ranked match after ranked match, found in the lobby. */
export async function startPlayers(origin: string, cookies: readonly string[], meter: Meter): Promise<void> {
  const playOn = (link: Link, id: string): unknown =>
    playMatch(link, id, meter)
      .then(() => joinLobby(link))
      .catch(meter.fail);
  const links: Link[] = [];
  for (const cookie of cookies) links.push(await openTab(origin, cookie, meter, playOn));
  await Promise.all(links.map(joinLobby));
}
