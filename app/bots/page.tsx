import type { Metadata } from "next";
import { BotsPage } from "@/app/_features/bots/bots-page";

export const metadata: Metadata = { title: "Bots" };

export default BotsPage;
