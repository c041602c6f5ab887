import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import type { MatchView } from "@/server/site/api-types";
import { describeUnfinished } from "./words";

export function Resumable({ view }: { view: MatchView }): ReactNode {
  const { title, detail } = describeUnfinished(view);
  return (
    <section className="card flex items-center gap-3 p-3 sm:px-4">
      <Bot size={28} className="shrink-0 text-muted max-sm:hidden" />
      <div className="min-w-0 grow">
        <h2 className="font-display text-xl font-semibold">{title}</h2>
        <p className="text-sm text-muted">{detail}</p>
      </div>
      <ButtonLink href={`/match/${view.id}`}>Resume</ButtonLink>
    </section>
  );
}
