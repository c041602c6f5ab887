import type { ReactNode } from "react";
import { oneOf, param, type RouteProps, withQuery } from "@/app/_api/address";
import { orNull, serverApi } from "@/app/_api/server";
import { PuzzleRun } from "@/app/_features/training/puzzle-run";
import { themeTitles } from "@/app/_features/training/words";
import { pageAt, titled } from "@/app/_shell/route";
import { Tabs } from "@/components/ui/tabs";
import { rulesTitle } from "@/engine/rules/names";
import { themes } from "@/engine/training/themes";
import { message } from "@/words/message";
import { getWords } from "@/words/react/server";

export const generateMetadata = titled(message("training.puzzles"));

async function PuzzlesPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const t = await getWords();
  const query = await searchParams;
  const rules = oneOf(["russian"] as const, param(query, "rules"));
  const themesUnder = (name: typeof rules): (typeof themes)[number][] =>
    themes.filter((one) => !name || one !== "touching");
  const theme = oneOf(themesUnder(rules), param(query, "theme"));
  const first = await orNull((await serverApi()).puzzle.next({ rules, theme }));
  return (
    <PuzzleRun key={`${rules} ${theme}`} first={first} asked={{ rules, theme }}>
      <Tabs
        label={t("training.theme")}
        tabs={[undefined, ...themesUnder(rules)].map((one) => ({
          label: one ? themeTitles[one] : t("training.anyTheme"),
          href: withQuery("/puzzles", { rules, theme: one }),
          isCurrent: one === theme,
        }))}
      />
      <Tabs
        label={t("training.rules")}
        tabs={([undefined, "russian"] as const).map((one) => ({
          label: t("training.rulesFleet", { rules: rulesTitle(one ?? "classic") }),
          href: withQuery("/puzzles", { rules: one, theme: oneOf(themesUnder(one), theme) }),
          isCurrent: one === rules,
        }))}
      />
    </PuzzleRun>
  );
}

export default pageAt("/puzzles", PuzzlesPage);
