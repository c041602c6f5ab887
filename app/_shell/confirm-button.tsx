"use client";

import { type ComponentProps, type ReactNode, useState } from "react";
import { useWords } from "#words";
import { useAction } from "@/app/_api/use-action";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Fault } from "@/components/ui/fault";

type ConfirmButtonProps = Omit<ComponentProps<typeof Button>, "onClick"> & {
  question: string;
  /** What saying yes does. */
  consequence: string;
  yes: string;
  onConfirm(): Promise<unknown>;
};

/** A button for something that cannot be taken back. It asks first. */
export function ConfirmButton({ question, consequence, yes, onConfirm, ...button }: ConfirmButtonProps): ReactNode {
  const t = useWords();
  const [isAsking, setIsAsking] = useState(false);
  const { isBusy, fault, run } = useAction();
  const close = (): void => setIsAsking(false);
  return (
    <>
      <Button {...button} onClick={() => setIsAsking(true)} />
      {isAsking && (
        <Dialog title={question} onClose={close}>
          <p className="wrap-anywhere mb-2 text-muted">{consequence}</p>
          <Fault>{fault}</Fault>
          <div className="mt-5 flex flex-wrap justify-end gap-2">
            <Button onClick={close}>{t("shell.no")}</Button>
            <Button tone="main" disabled={isBusy} onClick={() => run(() => onConfirm().then(close))}>
              {yes}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
