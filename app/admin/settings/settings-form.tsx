import { useRouter } from "next/navigation";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/field";
import { Panel } from "@/components/ui/page";
import type { Inputs, Outputs } from "@/server/site/api-types";

export type Settings = Outputs["admin"]["currentSettings"];

type SettingsFormProps = {
  title: string;
  verb?: string;
  /** What to save. It may throw a `Refused`. */
  changes(): Inputs["admin"]["settings"];
  onSaved?(): void;
  children: ReactNode;
};

export function SettingsForm({ title, verb = "Save", changes, onSaved, children }: SettingsFormProps): ReactNode {
  const router = useRouter();
  const [isSaved, setIsSaved] = useState(false);
  const { isBusy, fault, run } = useAction();

  function save(event: SubmitEvent): void {
    event.preventDefault();
    setIsSaved(false);
    run(async () => {
      await api().admin.settings.mutate(changes());
      onSaved?.();
      setIsSaved(true);
      router.refresh();
    });
  }

  return (
    <Panel title={title}>
      <form aria-label={title} onSubmit={save} onChange={() => setIsSaved(false)} className="grid grid-cols-1 gap-4">
        {children}
        <Fault>{fault}</Fault>
        <div className="flex items-center gap-3">
          <Button type="submit" tone="main" className="min-w-24" disabled={isBusy}>
            {verb}
          </Button>
          <p role="status" className="text-sm font-semibold text-good">
            {isSaved && "Saved."}
          </p>
        </div>
      </form>
    </Panel>
  );
}
