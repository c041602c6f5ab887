import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { ReportsPage } from "@/app/_features/moderation/staff/reports-page";
import { pageAt } from "@/app/_shell/route";
import { staffThings } from "@/app/staff-features";

export const metadata: Metadata = { title: "Reports" };

function Route(props: RouteProps): ReactNode {
  return <ReportsPage {...props} things={staffThings} />;
}

export default pageAt("/admin/reports", Route);
