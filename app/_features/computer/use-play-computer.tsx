import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { refusalIn } from "@/app/_api/failures";
import { useAction } from "@/app/_api/use-action";
import { useUnmountSignal } from "@/app/_api/use-unmount-signal";
import { useGoAsPlayer } from "@/app/_shell/session";
import { Button, ButtonLink } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Fault } from "@/components/ui/fault";
import type { Inputs, MatchView } from "@/server/site/api-types";
import { describeUnfinished } from "./words";

export type ComputerRequest = Inputs["lobby"]["playComputer"];

type PlayComputer = {
  /** Starts a match and goes to it, or opens `question` if another is in the way. */
  play(request: ComputerRequest): Promise<void>;
  question: ReactNode;
};

/** Returns the function that starts a match and goes to it. A call that is still unsent goes with its component. */
function useStart(): (request: ComputerRequest) => Promise<never> {
  const goAsPlayer = useGoAsPlayer();
  const signal = useUnmountSignal();
  return (request) =>
    goAsPlayer(async () => `/match/${(await api().lobby.playComputer.mutate(request, { signal: signal() })).matchId}`);
}

export function usePlayComputer(): PlayComputer {
  const start = useStart();
  const [asked, setAsked] = useState<{ request: ComputerRequest; unfinished: MatchView } | null>(null);

  // Asks about resigning only after the server refuses, since only it knows of a match that another tab has started.
  async function play(request: ComputerRequest): Promise<void> {
    try {
      await start(request);
    } catch (error) {
      const isInTheWay = !request.ranked && refusalIn(error)?.reason === "already_playing";
      const unfinished = isInTheWay && (await api().lobby.resumable.query());
      if (!unfinished) throw error;
      setAsked({ request, unfinished });
    }
  }

  return { play, question: asked && <ResignFirst {...asked} onClose={() => setAsked(null)} /> };
}

type ResignFirstProps = { request: ComputerRequest; unfinished: MatchView; onClose(): void };

function ResignFirst({ request, unfinished, onClose }: ResignFirstProps): ReactNode {
  const t = useWords();
  const start = useStart();
  const { isBusy, fault, run } = useAction();
  const { title, detail } = describeUnfinished(t, unfinished);
  async function resignAndStart(): Promise<void> {
    await api()
      .match.resign.mutate({ id: unfinished.id })
      .catch((error: unknown) => {
        // It has ended meanwhile, so it is no longer in the way.
        if (refusalIn(error)?.reason !== "wrong_phase") throw error;
      });
    await start(request);
  }
  return (
    <Dialog title={t("computer.resignYourUnfinishedMatch")} onClose={onClose}>
      <p className="mb-2 text-muted">{t("computer.oneAtATime", { title, detail })}</p>
      <Fault>{fault}</Fault>
      <div className="mt-5 flex flex-wrap justify-end gap-2">
        <ButtonLink href={`/match/${unfinished.id}`}>{t("computer.resumeIt")}</ButtonLink>
        <Button tone="main" disabled={isBusy} onClick={() => run(resignAndStart)}>
          {t("computer.resignItAndStart")}
        </Button>
      </div>
    </Dialog>
  );
}
