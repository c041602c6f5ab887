import { GraduationCap } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useWords } from "#words";
import { Button } from "@/components/ui/button";
import type { MistakesProps } from "./mistakes";

const Mistakes = lazy(async () => ({ default: (await import("./mistakes")).Mistakes }));

/** For any review. `name` is for a reader who is not the player. */
export function LearnButton({ name, ...mistakes }: Omit<MistakesProps, "onClose"> & { name?: string }): ReactNode {
  const t = useWords();
  const [isOpen, setIsOpen] = useState(false);
  if (mistakes.costliest.length === 0) return null;
  return (
    <>
      <Button icon={GraduationCap} aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        {name ? t("training.learnFromOther", { name }) : t("training.learnFromYourMistakes")}
      </Button>
      <Suspense>{isOpen && <Mistakes {...mistakes} onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  );
}
