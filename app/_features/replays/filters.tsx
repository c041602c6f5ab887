import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { oneOf, param, type Query } from "@/app/_api/address";
import { NameSuggestions } from "@/app/_features/players/name-suggestions";
import { FilterForm } from "@/app/_shell/filter-form";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { endings } from "@/engine/rules/match";
import { ruleSetNames, ruleSets } from "@/engine/rules/rule-set";
import type { ReplayQuery } from "@/server/site/api-types";
import { endingLabels } from "./replay-list";

export type Filters = Omit<ReplayQuery, "cursor" | "limit">;

/** Whatever the address has wrong is left out. */
export function filtersIn(query: Query): Filters {
  const player = param(query, "player")?.trim().slice(0, 40) || undefined;
  return {
    player,
    rules: oneOf(ruleSetNames, param(query, "rules")),
    result: oneOf(player ? ["won", "lost", ...endings] : endings, param(query, "result")),
    against: oneOf(["people", "computer", "bots"], param(query, "against")),
    order: oneOf(["rating"], param(query, "order")),
  };
}

function options(labels: Record<string, string>): { value: string; label: string }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

export function FilterBar({ filters }: { filters: Filters }): ReactNode {
  const titles = Object.fromEntries(ruleSetNames.map((name) => [name, ruleSets[name].title]));
  const results = { "": "Any", ...(filters.player && { won: "Won", lost: "Lost" }), ...endingLabels };
  return (
    <FilterForm
      action="/replays"
      aria-label="Filters"
      className="grid grid-cols-2 gap-2 md:grid-cols-[2.6fr_1.5fr_1.7fr_1.7fr_1.9fr]"
    >
      <div className="flex items-end gap-1 *:first:grow max-md:col-span-2">
        <Field
          label="Player"
          name="player"
          type="search"
          placeholder="Anyone"
          autoCapitalize="none"
          autoComplete="off"
          list="players"
          defaultValue={filters.player}
        />
        <NameSuggestions id="players" />
        <Button type="submit" icon={Search} aria-label="Search" />
      </div>
      <Select label="Rules" name="rules" defaultValue={filters.rules} options={options({ "": "Any", ...titles })} />
      <Select label="Result" name="result" defaultValue={filters.result} options={options(results)} />
      <Select
        label="Against"
        name="against"
        defaultValue={filters.against}
        options={options({
          "": filters.player ? "Anyone" : "No bots",
          people: "People",
          computer: "Computer",
          bots: "Bots",
        })}
      />
      <Select
        label="Order"
        name="order"
        defaultValue={filters.order}
        options={options({ "": "Newest", rating: "Highest rated" })}
      />
    </FilterForm>
  );
}
