import { outcomeOf, resultOf } from "@/app/_match/words";
import { duration, listed } from "@/components/ui/words";
import { openHits, shipsAfloat } from "@/engine/rules/position";
import { ruleSets } from "@/engine/rules/rule-set";
import { opponentOf, type Seat } from "@/engine/rules/seat";
import { type Shot, shotsBy, turnAfter } from "@/engine/rules/shot";
import type { MatchView } from "@/server/site/api-types";

export function turnOf({ turn, you, players, phase }: MatchView): string {
  if (phase === "placing") return "Fleets are being placed";
  if (turn === null) return "The last ship is down";
  return turn === you ? "Your turn" : `${players[turn].name}’s turn`;
}

export function shotOf({ you, players }: MatchView, shot: Shot): string {
  return `${shot.seat === you ? "You" : players[shot.seat].name} fired at ${shot.cell}: ${resultOf(shot)}.`;
}

/** A shot and whose turn it made it, as a screen reader is told. */
export function newsOf(view: MatchView, shot: Shot): string {
  const rules = ruleSets[view.rules];
  const turn = turnAfter(rules, [shot]);
  const isLast =
    shot.sunk &&
    shipsAfloat({ rules, shots: shotsBy(shot.seat, view.shots.slice(0, view.shots.indexOf(shot) + 1)) }).length === 0;
  return isLast ? shotOf(view, shot) : `${shotOf(view, shot)} ${turnOf({ ...view, phase: "battle", turn })}.`;
}

/** What the tab's title leads with, for a player who is looking elsewhere. */
export function alertOf(view: MatchView): string | null {
  if (view.you === null) return null;
  if (view.phase === "placing") return view.players[view.you].ready ? null : "Place your fleet";
  return view.turn === view.you ? "Your turn" : (outcomeOf(view)?.headline ?? null);
}

/** The questions that the typing box answers. */
export function answersFor(view: MatchView, you: Seat, now: number): Map<string, string> {
  const rules = ruleSets[view.rules];
  const fired = (seat: Seat): Shot[] => shotsBy(seat, view.shots);
  const afloat = (seat: Seat): string =>
    listed(shipsAfloat({ rules, shots: fired(opponentOf(seat)) }).map(({ ship }) => ship));
  const hits = (seat: Seat): string => listed(openHits({ rules, shots: fired(seat) })) || "none";
  const enemy = opponentOf(you);
  const lastShots = view.shots.filter((shot) => shot === fired(shot.seat).at(-1));
  return new Map([
    ["hits", `Your hits on ships still afloat: ${hits(you)}. Theirs: ${hits(enemy)}.`],
    ["ships", `Theirs afloat: ${afloat(enemy)}. Yours: ${afloat(you)}.`],
    ["clock", clockOf(view, you, now)],
    ["last", lastShots.map((shot) => shotOf(view, shot)).join(" ") || "No shots yet."],
  ]);
}

function clockOf({ clock, turn, phase }: MatchView, you: Seat, now: number): string {
  if (!clock) return "This match has no clock.";
  const left = duration(Date.parse(clock.deadline) - now);
  if (phase === "placing") return `${left} left to place.`;
  return turn === you
    ? `${left} left, with your reserve.`
    : `Your clock is stopped, with ${duration(clock.reserveMs[you])} in reserve.`;
}
