import type { ReactNode } from "react";
import { useWords } from "#words";
import { ButtonLink } from "./button";

/** Each link is null where there is no such page. */
export function Pager({ first, next }: { first: string | null; next: string | null }): ReactNode {
  const t = useWords();
  if (!first && !next) return null;
  return (
    <nav aria-label={t("ui.pages")} className="flex justify-center gap-2">
      {first && <ButtonLink href={first}>{t("ui.firstPage")}</ButtonLink>}
      {next && <ButtonLink href={next}>{t("ui.nextPage")}</ButtonLink>}
    </nav>
  );
}
