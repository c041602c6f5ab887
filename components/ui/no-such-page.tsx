import type { ReactNode } from "react";
import { Empty } from "./page";

/** For an address whose cursor is damaged. The pager below it leads to the first page. */
export function NoSuchPage(): ReactNode {
  return <Empty>This link is to no page of the list. It may have been cut short: start from the first page.</Empty>;
}
