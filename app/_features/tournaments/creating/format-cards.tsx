import type { ReactNode } from "react";
import { useWords } from "#words";
import { formatWords } from "@/app/_features/tournaments/words";
import type { Format } from "@/engine/tournament/formats";

type FormatCardsProps<Offered extends Format> = {
  formats: readonly Offered[];
  value: Offered;
  suggested: Offered;
  /** How long a format would take, in a line. */
  lengthOf(format: Offered): string;
  onChange(format: Offered): void;
};

export function FormatCards<Offered extends Format>({
  formats,
  value,
  suggested,
  lengthOf,
  onChange,
}: FormatCardsProps<Offered>): ReactNode {
  const t = useWords();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">{t("tournaments.format")}</legend>
      <div className="grid gap-2 sm:grid-cols-2">
        {formats.map((format) => (
          <label
            key={format}
            className="flex cursor-pointer items-start gap-2 rounded-control border border-line p-3 text-sm hover:bg-raised has-checked:border-signal has-checked:bg-raised"
          >
            <input
              type="radio"
              name="format"
              className="mt-1 size-4 shrink-0"
              checked={value === format}
              onChange={() => onChange(format)}
            />
            <span className="grid gap-0.5">
              <span className="text-base font-semibold">
                {t.text(formatWords[format].title)}{" "}
                {format === suggested && <span className="caption text-good!">{t("tournaments.suggested")}</span>}
              </span>
              <span className="text-muted">{t.text(formatWords[format].summary)}</span>
              <span>{lengthOf(format)}</span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
