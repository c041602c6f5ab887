import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { WebSocket } from "ws";
import { freePort } from "@/db/testing/throwaway-postgres";
import { type Seat, seats } from "@/engine/rules/seat";
import type { PeerState } from "../peer/server";
import { startPostgres, startProgram } from "../rig/app";
import { scriptOf } from "../rig/scripts";
import type { Meter, Watched } from "./meter";

type Update = { G: PeerState; ctx: { phase: string; currentPlayer: string; gameover?: object }; _stateID: number };

const namespace = "/battleship,";

/** boardgame.io, with that many matches being played at all times. */
export async function startPeer(store: "postgres" | "memory", matches: number, meter: Meter): Promise<Watched> {
  if (!existsSync("bench/peer/node_modules"))
    execFileSync("npm", ["ci", "--ignore-scripts", "--no-audit"], { cwd: "bench/peer" });
  const postgres = store === "postgres" ? await startPostgres() : null;
  const port = await freePort();
  const server = await startProgram(
    [join(import.meta.dirname, "peer.mjs"), String(port), postgres ? `${postgres.url}/postgres` : ""],
    {},
  );
  for (let table = 0; table < matches; table += 1) keepPlaying(`127.0.0.1:${port}`, meter).catch(meter.fail);
  return { node: server.pid(), postgres: postgres?.pid() ?? null };
}

async function keepPlaying(host: string, meter: Meter): Promise<void> {
  async function post(path: string, body: object): Promise<Record<string, string>> {
    const options = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    return (await fetch(`http://${host}/games/battleship/${path}`, options)).json();
  }
  while (!meter.isOver) {
    const { matchID = "" } = await post("create", { numPlayers: 2 });
    const keys: string[] = [];
    for (const seat of seats)
      keys.push(
        (await post(`${matchID}/join`, { playerID: String(seat), playerName: `player${seat}` })).playerCredentials ??
          "",
      );
    await Promise.all(seats.map((seat) => playSeat(host, { matchID, seat, credentials: keys[seat] ?? "" }, meter)));
  }
}

/** It speaks socket.io by hand, as the other client speaks tRPC, so that neither load costs more than its frames. */
function playSeat(
  host: string,
  { matchID, seat, credentials }: { matchID: string; seat: Seat; credentials: string },
  meter: Meter,
): Promise<void> {
  const script = scriptOf(matchID);
  const playerID = String(seat);
  const socket = new WebSocket(`ws://${host}/socket.io/?EIO=4&transport=websocket`);
  const emit = (...event: unknown[]): void => socket.send(`42${namespace}${JSON.stringify(event)}`);
  const move = (type: string, argument: unknown, stateId: number): void =>
    emit(
      "update",
      { type: "MAKE_MOVE", payload: { type, args: [argument], playerID, credentials } },
      stateId,
      matchID,
      playerID,
    );

  function onUpdate({ G, ctx, _stateID }: Update): void {
    const index = G.shots[0].length + G.shots[1].length;
    if (index > 0 && script.shots[index - 1]?.seat !== seat) meter.heard(matchID);
    if (ctx.gameover) socket.close();
    else if (ctx.phase === "battle" && ctx.currentPlayer === playerID)
      meter.fireInTime(matchID, () => move("fire", script.shots[index]?.cell, _stateID));
  }

  socket.on("message", (bytes) => {
    const text = String(bytes);
    if (text === "2") socket.send("3");
    else if (text.startsWith("0")) socket.send(`40${namespace}`);
    else if (text.startsWith("40")) emit("sync", matchID, playerID, credentials, 2);
    else if (text.startsWith("42")) {
      const [event, , data] = JSON.parse(text.slice(2 + namespace.length));
      if (event === "sync") move("place", script.fleets[seat], data.state._stateID);
      if (event === "update") onUpdate(data);
    }
  });
  return new Promise((resolve, reject) => socket.on("close", () => resolve()).on("error", reject));
}
