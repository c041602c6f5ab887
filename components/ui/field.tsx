import { type ComponentProps, type ReactNode, useId } from "react";

type FieldProps = ComponentProps<"input"> & { label: string; hint?: string; error?: string };

export function Field({ label, hint, error, ...input }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="grid min-w-0 grid-cols-1 content-start gap-1.5">
      <label htmlFor={id} className="text-sm font-semibold">
        {label}
      </label>
      <input id={id} className="text-box" aria-invalid={Boolean(error)} aria-describedby={`${id}-note`} {...input} />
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
