import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { counted } from "@/components/ui/words";
import type { Advice } from "@/engine/review/advice";

/** `shots` is how many the player fired in all. */
export function AdviceNote({
  advice,
  shots,
  whose,
}: {
  advice: Advice | null;
  shots: number;
  whose: string;
}): ReactNode {
  if (shots === 0) return null;
  return (
    <p className="flex gap-2 rounded-control bg-raised p-2">
      <Lightbulb size={18} className="mt-px shrink-0 text-signal" />
      {advice ? (
        <span>
          <strong className="block font-semibold">{advice.tip}</strong>{" "}
          {`${advice.shots} of ${whose} ${counted(shots, "shot")} ${advice.evidence}.`}
        </span>
      ) : (
        `All of ${whose} shots were good ones. There is nothing to mend.`
      )}
    </p>
  );
}
