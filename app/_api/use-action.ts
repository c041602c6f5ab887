import { useState } from "react";
import { useWords } from "#words";
import { messageFor } from "./failures";

export type Action = {
  isBusy: boolean;
  /** Why the latest press failed, in words for the player. */
  fault: string | null;
  run(work: () => Promise<unknown>): void;
};

/** The state of a group of buttons that call the server. They are busy together, and share one place for a failure. */
export function useAction(): Action {
  const t = useWords();
  const [isBusy, setIsBusy] = useState(false);
  const [fault, setFault] = useState<string | null>(null);

  function run(work: () => Promise<unknown>): void {
    setIsBusy(true);
    setFault(null);
    work()
      .catch((error: unknown) => setFault(t.text(messageFor(error))))
      .finally(() => setIsBusy(false));
  }

  return { isBusy, fault, run };
}
