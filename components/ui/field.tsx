"use client";

import { type ComponentProps, createContext, type ReactNode, use, useId } from "react";
import { useWords } from "#words";
import type { Wording } from "@/words/message";
import { Fault } from "./fault";

/** What a form's last sending was refused for. The field of this name shows it, or with none the form does. */
export const FormFaultContext = createContext<{ field: string | null; text: string } | null>(null);

export type Labels = { label: Wording; hint?: Wording; name?: string };
type FieldProps = ComponentProps<"input"> & Labels;

export function Field({ label, hint, ...input }: FieldProps): ReactNode {
  return (
    <Labelled label={label} hint={hint} name={input.name}>
      {(box) => <input className="text-box" {...box} {...input} />}
    </Labelled>
  );
}

type Box = { id: string; "aria-invalid": boolean; "aria-describedby": string };

export function Labelled({ label, hint, name, children }: Labels & { children(box: Box): ReactNode }): ReactNode {
  const t = useWords();
  const id = useId();
  const fault = use(FormFaultContext);
  const error = fault?.field === name ? fault?.text : undefined;
  return (
    <div className="grid min-w-0 grid-cols-1 content-start gap-1.5">
      <label htmlFor={id} className="text-sm font-semibold">
        {t.text(label)}
      </label>
      {children({ id, "aria-invalid": Boolean(error), "aria-describedby": `${id}-note` })}
      <div id={`${id}-note`} className="text-sm empty:hidden">
        {error ? <Fault>{error}</Fault> : hint && <p className="text-muted">{t.text(hint)}</p>}
      </div>
    </div>
  );
}
