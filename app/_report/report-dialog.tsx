import { type ReactNode, type SubmitEvent, useState } from "react";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import { Button } from "@/components/ui/button";
import { Choice } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import { Fault } from "@/components/ui/field";
import { LongField } from "@/components/ui/long-field";
import type { Inputs, ReportRow } from "@/server/site/api-types";
import { reportKindTitles } from "./words";

/** `name` is for the title. */
export type Reported = {
  name: string;
  about: Omit<Inputs["report"]["create"], "kind" | "text">;
};

type Kind = ReportRow["kind"];

const options = (Object.keys(reportKindTitles) as Kind[]).map((value) => ({ value, label: reportKindTitles[value] }));

export function ReportDialog({ name, about, onClose }: Reported & { onClose(): void }): ReactNode {
  const [kind, setKind] = useState<Kind>("other");
  const [text, setText] = useState("");
  const [isSent, setIsSent] = useState(false);
  const { isBusy, fault, run } = useAction();

  function send(event: SubmitEvent): void {
    event.preventDefault();
    run(async () => {
      await api().report.create.mutate({ ...about, kind, text });
      setIsSent(true);
    });
  }

  return (
    <Dialog title={`Report ${name}`} onClose={onClose}>
      <p role="status" className="empty:sr-only">
        {isSent && "Thank you. Your inbox will tell you when staff have looked at it."}
      </p>
      <form onSubmit={send} className="grid grid-cols-1 gap-4">
        {!isSent && (
          <>
            <Choice<Kind> legend="What is it about?" options={options} value={kind} onChange={setKind} />
            <LongField
              label="What happened?"
              hint="Only the site’s staff read this. The player is not told who reported them."
              rows={3}
              maxLength={1000}
              required={kind === "other"}
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
            <Fault>{fault}</Fault>
          </>
        )}
        {/* One button throughout, so that the focus stays on it. */}
        <Button
          tone="main"
          type={isSent ? "button" : "submit"}
          className={isSent ? "mt-4" : undefined}
          disabled={isBusy}
          onClick={isSent ? onClose : undefined}
        >
          {isSent ? "Done" : "Send the report"}
        </Button>
      </form>
    </Dialog>
  );
}
