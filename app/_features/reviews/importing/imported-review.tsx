import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { Replay } from "@/app/_features/reviews/replay";
import { Button } from "@/components/ui/button";
import { makeRecord } from "@/engine/record/make-record";
import type { ReadGame } from "@/engine/record/parse-game";
import { ImportWarnings } from "./import-warnings";

export function ImportedReview(read: ReadGame): ReactNode {
  const t = useWords();
  return (
    <>
      <ImportWarnings {...read} />
      <Replay game={read.game} record={makeRecord(read.game)}>
        <Button
          icon={Pencil}
          aria-label={t("reviews.backToTheRecord")}
          title={t("reviews.backToTheRecord")}
          onClick={() => history.back()}
        />
      </Replay>
    </>
  );
}
