import type { ReactNode } from "react";
import { useOnDemand } from "@/app/_shell/use-on-demand";
import type { MatchView } from "@/server/site/api-types";

const load = (): Promise<typeof import("./hunt-over")> => import("./hunt-over");

export function HuntOverPanel({ view }: { view: MatchView }): ReactNode {
  const loaded = useOnDemand(load, true);
  return loaded && view.you !== null && view.due && <loaded.HuntOver view={view} you={view.you} due={view.due} />;
}
