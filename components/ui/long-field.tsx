import type { ComponentProps, ReactNode } from "react";
import { Labelled, type Labels } from "./field";

export function LongField({ label, hint, ...area }: ComponentProps<"textarea"> & Labels): ReactNode {
  return (
    <Labelled label={label} hint={hint} name={area.name}>
      {(box) => <textarea dir="auto" className="text-box py-2" {...box} {...area} />}
    </Labelled>
  );
}
