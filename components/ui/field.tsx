import { type ComponentProps, type ReactNode, useId } from "react";

type FieldProps = ComponentProps<"input"> & { label: string; hint?: string; error?: string };

export function Field({ label, hint, error, ...input }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="grid gap-1.5">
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
