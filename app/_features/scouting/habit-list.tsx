import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Scouting } from "@/server/site/api-types";

type HabitListProps = { scouting: Scouting; tipFor?(kind: Scouting["habits"][number]["kind"]): string };

export function HabitList({ scouting: { matches, needed, habits }, tipFor }: HabitListProps): ReactNode {
  const t = useWords();
  if (matches < needed) return <p className="text-sm text-muted">{t("scouting.tooFew", { matches, needed })}</p>;
  if (habits.length === 0) return <p className="text-sm text-muted">{t("scouting.none", { matches })}</p>;
  return (
    <ul className="grid grid-cols-1 gap-1.5">
      {habits.map(({ kind, text }) => (
        <li key={kind} className="border-l-2 border-signal pl-2.5">
          <span className="font-semibold">{text}</span>{" "}
          {tipFor && <span className="block text-sm text-muted">{tipFor(kind)}</span>}
        </li>
      ))}
    </ul>
  );
}
