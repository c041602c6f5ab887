"use client";

import type { ComponentProps, ContextType, ReactNode } from "react";
import { createContext, use, useState } from "react";
import { useWords } from "#words";
import { messageFor, refusalIn } from "@/app/_api/failures";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { FormFaultContext } from "@/components/ui/field";

type FormProps = Omit<ComponentProps<"form">, "onSubmit"> & {
  /** Gets what was typed in the field of each name. */
  onSend(typed: (name: string) => string): Promise<unknown>;
  /** For a form that something else replaces once it has been sent, so that it cannot be sent twice. */
  staysBusy?: boolean;
  /** The field that shows a refusal which names none. */
  mainField?: string;
};

const IsBusy = createContext(false);

/**
 * Every form that calls the server. It keeps what was typed. A refusal is shown at the field that has the name of the
 * input at fault, and otherwise by `FormFault`.
 */
export function Form({ onSend, staysBusy = false, mainField = "", children, ...props }: FormProps): ReactNode {
  const t = useWords();
  const [isBusy, setIsBusy] = useState(false);
  const [fault, setFault] = useState<ContextType<typeof FormFaultContext>>(null);

  async function send(form: HTMLFormElement): Promise<void> {
    const data = new FormData(form);
    setIsBusy(true);
    setFault(null);
    try {
      await onSend((name) => String(data.get(name) ?? ""));
      setIsBusy(staysBusy);
    } catch (error) {
      const box = form.elements.namedItem(refusalIn(error)?.field || mainField);
      // A field inside a closed `<details>` would hide the refusal, so the form shows it instead.
      const isShown =
        (box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement) && !box.closest("details:not([open])");
      setFault({ field: isShown ? box.name : null, text: t.text(messageFor(error)) });
      setIsBusy(false);
      if (isShown) box.focus();
    }
  }

  return (
    // Before the scripts have loaded, a GET would put a password in the address.
    <form
      method="post"
      {...props}
      onSubmit={(event) => {
        event.preventDefault();
        void send(event.currentTarget);
      }}
    >
      <IsBusy value={isBusy}>
        <FormFaultContext value={fault}>{children}</FormFaultContext>
      </IsBusy>
    </form>
  );
}

export function FormFault(): ReactNode {
  const fault = use(FormFaultContext);
  return <Fault>{fault?.field === null && fault.text}</Fault>;
}

export function SubmitButton({ disabled, ...props }: ComponentProps<typeof Button>): ReactNode {
  return <Button type="submit" tone="main" disabled={use(IsBusy) || disabled} {...props} />;
}
