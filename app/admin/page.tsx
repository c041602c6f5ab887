import type { Metadata } from "next";
import { OverviewPage } from "@/app/_features/moderation/staff/overview-page";

export const metadata: Metadata = { title: "Run the site" };

export default OverviewPage;
