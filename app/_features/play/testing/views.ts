import { viewMatch } from "@/engine/rules/view";

/** What the server would send of an engine's match to the player in seat `you`, at `now` milliseconds. */
export function viewOf(match, { you = 0, now = 0 } = {}) {
  const view = viewMatch(match, you);
  return {
    ...view,
    id: "match",
    version: 2 + match.shots.length + (view.outcome ? 1 : 0),
    now: new Date(now).toISOString(),
    endedAt: null,
    downtimeMs: 0,
    players: view.players.map((player, seat) => ({ ...player, kind: "member", name: ["Noor", "Odile"][seat] })),
  };
}
