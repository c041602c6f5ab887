import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { counted } from "@/components/ui/words";
import type { MatchView } from "@/server/site/api-types";
import { termsOf } from "../_match/words";

export function Resumable({ view }: { view: MatchView }): ReactNode {
  const computer = view.players.find(({ kind }) => kind === "computer");
  const progress = view.phase === "placing" ? "Placing" : counted(view.shots.length, "shot");
  return (
    <section className="card flex items-center gap-3 p-3 sm:px-4">
      <Bot size={28} className="shrink-0 text-muted max-sm:hidden" />
      <div className="min-w-0 grow">
        <h2 className="font-display text-xl font-semibold">The {computer?.name} is waiting</h2>
        <p className="text-sm text-muted">
          {termsOf(view)} · {progress}
        </p>
      </div>
      <ButtonLink href={`/match/${view.id}`}>Resume</ButtonLink>
    </section>
  );
}
