import { outcomeOf, ratingNewsOf, resultOf } from "@/app/_features/matches/words";
import { duration, listed } from "@/components/ui/words";
import { openHits, shipsAfloat } from "@/engine/rules/position";
import { ruleSets } from "@/engine/rules/rule-set";
import { opponentOf, type Seat, seats } from "@/engine/rules/seat";
import { type Shot, shotsBy, turnAfter } from "@/engine/rules/shot";
import type { MatchView } from "@/server/site/api-types";
import type { Feed } from "./feed";

export function turnOf({ turn, you, players, phase, pace }: MatchView): string {
  if (pace === "anytime") return you === null ? "An anytime match" : turn === you ? "Your hunt" : "Your hunt is over";
  if (phase === "placing") return "Fleets are being placed";
  if (turn === null) return "The last ship is down";
  return turn === you ? "Your turn" : `${players[turn].name}’s turn`;
}

export function shotOf({ you, players }: MatchView, shot: Shot): string {
  return `${shot.seat === you ? "You" : players[shot.seat].name} fired at ${shot.cell}: ${resultOf(shot)}.`;
}

/** A shot and whose turn it made it, as a screen reader is told. */
export function newsOf(view: MatchView, shot: Shot): string {
  if (view.pace === "anytime") return shotOf(view, shot);
  const rules = ruleSets[view.rules];
  const turn = turnAfter(rules, [shot]);
  const isLast =
    shot.sunk &&
    shipsAfloat({ rules, shots: shotsBy(shot.seat, view.shots.slice(0, view.shots.indexOf(shot) + 1)) }).length === 0;
  return isLast ? shotOf(view, shot) : `${shotOf(view, shot)} ${turnOf({ ...view, phase: "battle", turn })}.`;
}

export function abortCauseOf({ abortedBy, isAnnulled, you, players }: MatchView, whyAnnulled?: string): string {
  if (isAnnulled) return whyAnnulled ?? "It could not be played to its end.";
  if (abortedBy !== null) return `${abortedBy === you ? "You" : players[abortedBy].name} left before the battle began.`;
  const idle = seats.filter((seat) => players[seat].hunted?.progress === "unstarted");
  if (idle.length > 0)
    return `${listed(idle.map((seat) => (seat === you ? "You" : players[seat].name)))} did not fire in time.`;
  const [late, alsoLate] = seats.filter((seat) => !players[seat].ready);
  if (late === undefined || alsoLate !== undefined) return "Neither fleet was placed in time.";
  return late === you ? "Your fleet was not placed in time." : `${players[late].name} did not place a fleet in time.`;
}

/** How a match ended and what that did to the rating, as a screen reader is told. Null while it is on. */
export function endingOf(view: MatchView, whyAnnulled?: string): string | null {
  if (view.phase === "aborted")
    return `The match is called off. ${abortCauseOf(view, whyAnnulled)} No rating has changed.`;
  const outcome = outcomeOf(view);
  return (
    outcome && [`The match is over: ${outcome.headline}.`, outcome.cause, ratingNewsOf(view) ?? []].flat().join(" ")
  );
}

/** It is said until both players have had a turn since. */
export function timeGivenBackOf({ view, timeGivenBack }: Pick<Feed, "view" | "timeGivenBack">): string | null {
  if (!timeGivenBack || !view.clock || view.shots.length > timeGivenBack.index + 1) return null;
  return `The site was down for ${duration(timeGivenBack.ms)}. That time was given back.`;
}

/** What the tab's title leads with, for a player who is looking elsewhere. */
export function alertOf(view: MatchView): string | null {
  if (view.you === null) return null;
  if (view.phase === "placing") return view.players[view.you].ready ? null : "Place your fleet";
  return view.turn === view.you ? turnOf(view) : (outcomeOf(view)?.headline ?? null);
}

/** The questions that the typing box answers. `now` is null while the connection is lost. */
export function answersFor(view: MatchView, you: Seat, now: number | null): Map<string, string> {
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

function clockOf({ clock, turn, phase }: MatchView, you: Seat, now: number | null): string {
  if (!clock) return "This match has no clock.";
  if (now === null) return "The connection is lost, so the time left is not known.";
  const left = duration(Date.parse(clock.deadline) - now);
  if (phase === "placing") return `${left} left to place.`;
  return turn === you
    ? `${left} left, with your reserve.`
    : `Your clock is stopped, with ${duration(clock.reserveMs[you])} in reserve.`;
}
