import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useId, useState } from "react";
import { useWords } from "#words";
import { Fault } from "@/components/ui/fault";
import { rankedRules } from "@/engine/ladder";
import { rulesTitle } from "@/engine/rules/names";
import { checkRules } from "@/engine/rules/parse-rules";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { isPreset, nameOfRules, presetNames, settingsOf } from "@/engine/rules/rule-set";
import { FleetPicture } from "./fleet-picture";
import { OwnRules } from "./own-rules";

type RulesChooserProps = {
  /** A player's own rules may have too little room. This says so, and whoever takes them must check. */
  value: RuleSetName;
  onChange(value: RuleSetName): void;
  /** Offers only the rules that have a ladder. */
  isRanked?: boolean;
};

export function RulesChooser({ value, onChange, isRanked = false }: RulesChooserProps): ReactNode {
  const t = useWords();
  const group = useId();
  const [isOpen, setIsOpen] = useState(false);
  const settings = settingsOf(value);
  const checked = checkRules(settings);
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-1">
      <legend className="mb-1.5 text-sm font-semibold">{t("chooser.rules")}</legend>
      <div className="@container grid grid-cols-[repeat(auto-fit,minmax(max(4rem,30%),1fr))] gap-1">
        {(isRanked ? rankedRules : presetNames).map((name) => (
          <label
            key={name}
            className="relative flex items-center gap-x-1.5 rounded-control border border-edge p-1 text-sm font-medium hover:bg-raised has-checked:bg-ink has-checked:text-paper has-checked:forced-colors:underline @max-[21.5rem]:flex-col @max-[21.5rem]:text-xs"
          >
            <input
              type="radio"
              name={group}
              className="absolute inset-0 cursor-pointer appearance-none rounded-control"
              checked={name === value}
              onChange={() => onChange(name)}
            />
            <FleetPicture name={name} />
            <span>{t.text(rulesTitle(name))}</span>
          </label>
        ))}
      </div>
      {!isRanked && (
        <button
          type="button"
          aria-expanded={isOpen}
          className={clsx(
            "flex min-h-9 items-center justify-between rounded-control border px-2 text-sm font-medium",
            isPreset(value) ? "border-transparent text-muted hover:bg-raised" : "border-edge bg-ink text-paper",
          )}
          onClick={() => setIsOpen(!isOpen)}
        >
          {t("chooser.ownRules")}
          <ChevronDown size={16} className={clsx(isOpen && "rotate-180")} />
        </button>
      )}
      {isOpen && !isRanked && <OwnRules settings={settings} onChange={(next) => onChange(nameOfRules(next))} />}
      <Fault>{!checked.ok && t.text(checked.message)}</Fault>
    </fieldset>
  );
}
