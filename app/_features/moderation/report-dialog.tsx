import { type ReactNode, useState } from "react";
import { api } from "@/app/_api/client";
import { Form, FormFault, SubmitButton } from "@/app/_shell/form";
import { Choice } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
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
  const send = (): Promise<void> =>
    api()
      .report.create.mutate({ ...about, kind, text })
      .then(() => setIsSent(true));

  return (
    <Dialog title={`Report ${name}`} onClose={onClose}>
      <p role="status" className="empty:sr-only">
        {isSent && "Thank you. Your inbox will tell you when staff have looked at it."}
      </p>
      <Form onSend={send} className="grid grid-cols-1 gap-4">
        {!isSent && (
          <>
            <Choice<Kind> legend="What is it about?" options={options} value={kind} onChange={setKind} />
            <LongField
              label="What happened?"
              name="text"
              hint="Only the site’s staff read this. The player is not told who reported them."
              rows={3}
              maxLength={1000}
              required={kind === "other"}
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
            <FormFault />
          </>
        )}
        {/* One button throughout, so that the focus stays on it. */}
        <SubmitButton
          type={isSent ? "button" : "submit"}
          className={isSent ? "mt-4" : undefined}
          onClick={isSent ? onClose : undefined}
        >
          {isSent ? "Done" : "Send the report"}
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
