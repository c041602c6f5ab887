import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { oneOf, param, type Query } from "@/app/_api/address";
import { NameSuggestions } from "@/app/_features/players/name-suggestions";
import { FilterForm } from "@/app/_shell/filter-form";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { endings } from "@/engine/rules/match";
import { rulesTitle } from "@/engine/rules/names";
import { ruleSetNames } from "@/engine/rules/rule-set";
import type { ReplayQuery } from "@/server/site/api-types";
import type { Wording } from "@/words/message";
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

function options(labels: Record<string, Wording>): { value: string; label: Wording }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

export function FilterBar({ filters }: { filters: Filters }): ReactNode {
  const t = useWords();
  const titles = Object.fromEntries(ruleSetNames.map((name) => [name, t.text(rulesTitle(name))]));
  const results = {
    "": t("replays.any"),
    ...(filters.player && { won: t("replays.won"), lost: t("replays.lost") }),
    ...endingLabels,
  };
  return (
    <FilterForm
      action="/replays"
      aria-label={t("replays.filters")}
      className="grid grid-cols-2 gap-2 md:grid-cols-[2.6fr_1.5fr_1.7fr_1.7fr_1.9fr]"
    >
      <div className="flex items-end gap-1 *:first:grow max-md:col-span-2">
        <Field
          label={t("replays.player")}
          name="player"
          type="search"
          placeholder={t("replays.anyone")}
          autoCapitalize="none"
          autoComplete="off"
          list="players"
          defaultValue={filters.player}
        />
        <NameSuggestions id="players" />
        <Button type="submit" icon={Search} aria-label={t("replays.search")} />
      </div>
      <Select
        label={t("replays.rules")}
        name="rules"
        defaultValue={filters.rules}
        options={options({ "": t("replays.any"), ...titles })}
      />
      <Select label={t("replays.result")} name="result" defaultValue={filters.result} options={options(results)} />
      <Select
        label={t("replays.against")}
        name="against"
        defaultValue={filters.against}
        options={options({
          "": filters.player ? t("replays.anyone") : t("replays.noBots"),
          people: t("replays.people"),
          computer: t("replays.computer"),
          bots: t("replays.bots"),
        })}
      />
      <Select
        label={t("replays.order")}
        name="order"
        defaultValue={filters.order}
        options={options({ "": t("replays.newest"), rating: t("replays.highestRated") })}
      />
    </FilterForm>
  );
}
