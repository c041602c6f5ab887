import { useState } from "react";
import { api, untilAnswered } from "@/app/_api/client";
import { refusalIn } from "@/app/_api/failures";
import { useAction } from "@/app/_api/use-action";
import { useUnmountSignal } from "@/app/_api/use-unmount-signal";
import { useEnsurePlayer } from "@/app/_shell/session";
import { useSounds } from "@/app/_shell/sounds";
import type { Cell } from "@/engine/rules/cell";
import { ruleSets } from "@/engine/rules/rule-set";
import { sinksFleet } from "@/engine/rules/shot";
import type { Daily } from "@/server/site/api-types";

export type DailyState = {
  daily: Daily;
  /** Fired at, and not yet answered. */
  pending: Cell | null;
  fault: string | null;
  /** Null while no shot can be taken. */
  fire: ((cell: Cell) => void) | null;
};

export function useDaily(initial: Daily): DailyState {
  const [own, setOwn] = useState(initial);
  const [target, setTarget] = useState<Cell | null>(null);
  const { isBusy, fault, run } = useAction();
  const ensurePlayer = useEnsurePlayer();
  const signal = useUnmountSignal();
  const playSound = useSounds();
  // The server renders the page again after Back, and for a new guest. Whichever has more shots is the newer.
  const daily = initial.shots.length > own.shots.length ? initial : own;
  const { date, shots } = daily;
  const reload = (): Promise<void> => api().daily.get.query({ date }, untilAnswered(signal())).then(setOwn);

  async function send(cell: Cell): Promise<void> {
    await ensurePlayer();
    const { shot } = await api()
      .daily.fire.mutate({ date, cell, index: shots.length }, untilAnswered(signal()))
      .catch(async (error: unknown) => {
        // A refusal often means that another device has fired.
        if (refusalIn(error)) await reload();
        throw error;
      });
    const isLast = sinksFleet(ruleSets.classic, [...shots, shot]);
    setOwn({ ...daily, shots: [...shots, shot] });
    setTarget(null);
    playSound(isLast ? "won" : shot.result);
    if (isLast) await reload();
  }

  function fire(cell: Cell): void {
    setTarget(cell);
    run(() => send(cell));
  }

  return { daily, pending: isBusy ? target : null, fault, fire: isBusy || daily.done ? null : fire };
}
