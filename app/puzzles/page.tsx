import type { Metadata } from "next";
import type { ReactNode } from "react";
import { oneOf, param, type RouteProps, withQuery } from "@/app/_api/address";
import { orNull, serverApi } from "@/app/_api/server";
import { PuzzleRun } from "@/app/_features/training/puzzle-run";
import { themeTitles } from "@/app/_features/training/words";
import { Tabs } from "@/components/ui/tabs";
import { ruleSets } from "@/engine/rules/rule-set";
import { themes } from "@/engine/training/themes";

export const metadata: Metadata = { title: "Puzzles" };

export default async function PuzzlesPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const query = await searchParams;
  const rules = oneOf(["russian"] as const, param(query, "rules"));
  const themesUnder = (name: typeof rules): (typeof themes)[number][] =>
    themes.filter((one) => !name || one !== "touching");
  const theme = oneOf(themesUnder(rules), param(query, "theme"));
  const first = await orNull((await serverApi()).puzzle.next({ rules, theme }));
  return (
    <PuzzleRun key={`${rules} ${theme}`} first={first} asked={{ rules, theme }}>
      <Tabs
        label="Theme"
        tabs={[undefined, ...themesUnder(rules)].map((one) => ({
          label: one ? themeTitles[one] : "Any theme",
          href: withQuery("/puzzles", { rules, theme: one }),
          isCurrent: one === theme,
        }))}
      />
      <Tabs
        label="Rules"
        tabs={([undefined, "russian"] as const).map((one) => ({
          label: `${ruleSets[one ?? "classic"].title} fleet`,
          href: withQuery("/puzzles", { rules: one, theme: oneOf(themesUnder(one), theme) }),
          isCurrent: one === rules,
        }))}
      />
    </PuzzleRun>
  );
}
