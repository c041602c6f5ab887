import type { Metadata } from "next";
import { OverviewPage } from "@/app/_features/moderation/staff/overview-page";
import { pageAt } from "@/app/_shell/route";

export const metadata: Metadata = { title: "Run the site" };

export default pageAt("/admin", OverviewPage);
