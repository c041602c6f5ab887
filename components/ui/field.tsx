import { type ComponentProps, type ReactNode, useId } from "react";

export type Labels = { label: string; hint?: string; error?: string };
type FieldProps = ComponentProps<"input"> & Labels;

export function Field({ label, hint, error, ...input }: FieldProps): ReactNode {
  return <Labelled {...{ label, hint, error }}>{(box) => <input className="text-box" {...box} {...input} />}</Labelled>;
}

type Box = { id: string; "aria-invalid": boolean; "aria-describedby": string };

export function Labelled({ label, hint, error, children }: Labels & { children(box: Box): ReactNode }): ReactNode {
  const id = useId();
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

export function Fault({ children }: { children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <p role="alert" className="text-sm font-medium text-signal">
      {children}
    </p>
  );
}

type SelectProps = ComponentProps<"select"> & { label: string; options: readonly { value: string; label: string }[] };

export function Select({ label, options, ...select }: SelectProps): ReactNode {
  const id = useId();
  return (
    <div className="grid min-w-0 grid-cols-1 gap-1.5">
      <label htmlFor={id} className="text-sm font-semibold">
        {label}
      </label>
      <select id={id} className="text-box px-2 sm:text-sm" {...select}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
