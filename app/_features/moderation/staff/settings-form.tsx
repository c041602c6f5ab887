import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { api } from "@/app/_api/client";
import { Form, FormFault, SubmitButton } from "@/app/_shell/form";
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

  async function save(): Promise<void> {
    setIsSaved(false);
    await api().admin.settings.mutate(changes());
    onSaved?.();
    setIsSaved(true);
    router.refresh();
  }

  return (
    <Panel title={title}>
      <Form aria-label={title} onSend={save} onChange={() => setIsSaved(false)} className="grid grid-cols-1 gap-4">
        {children}
        <FormFault />
        <div className="flex items-center gap-3">
          <SubmitButton className="min-w-24">{verb}</SubmitButton>
          <p role="status" className="text-sm font-semibold text-good">
            {isSaved && "Saved."}
          </p>
        </div>
      </Form>
    </Panel>
  );
}
