import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { Day } from "@/app/_features/daily/day";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";

export const generateMetadata = titled(message("daily.theDailyFleet"));

async function DatePage({ params }: RouteProps<{ date: string }>): Promise<ReactNode> {
  return <Day date={(await params).date} />;
}

export default pageAt("/daily/[date]", DatePage);
