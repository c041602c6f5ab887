import { termsOf } from "@/app/_features/matches/words";
import { counted } from "@/components/ui/words";
import type { MatchView } from "@/server/site/api-types";

export function describeUnfinished(view: MatchView): { title: string; detail: string } {
  const computer = view.players.find(({ kind }) => kind === "computer");
  const progress = view.phase === "placing" ? "Placing" : counted(view.shots.length, "shot");
  return { title: `The ${computer?.name} is waiting`, detail: `${termsOf(view)} · ${progress}` };
}
