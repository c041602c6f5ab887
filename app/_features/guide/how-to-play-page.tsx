import type { ReactNode } from "react";
import { useWords } from "#words";
import { ButtonLink } from "@/components/ui/button";
import { Page, Panel } from "@/components/ui/page";
import { presetNames } from "@/engine/rules/rule-set";
import { RuleSetCard } from "./rule-set-card";
import { Steps } from "./steps";

export function HowToPlayPage(): ReactNode {
  const t = useWords();
  return (
    <Page
      width="wide"
      title={t("guide.howToPlay")}
      lead={t("guide.howToPlayLead")}
      actions={
        <>
          <ButtonLink href="/lessons">{t("guide.takeTheLessons")}</ButtonLink>
          <ButtonLink tone="main" href="/">
            {t("guide.playNow")}
          </ButtonLink>
        </>
      }
    >
      <Steps />
      <h2 className="mt-2 font-display text-2xl font-semibold">{t("guide.ruleSets")}</h2>
      <p className="-mt-3 text-muted">
        {t.rich("guide.ruleSetsLead", {
          table: (inside) => (
            <a href="/table" className="link">
              {inside}
            </a>
          ),
        })}
      </p>
      <div className="grid grid-cols-1 gap-4 md:grid-cols-3">
        {presetNames.map((name) => (
          <RuleSetCard key={name} name={name} />
        ))}
      </div>
      <div className="grid grid-cols-1 gap-4 md:grid-cols-3 [&_p]:text-sm">
        <Panel title={t("guide.theClock")}>
          <p>{t("guide.clockHelp")}</p>
        </Panel>
        <Panel title={t("guide.byTouch")}>
          <p>{t("guide.touchHelp")}</p>
        </Panel>
        <Panel title={t("guide.byKeyboard")}>
          <p>{t.rich("guide.keyboardHelp", { kbd: (inside) => <kbd>{inside}</kbd> })}</p>
        </Panel>
      </div>
    </Page>
  );
}
