import type { ReactNode } from "react";
import { useWords } from "#words";
import { Empty } from "./page";

/** For an address whose cursor is damaged. The pager below it leads to the first page. */
export function NoSuchPage(): ReactNode {
  const t = useWords();
  return <Empty>{t("ui.noSuchListPage")}</Empty>;
}
