import type { Metadata } from "next";
import { PlayersPage } from "@/app/_features/moderation/staff/players-page";
import { pageAt } from "@/app/_shell/route";

export const metadata: Metadata = { title: "Players" };

export default pageAt("/admin/players", PlayersPage);
