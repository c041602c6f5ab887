import type { ReactNode } from "react";
import { useWords } from "#words";
import { Choice, Either } from "@/components/ui/choice";
import type { ClockName } from "@/engine/rules/clock";
import { message } from "@/words/message";

type Props<Value> = { value: Value; onChange(value: Value): void };

export const clockOptions = [
  { value: "fast", label: message("matches.fast") },
  { value: "standard", label: message("matches.standard") },
  { value: "relaxed", label: message("matches.relaxed") },
] as const;

export function ClockChoice(props: Props<ClockName>): ReactNode {
  const t = useWords();
  return <Choice legend={t("matches.clock")} options={clockOptions} {...props} />;
}

export function RankedChoice(props: Props<boolean>): ReactNode {
  const t = useWords();
  return <Either legend={t("matches.match")} no={t("matches.unranked")} yes={t("matches.ranked")} {...props} />;
}
