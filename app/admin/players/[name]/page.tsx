import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { PlayerFilePage } from "@/app/_features/moderation/staff/player-file-page";
import { pageAt } from "@/app/_shell/route";
import { staffThings } from "@/app/staff-features";

export const metadata: Metadata = { title: "Moderate a player" };

function Route(props: RouteProps<{ name: string }>): ReactNode {
  return <PlayerFilePage {...props} things={staffThings} />;
}

export default pageAt("/admin/players/[name]", Route);
