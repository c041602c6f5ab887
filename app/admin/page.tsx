import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OverviewPage } from "@/app/_features/moderation/staff/overview-page";
import { pageAt } from "@/app/_shell/route";
import { overviewPanels } from "@/app/staff-features";

export const metadata: Metadata = { title: "Run the site" };

function Route(): ReactNode {
  return <OverviewPage panels={overviewPanels} />;
}

export default pageAt("/admin", Route);
