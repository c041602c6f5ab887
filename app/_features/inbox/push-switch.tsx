"use client";

import { Bell, BellOff } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useAction } from "@/app/_api/use-action";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { currentSubscription, turnPushOff, turnPushOn, whyNoPush } from "./push";

type PushState = { isOn: boolean; whyNot: string | null };

/** Asks whether to tell the player of news while the site is closed. With `mayTurnOff`, it also offers to stop. */
export function PushSwitch({ mayTurnOff = false }: { mayTurnOff?: boolean }): ReactNode {
  const [state, setState] = useState<PushState | null>(null);
  const { isBusy, fault, run } = useAction();

  useEffect(() => {
    const show = (subscription: unknown): void => setState({ isOn: Boolean(subscription), whyNot: whyNoPush() });
    if (!isBusy) currentSubscription().then(show, () => show(null));
  }, [isBusy]);

  if (!state) return null;
  if (state.whyNot) return <p className="text-sm text-muted">{state.whyNot} News waits in your inbox.</p>;
  return (
    <div className="grid gap-1">
      {state.isOn && (
        <p role="status" className="text-sm text-muted">
          This device is notified of news that you have not read.
        </p>
      )}
      {(!state.isOn || mayTurnOff) && (
        <Button
          icon={state.isOn ? BellOff : Bell}
          disabled={isBusy}
          onClick={() => run(state.isOn ? turnPushOff : turnPushOn)}
        >
          {state.isOn ? "Stop notifying me" : "Notify me on this device"}
        </Button>
      )}
      <Fault>{fault}</Fault>
    </div>
  );
}
