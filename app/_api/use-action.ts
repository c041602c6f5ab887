import { useState } from "react";
import { messageFor } from "./calls";

export type Action = {
  isBusy: boolean;
  fault: string | null;
  /** Never rejects: a failure becomes `fault`. */
  run(work: () => Promise<unknown>): Promise<void>;
};

/** The state of a button that calls the server. */
export function useAction(): Action {
  const [isBusy, setIsBusy] = useState(false);
  const [fault, setFault] = useState<string | null>(null);

  async function run(work: () => Promise<unknown>): Promise<void> {
    setIsBusy(true);
    setFault(null);
    await work().catch((error: unknown) => setFault(messageFor(error)));
    setIsBusy(false);
  }

  return { isBusy, fault, run };
}
