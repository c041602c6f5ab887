import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { Replay } from "@/app/_features/reviews/replay";
import { Button } from "@/components/ui/button";
import { makeRecord } from "@/engine/record/make-record";
import type { ReadGame } from "@/engine/record/parse-game";
import { Doubts } from "./doubts";

export function ImportedReview(read: ReadGame): ReactNode {
  return (
    <>
      <Doubts {...read} />
      <Replay game={read.game} record={makeRecord(read.game)}>
        <Button
          icon={Pencil}
          aria-label="Back to the record"
          title="Back to the record"
          onClick={() => history.back()}
        />
      </Replay>
    </>
  );
}
