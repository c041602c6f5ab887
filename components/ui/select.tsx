import type { ComponentProps, ReactNode } from "react";
import { useId } from "react";
import { useWords } from "#words";
import type { Wording } from "@/words/message";

type SelectProps = ComponentProps<"select"> & { label: string; options: readonly { value: string; label: Wording }[] };

export function Select({ label, options, ...select }: SelectProps): ReactNode {
  const t = useWords();
  const id = useId();
  return (
    <div className="grid min-w-0 grid-cols-1 gap-1.5">
      <label htmlFor={id} className="text-sm font-semibold">
        {label}
      </label>
      <select id={id} className="text-box px-2 sm:text-sm" {...select}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {t.text(option.label)}
          </option>
        ))}
      </select>
    </div>
  );
}
