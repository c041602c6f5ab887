import type { Inputs } from "@/server/site/api-types";
import { api } from "../_api/client";
import { useGoAsPlayer } from "../_shell/session";

export type ComputerRequest = Inputs["lobby"]["playComputer"];

/** Returns the function that starts a match and goes to it. */
export function usePlayComputer(): (request: ComputerRequest) => Promise<void> {
  const goAsPlayer = useGoAsPlayer();
  return (request) => goAsPlayer(async () => `/match/${(await api().lobby.playComputer.mutate(request)).matchId}`);
}
