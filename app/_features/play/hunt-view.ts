import { rulesNamed } from "@/engine/rules/rule-set";
import { bySeat, opponentOf, type Seat } from "@/engine/rules/seat";
import { type Shot, shotsBy, sinksFleet } from "@/engine/rules/shot";
import type { MatchView } from "@/server/site/api-types";

/** How many of the opponent's shots have landed. */
export function incomingCount({ you, shots }: MatchView): number {
  return you === null ? 0 : shotsBy(opponentOf(you), shots).length;
}

/**
 * An anytime match as its player lives it, in the shape of a live one: it is always their turn, their own shots show at
 * once, and only the first `fallen` of the opponent's have fallen. The result waits until all have.
 */
export function asLiveView(view: MatchView, fallen: number): MatchView {
  const { you, hunt, phase } = view;
  if (you === null || hunt === null || phase === "aborted" || (phase === "finished" && fallen >= incomingCount(view)))
    return view;

  const nextToFall: Shot | undefined = shotsBy(opponentOf(you), view.shots)[fallen];
  const landed = nextToFall ? view.shots.slice(0, view.shots.indexOf(nextToFall)) : view.shots;
  const mayFire = phase === "battle" && !sinksFleet(rulesNamed(view.rules), hunt);
  const hidden = (seat: Seat): MatchView["players"][0] => {
    const { rating, fleet } = view.players[seat];
    return { ...view.players[seat], fleet: seat === you ? fleet : null, rating: rating && { ...rating, after: null } };
  };
  return {
    ...view,
    phase: "battle",
    outcome: null,
    turn: mayFire ? you : null,
    players: bySeat(hidden),
    shots: [...landed, ...hunt.slice(shotsBy(you, landed).length)],
  };
}
