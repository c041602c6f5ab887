import { GraduationCap } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Button } from "@/components/ui/button";
import type { MistakesProps } from "./mistakes";

const Mistakes = lazy(async () => ({ default: (await import("./mistakes")).Mistakes }));

/** For any review. `whose` is "your", or a name's possessive. */
export function LearnButton({ whose, ...mistakes }: Omit<MistakesProps, "onClose"> & { whose: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  if (mistakes.costliest.length === 0) return null;
  return (
    <>
      <Button icon={GraduationCap} aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        {`Learn from ${whose} mistakes`}
      </Button>
      <Suspense>{isOpen && <Mistakes {...mistakes} onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  );
}
