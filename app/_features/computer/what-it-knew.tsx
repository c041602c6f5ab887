import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { useAnswer } from "@/app/_api/use-polled";
import { opponentOf } from "@/engine/rules/seat";
import type { MatchView } from "@/server/site/api-types";

function Knowledge({ id }: { id: string }): ReactNode {
  const t = useWords();
  const { value } = useAnswer(id, (options) => api().lobby.whatNemesisKnew.query({ id }, options));
  const summary = (matches: number, needed: number, hasHabits: boolean): string =>
    hasHabits
      ? t("computer.knewHabits")
      : matches < needed
        ? t("computer.knewLittle", { matches })
        : t("computer.knewNoHabit", { matches });
  return (
    <p role="status" className="min-h-14 rounded-control bg-raised p-2 text-sm">
      {value && (
        <>
          <strong className="font-semibold">{summary(value.matches, value.needed, value.habits.length > 0)}</strong>{" "}
          {t.text([...value.habits.map(({ text }) => text), value.hadSeenFleet ? t("computer.hadSeenFleet") : null])}
        </>
      )}
    </p>
  );
}

export function WhatNemesisKnew({ view: { id, you, players } }: { view: MatchView }): ReactNode {
  return you !== null && players[opponentOf(you)].id === "nemesis" && <Knowledge id={id} />;
}
