// Classic Battleship on boardgame.io, as its guide to secret state advises: a `playerView`, moves that run on the
// server only, a redacted placement, and no undo. The rules are Flotilla's own engine, so only the servers differ.

import { createRequire } from "node:module";
import { resolve } from "node:path";
import { largestBoard, parseCell } from "@/engine/rules/cell";
import { validateFleet } from "@/engine/rules/fleet";
import type { Placement } from "@/engine/rules/placement";
import { presets } from "@/engine/rules/rule-set";
import { type Report, reportShot, sinksFleet } from "@/engine/rules/shot";

type Id = "0" | "1";
export type PeerState = { fleets: Partial<Record<Id, readonly Placement[]>>; shots: Record<Id, Report[]> };
type Context = { G: PeerState; playerID: Id };

// Its packages are installed beside this file, and are no part of the project's.
const load = createRequire(resolve("bench/peer/package.json"));
const core: { INVALID_MOVE: string; ActivePlayers: { ALL_ONCE: object }; TurnOrder: { RESET: object } } =
  load("boardgame.io/core");
const { Server }: { Server(options: object): { run(port: object): Promise<unknown> } } = load("boardgame.io/server");
const { PostgresStore }: { PostgresStore: new (url: string, options: object) => object } = load("bgio-postgres");

const rules = presets.classic;

function place({ G, playerID }: Context, placements: Placement[]): string | undefined {
  const fleet = validateFleet(rules, placements);
  if (!fleet.ok) return core.INVALID_MOVE;
  G.fleets[playerID] = fleet.value;
}

function fire({ G, playerID }: Context, text: string): string | undefined {
  const cell = parseCell(text, largestBoard);
  const earlier = G.shots[playerID];
  if (!cell.ok || earlier.some((shot) => shot.cell === cell.value)) return core.INVALID_MOVE;
  earlier.push(reportShot(G.fleets[playerID === "0" ? "1" : "0"] ?? [], earlier, cell.value));
}

const battleship = {
  name: "battleship",
  disableUndo: true,
  setup: (): PeerState => ({ fleets: {}, shots: { 0: [], 1: [] } }),
  playerView: ({ G, playerID }: Context): PeerState => ({ shots: G.shots, fleets: { [playerID]: G.fleets[playerID] } }),
  endIf: ({ G }: Context) =>
    (["0", "1"] as const).filter((id) => sinksFleet(rules, G.shots[id])).map((winner) => ({ winner }))[0],
  phases: {
    placing: {
      start: true,
      next: "battle",
      turn: { activePlayers: core.ActivePlayers.ALL_ONCE },
      moves: { place: { move: place, client: false, redact: true, ignoreStaleStateID: true } },
      endIf: ({ G }: Context) => Object.keys(G.fleets).length === 2,
    },
    battle: { turn: { order: core.TurnOrder.RESET, maxMoves: 1 }, moves: { fire: { move: fire, client: false } } },
  },
};

const [port, databaseUrl] = process.argv.slice(2);
const db = databaseUrl ? new PostgresStore(databaseUrl, { logging: false }) : undefined;
await Server({ games: [battleship], origins: [], db }).run({ port: { port: Number(port), host: "127.0.0.1" } });
console.log("ready");
