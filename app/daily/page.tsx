import type { ReactNode } from "react";
import { Day } from "@/app/_features/daily/day";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";

export const generateMetadata = titled(message("daily.theDailyFleet"), message("daily.description"));

function DailyPage(): ReactNode {
  return <Day />;
}

export default pageAt("/daily", DailyPage);
