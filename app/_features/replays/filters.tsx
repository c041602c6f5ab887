import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { NameSuggestions } from "@/app/_features/players/name-suggestions";
import { FilterForm } from "@/app/_shell/filter-form";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Foldout } from "@/components/ui/foldout";
import { Select } from "@/components/ui/select";
import { Tabs } from "@/components/ui/tabs";
import { rulesTitle } from "@/engine/rules/names";
import { isPreset, presetNames } from "@/engine/rules/rule-set";
import { longDate } from "@/words/dates";
import type { Wording } from "@/words/message";
import { message } from "@/words/message";
import type { Filters } from "./address";
import { replaysPath } from "./address";

function options(labels: Record<string, Wording>): { value: string; label: Wording }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

const nameBox = { type: "search", autoCapitalize: "none", autoComplete: "off", list: "players" };

/** One press each: whose matches, and in which order. `own` is the viewer's username. */
export function QuickFilters({ filters, own }: { filters: Filters; own: string | null }): ReactNode {
  const t = useWords();
  const { order, player, bookmarked } = filters;
  const isOwn = player?.toLowerCase() === own?.toLowerCase();
  const orders = [
    [undefined, t("replays.newest")],
    ["oldest", t("replays.oldest")],
    ["rating", t("replays.highestRated")],
  ] as const;
  return (
    <div className="flex flex-wrap justify-between gap-x-4 gap-y-1">
      {own && (
        <Tabs
          label={t("replays.whose")}
          tabs={[
            { label: t("replays.everyones"), href: replaysPath({ order }), isCurrent: !player && !bookmarked },
            { label: t("replays.yours"), href: replaysPath({ order, player: own }), isCurrent: isOwn && !bookmarked },
            {
              label: t("replays.bookmarks"),
              href: replaysPath({ order, bookmarked: true }),
              isCurrent: Boolean(bookmarked),
            },
          ]}
        />
      )}
      <Tabs
        label={t("replays.order")}
        tabs={orders.map(([each, label]) => ({
          label,
          href: replaysPath({ ...filters, order: each }),
          isCurrent: each === order,
        }))}
      />
    </div>
  );
}

/** Folded away, with what is chosen in its heading, unless it `isAtFault` and must be mended. */
export function FilterBar({ filters, isAtFault }: { filters: Filters; isAtFault: boolean }): ReactNode {
  const t = useWords();
  const { player, opponent, from, to, rules, result, against } = filters;
  const titles = Object.fromEntries(presetNames.map((name) => [name, rulesTitle(name)]));
  const results = { won: t("replays.won"), lost: t("replays.lost"), ...endingLabels };
  const opponents = { people: t("replays.people"), computer: t("replays.computer"), bots: t("replays.bots") };
  // What is at fault may be no date at all.
  const dateText = (date: string): string => (isAtFault ? date : longDate(t, date, "UTC"));
  const chosen = [
    player && (opponent ? t("replays.playerAgainst", { player, opponent }) : player),
    rules && isPreset(rules) && t.text(rulesTitle(rules)),
    result && t.text(results[result]),
    against && opponents[against],
    from && t("replays.fromDate", { date: dateText(from) }),
    to && t("replays.toDate", { date: dateText(to) }),
  ].filter(Boolean);

  return (
    <Foldout
      opensWhen={isAtFault}
      title={
        <>
          <Search size={16} className="shrink-0" />
          <span className="wrap-anywhere">{chosen.join(" · ") || t("replays.findAMatch")}</span>
        </>
      }
    >
      <FilterForm
        action="/replays"
        aria-label={t("replays.filters")}
        className="grid grid-cols-2 items-end gap-2 max-[19rem]:grid-cols-1 md:grid-cols-4"
      >
        <input type="hidden" name="order" value={filters.order ?? ""} />
        <input type="hidden" name="bookmarked" value={filters.bookmarked ? "yes" : ""} />
        <Field
          label={t("replays.player")}
          name="player"
          placeholder={t("replays.anyone")}
          defaultValue={player}
          {...nameBox}
        />
        <Field
          label={t("replays.opponent")}
          name="opponent"
          placeholder={t("replays.anyone")}
          defaultValue={opponent}
          {...nameBox}
        />
        <Field
          label={t("replays.from")}
          name="from"
          type="date"
          className="text-box px-1.5 text-sm"
          defaultValue={from}
        />
        <Field label={t("replays.to")} name="to" type="date" className="text-box px-1.5 text-sm" defaultValue={to} />
        <Select
          label={t("replays.rules")}
          name="rules"
          defaultValue={rules}
          options={options({ "": t("replays.any"), ...titles })}
        />
        <Select
          label={t("replays.result")}
          name="result"
          defaultValue={result}
          options={options({ "": t("replays.any"), ...(player ? results : endingLabels) })}
        />
        <Select
          label={t("replays.against")}
          name="against"
          defaultValue={against}
          options={options({
            "": player || filters.bookmarked ? t("replays.anyone") : t("replays.noBots"),
            ...opponents,
          })}
        />
        <Button type="submit" tone="main" className="min-h-11">
          {t("replays.search")}
        </Button>
        <NameSuggestions id="players" />
      </FilterForm>
    </Foldout>
  );
}

const endingLabels = {
  sinking: message("replays.fleetSunk"),
  resignation: message("replays.resigned"),
  timeout: message("replays.outOfTime"),
};
