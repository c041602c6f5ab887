import { useRouter } from "next/navigation";
import type { Inputs } from "@/server/api/types";
import { api } from "../_api/connection";
import { continueWithNewSession, ensureSession, useViewer } from "../_shell/session";

export type ComputerRequest = Inputs["lobby"]["playComputer"];

/** Returns the function that starts a match and goes to it. A visitor becomes a guest on the way. */
export function usePlayComputer(): (request: ComputerRequest) => Promise<void> {
  const viewer = useViewer();
  const router = useRouter();
  return async (request) => {
    await ensureSession(viewer);
    const { matchId } = await api().lobby.playComputer.mutate(request);
    if (viewer) router.push(`/match/${matchId}`);
    else continueWithNewSession(`/match/${matchId}`);
    // The button stays busy until its page is gone: a second press would resign the match that has just begun.
    await new Promise(() => {});
  };
}
