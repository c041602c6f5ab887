import type { Metadata } from "next";
import { PlayersPage } from "@/app/_features/moderation/staff/players-page";

export const metadata: Metadata = { title: "Players" };

export default PlayersPage;
