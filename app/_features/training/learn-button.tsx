import { GraduationCap } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Button } from "@/components/ui/button";
import type { MistakesProps } from "./mistakes";

const Mistakes = lazy(async () => ({ default: (await import("./mistakes")).Mistakes }));

/** For any review. `name` is for a reader who is not the player. */
export function LearnButton({ name, ...mistakes }: Omit<MistakesProps, "onClose"> & { name?: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  if (mistakes.costliest.length === 0) return null;
  return (
    <>
      <Button icon={GraduationCap} aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        {name ? `Learn from ${name}’s mistakes` : "Learn from your mistakes"}
      </Button>
      <Suspense>{isOpen && <Mistakes {...mistakes} onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  );
}
