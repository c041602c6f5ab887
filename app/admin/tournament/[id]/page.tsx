import type { Metadata } from "next";
import { TournamentFilePage } from "@/app/_features/tournaments/staff/tournament-file-page";
import { pageAt } from "@/app/_shell/route";

export const metadata: Metadata = { title: "Moderate a tournament" };

export default pageAt("/admin/tournament/[id]", TournamentFilePage);
