import clsx from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Person } from "@/server/site/api-types";

const looks = { here: "border-good bg-good", playing: "border-good", away: "border-edge" };

export function PresenceMark({ presence }: Pick<Person, "presence">): ReactNode {
  const t = useWords();
  return (
    <span className="flex items-center gap-1.5 text-xs font-normal text-muted">
      <span className={clsx("size-2 shrink-0 rounded-full border", looks[presence])} />
      {t(`people.presence.${presence}`)}
    </span>
  );
}
