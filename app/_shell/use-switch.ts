import { useEffect, useState } from "react";
import type { Action } from "@/app/_api/use-action";
import { useAction } from "@/app/_api/use-action";

/** Something that is on or off at the server. It changes here once the server has stored it. */
export function useSwitch(
  stored: boolean,
  store: (on: boolean) => Promise<unknown>,
): Action & { isOn: boolean; toggle(): void } {
  const [isOn, setIsOn] = useState(stored);
  // After Back, the server renders the page again, and what it says is newer than this state.
  useEffect(() => setIsOn(stored), [stored]);
  const action = useAction();
  return { ...action, isOn, toggle: () => action.run(() => store(!isOn).then(() => setIsOn(!isOn))) };
}
