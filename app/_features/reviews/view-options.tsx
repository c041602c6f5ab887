import type { ReactNode } from "react";
import { useWords } from "#words";
import { Choice } from "@/components/ui/choice";
import { type BySeat, type Seat, seats } from "@/engine/rules/seat";

/** With a `perspective`, the replay shows only what that player knew. */
export type Viewing = { perspective: Seat | null; showsOdds: boolean };

type ViewOptionsProps = { names: BySeat<string>; viewing: Viewing; onChange(viewing: Viewing): void };

export function ViewOptions({ names, viewing, onChange }: ViewOptionsProps): ReactNode {
  const t = useWords();
  const { perspective, showsOdds } = viewing;
  return (
    <>
      <div className="min-w-0 max-w-full lg:max-w-[46%]">
        <Choice
          isBare
          legend={t("reviews.show")}
          value={String(perspective ?? "both")}
          onChange={(value) =>
            onChange({ showsOdds, perspective: seats.find((seat) => String(seat) === value) ?? null })
          }
          options={[
            { value: "both", label: t("reviews.bothFleets") },
            ...seats.map((seat) => ({ value: String(seat), label: t("reviews.asName", { name: names[seat] }) })),
          ]}
        />
      </div>
      <label className="flex min-h-8 items-center gap-1.5 text-sm font-medium sm:ml-auto">
        <input
          type="checkbox"
          className="size-4"
          checked={showsOdds}
          onChange={() => onChange({ perspective, showsOdds: !showsOdds })}
        />
        {t("reviews.odds")}
      </label>
    </>
  );
}
