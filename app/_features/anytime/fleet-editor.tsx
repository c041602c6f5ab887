"use client";

import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { useAction } from "@/app/_api/use-action";
import { DraftTools } from "@/app/_features/matches/draft-tools";
import { discardDraft, useDraft } from "@/app/_features/matches/use-draft";
import { anytimeInASentence, termsOf, whyCapped } from "@/app/_features/matches/words";
import { useGoAsPlayer } from "@/app/_shell/session";
import { PlacingBoard } from "@/components/placing/placing-board";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { rulesSummary } from "@/engine/rules/names";
import type { Placement } from "@/engine/rules/placement";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { rulesNamed } from "@/engine/rules/rule-set";

type FleetEditorProps = {
  title: string;
  terms: { rules: RuleSetName; ranked: boolean; capped?: boolean };
  /** The main button's words. */
  action: string;
  /** Sends the fleet, and gives the path to go on to. A visitor has become a guest by then. */
  send(fleet: readonly Placement[]): Promise<string>;
  /** A box to fill in before the main button is pressed. */
  nameField?: ReactNode;
  children?: ReactNode;
};

/** Placing a fleet for an anytime match, with no clock. */
export function FleetEditor({ title, terms, action, send, nameField, children }: FleetEditorProps): ReactNode {
  const t = useWords();
  const rules = rulesNamed(terms.rules);
  const draftName = `anytime-${rules.name}`;
  const { isBusy, fault, run } = useAction();
  const state = useDraft(draftName, rules, { isFrozen: isBusy });
  const goAsPlayer = useGoAsPlayer();
  const { placed } = state.draft;

  async function submit(): Promise<string> {
    const path = await send(placed);
    discardDraft(draftName, rules);
    return path;
  }

  return (
    <div className={clsx("table-layout", nameField ? "[--around:24rem]" : "[--around:20rem]")}>
      <div className="table-status px-1">
        <h1 className="wrap-anywhere font-display text-xl font-semibold lg:text-3xl">{title}</h1>
        <p className="text-xs text-muted sm:text-sm">{t.text(anytimeInASentence)}</p>
        {terms.capped && <p className="text-sm font-medium text-signal">{t.text(whyCapped)}</p>}
      </div>
      <div className="table-board">
        <PlacingBoard draft={state.draft} onChange={state.setDraft} />
      </div>
      <div className="table-side">
        <Fault>{fault}</Fault>
        {nameField && <div className="table-name px-1">{nameField}</div>}
        <DraftTools {...state}>
          <Button
            tone="main"
            size="large"
            icon={Check}
            disabled={isBusy || placed.length < rules.ships.length}
            onClick={() => run(() => goAsPlayer(submit))}
          >
            {action}
          </Button>
        </DraftTools>
        {children}
        <p className="mt-auto border-t border-line px-1 pt-3 text-sm text-muted">
          <span className="font-semibold text-ink">
            {termsOf(t, { ...terms, ranked: terms.ranked && !terms.capped })}.
          </span>{" "}
          {t.text(rulesSummary(rules.name))}
        </p>
      </div>
    </div>
  );
}
