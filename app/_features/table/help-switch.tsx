import { HandHelping } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";

export function HelpSwitch({
  name,
  isOn,
  onChange,
}: {
  name: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}): ReactNode {
  const t = useWords();
  return (
    <button
      type="button"
      aria-label={t("table.helpFor", { name })}
      aria-pressed={isOn}
      title={t("table.helpingHand")}
      className="grid min-h-10 w-11 shrink-0 place-items-center rounded-control border border-edge bg-surface text-ink aria-pressed:border-good aria-pressed:bg-good aria-pressed:text-paper"
      onClick={() => onChange(!isOn)}
    >
      <HandHelping size={22} />
    </button>
  );
}
