import type { Metadata } from "next";
import { TournamentsPage } from "@/app/_features/tournaments/tournaments-page";

export const metadata: Metadata = { title: "Tournaments" };

export default TournamentsPage;
