import { oneOf, param, type Query, withQuery } from "@/app/_api/address";
import { endings } from "@/engine/rules/match";
import { presetNames } from "@/engine/rules/rule-set";
import type { Inputs } from "@/server/site/api-types";

export type Filters = Omit<Exclude<Inputs["replay"]["list"], void>, "cursor" | "limit">;

/** A choice that the list does not offer is left out. What was typed is kept, so that it can be refused in words. */
export function filtersIn(query: Query): Filters {
  const typed = (name: string): string | undefined => param(query, name)?.trim().slice(0, 40) || undefined;
  const player = typed("player");
  return {
    player,
    opponent: typed("opponent"),
    from: typed("from"),
    to: typed("to"),
    bookmarked: param(query, "bookmarked") ? true : undefined,
    rules: oneOf(presetNames, param(query, "rules")),
    result: oneOf(player ? ["won", "lost", ...endings] : endings, param(query, "result")),
    against: oneOf(["people", "computer", "bots"], param(query, "against")),
    order: oneOf(["oldest", "rating"], param(query, "order")),
  };
}

export function replaysPath({ bookmarked, ...filters }: Filters, cursor?: string | null): string {
  return withQuery("/replays", { ...filters, bookmarked: bookmarked ? "yes" : null, cursor });
}
