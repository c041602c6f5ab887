import { useRouter } from "next/navigation";
import { useState } from "react";
import { api, untilAnswered } from "@/app/_api/client";
import { refusalIn } from "@/app/_api/failures";
import { useAction } from "@/app/_api/use-action";
import { useUnmountSignal } from "@/app/_api/use-unmount-signal";
import { useHold } from "@/app/_shell/holds";
import { useWhenDue } from "@/app/_shell/moving-times";
import { useEnsurePlayer } from "@/app/_shell/session";
import { useSounds } from "@/app/_shell/sounds";
import { useRefresh } from "@/app/_shell/use-fresh-page";
import type { Cell } from "@/engine/rules/cell";
import { presets } from "@/engine/rules/rule-set";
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
  const router = useRouter();
  const [own, setOwn] = useState(initial);
  const [target, setTarget] = useState<Cell | null>(null);
  const { isBusy, fault, run } = useAction();
  const ensurePlayer = useEnsurePlayer();
  const signal = useUnmountSignal();
  const playSound = useSounds();
  const refresh = useRefresh();
  // The server may have rendered the page again since. The newer of the two has more shots, or is of a later day.
  const daily = initial.shots.length > own.shots.length || initial.nextAt > own.nextAt ? initial : own;
  const { date, shots } = daily;
  const reload = (): Promise<void> => api().daily.get.query({ date }, untilAnswered(signal())).then(setOwn);

  // At midnight today's page turns to the new fleet, but never in the middle of a hunt.
  const isUnderWay = shots.length > 0 && !daily.done;
  useHold("refresh", isUnderWay);
  useWhenDue(daily.nextAt, () => (isUnderWay ? reload().catch(() => {}) : refresh()));

  async function send(cell: Cell): Promise<void> {
    await ensurePlayer();
    if (daily.isToday && shots.length === 0) {
      // A phone that has just woken may not know yet that the day has changed, and a late start would cost the streak.
      const today = await api().daily.get.query(undefined, untilAnswered(signal()));
      if (today.date !== date) {
        if (today.shots.length === 0) await api().daily.fire.mutate({ date: today.date, cell, index: 0 });
        router.replace("/daily");
        return router.refresh();
      }
    }
    const { shot } = await api()
      .daily.fire.mutate({ date, cell, index: shots.length }, untilAnswered(signal()))
      .catch(async (error: unknown) => {
        // A refusal often means that another device has fired.
        if (refusalIn(error)) await reload();
        throw error;
      });
    const isLast = sinksFleet(presets.classic, [...shots, shot]);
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
