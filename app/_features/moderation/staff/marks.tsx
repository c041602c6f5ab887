import type { ReactNode } from "react";
import type { PlayerRow } from "@/server/site/api-types";

/** Whatever sets a player apart from an ordinary member. */
export function Marks({ player: { kind, role, ban, isOffLadders } }: { player: PlayerRow }): ReactNode {
  const marks = [kind !== "member" && kind, role !== "member" && role, isOffLadders && "off the ladders"];
  return (
    <span className="caption">
      {marks.filter(Boolean).join(" · ")} {ban && <span className="text-signal">Banned</span>}
    </span>
  );
}
