import type { Metadata } from "next";
import { TournamentFilePage } from "@/app/_features/tournaments/staff/tournament-file-page";

export const metadata: Metadata = { title: "Moderate a tournament" };

export default TournamentFilePage;
