"use client";

import { type ComponentProps, createContext, type ReactNode, use, useId } from "react";
import { Fault } from "./fault";

/** What a form's last sending was refused for. The field of this name shows it, or with none the form does. */
export const FormFaultContext = createContext<{ field: string | null; text: string } | null>(null);

export type Labels = { label: string; hint?: string; name?: string };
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
  const id = useId();
  const fault = use(FormFaultContext);
  const error = fault?.field === name ? fault?.text : undefined;
  return (
    <div className="grid min-w-0 grid-cols-1 content-start gap-1.5">
      <label htmlFor={id} className="text-sm font-semibold">
        {label}
      </label>
      {children({ id, "aria-invalid": Boolean(error), "aria-describedby": `${id}-note` })}
      <div id={`${id}-note`} className="text-sm empty:hidden">
        {error ? <Fault>{error}</Fault> : hint && <p className="text-muted">{hint}</p>}
      </div>
    </div>
  );
}
