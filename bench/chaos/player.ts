import { setTimeout as sleep } from "node:timers/promises";
import { bosunShot } from "@/engine/computer/hunters";
import { rankedRules } from "@/engine/ladder";
import type { Random } from "@/engine/random";
import { randomFleet } from "@/engine/rules/random-fleet";
import { rulesNamed } from "@/engine/rules/rule-set";
import { type Shot, shotsBy } from "@/engine/rules/shot";
import type { Inputs, LobbyStatus, MatchMessage, MatchView } from "@/server/site/api-types";
import type { Link } from "../rig/link";
import type { Arena } from "./arena";
import { takeAim, throughAnyProcess, unlessOvertaken } from "./arena";

type Player = { cookie: string; random: Random; unanswered: Inputs["match"]["fire"] | null };

const chanceToResign = 0.002;

/** Plays match after match, through any process that will have them, until the run is over. */
export function keepPlaying(arena: Arena, cookie: string, random: Random): Promise<void> {
  const player: Player = { cookie, random, unanswered: null };
  return throughAnyProcess(arena, cookie, random, (link) => playOn(arena, player, link));
}

/** Plays the matches that a tournament gives, until it has finished. */
export function playInTournament(arena: Arena, cookie: string, random: Random, id: string): Promise<void> {
  const player: Player = { cookie, random, unanswered: null };
  return throughAnyProcess(arena, cookie, random, async (link) => {
    if (player.unanswered) await fire(arena, player, link, player.unanswered);
    while ((await link.call("tournament", "get", { id })).state !== "finished") {
      const status = await link.call("lobby", "status", undefined);
      await (status.state === "playing" ? playMatch(arena, player, link, status.matchId) : sleep(300));
    }
  });
}

async function playOn(arena: Arena, player: Player, link: Link): Promise<void> {
  if (player.unanswered) await fire(arena, player, link, player.unanswered);
  for (;;) {
    // Read once: the run may end during the call, and a player who went without leaving would still be paired.
    const isLeaving = arena.isOver();
    const status = await link.call("lobby", isLeaving ? "leave" : "status", undefined);
    if (status.state === "playing") await playMatch(arena, player, link, status.matchId);
    else if (isLeaving) return;
    else if (status.state === "searching") await awaitPairing(link);
    else if (player.random() < 0.1)
      await link
        .call("lobby", "playComputer", { level: "bosun", rules: "classic", ranked: true })
        .catch(unlessOvertaken);
    else
      await link
        .call("lobby", "join", { rules: rankedRules.filter((name) => name === "streak" || player.random() < 0.6) })
        .catch(unlessOvertaken);
  }
}

/** It gives up after a while, so that the last player left in the lobby notices the end of the run. */
async function awaitPairing(link: Link): Promise<void> {
  const paired = link.watch<LobbyStatus>("lobby", undefined, ({ state }) => state !== "searching");
  await Promise.race([paired, sleep(3000)]);
}

async function fire({ ledger }: Arena, player: Player, link: Link, command: Inputs["match"]["fire"]): Promise<void> {
  player.unanswered = command;
  const answer = await link.call("match", "fire", command).catch(unlessOvertaken);
  if (player.unanswered === command) player.unanswered = null;
  if (!answer) return;
  const shots = ledger.acknowledged.get(command.id) ?? new Map<number, Shot>();
  ledger.acknowledged.set(command.id, shots.set(command.index, answer.shot));
}

/** It acts only on what is pushed to it, so a lost event that is never mended shows as a lost match. */
async function playMatch(arena: Arena, player: Player, link: Link, id: string): Promise<void> {
  const { random } = player;
  let view: MatchView | undefined;
  let fail = (_error: unknown): void => {};
  const failed = new Promise<never>((_, reject) => {
    fail = reject;
  });

  async function act({ phase, you, turn, players, shots, rules: name }: MatchView): Promise<unknown> {
    const rules = rulesNamed(name);
    if (you === null) throw new Error(`A player is a spectator of their own match ${id}.`);
    if (phase === "placing" && !players[you].ready)
      return link.call("match", "place", { id, fleet: randomFleet(rules, random) }).catch(unlessOvertaken);
    if (turn !== you) return;
    await takeAim(arena);
    if (random() < chanceToResign) return link.call("match", "resign", { id }).catch(unlessOvertaken);
    return fire(arena, player, link, {
      id,
      index: shots.length,
      cell: bosunShot({ rules, shots: shotsBy(you, shots) }, random),
    });
  }

  const watching = link.watch<MatchMessage>("match", { id }, (message) => {
    if (message.type !== "view" && message.type !== "shot") return false;
    view =
      message.type === "view"
        ? message.view
        : view && { ...view, turn: message.turn, shots: [...view.shots, message.shot] };
    if (view) act(view).catch(fail);
    return Boolean(view?.endedAt);
  });
  await Promise.race([watching, failed]);
  arena.ledger.ended.add(id);
}
