import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Page, Panel } from "@/components/ui/page";
import { ruleSetNames, ruleSets } from "@/engine/rules/rule-set";
import { RuleSetCard } from "./rule-set-card";
import { Steps } from "./steps";

export function HowToPlayPage(): ReactNode {
  return (
    <Page
      width="wide"
      title="How to play"
      lead="Hide your fleet, then sink theirs before they sink yours."
      actions={
        <ButtonLink tone="main" href="/">
          Play now
        </ButtonLink>
      }
    >
      <Steps />
      <h2 className="mt-2 font-display text-2xl font-semibold">Three rule sets</h2>
      <div className="grid grid-cols-1 gap-4 md:grid-cols-3">
        {ruleSetNames.map((name) => (
          <RuleSetCard key={name} rules={ruleSets[name]} />
        ))}
      </div>
      <div className="grid grid-cols-1 gap-4 md:grid-cols-3 [&_p]:text-sm">
        <Panel title="The clock">
          <p>
            Each shot has its own time. Take longer, and your reserve runs; it must last the whole match, and you lose
            when it is gone. Leaving before both fleets are placed costs no rating.
          </p>
        </Panel>
        <Panel title="By touch">
          <p>
            Drag a ship, or tap it and then its new place. In battle, the first tap aims and the second fires, and you
            can aim while you wait. The settings can make one tap fire.
          </p>
        </Panel>
        <Panel title="By keyboard">
          <p>
            The arrows move, Enter picks up, drops or fires, and R turns a ship. Or type in the box: <kbd>B4</kbd>{" "}
            fires, and <kbd>hits</kbd>, <kbd>ships</kbd>, <kbd>clock</kbd> and <kbd>last</kbd> tell you where you stand.
          </p>
        </Panel>
      </div>
    </Page>
  );
}
