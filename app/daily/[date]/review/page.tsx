import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { orNotFound, serverApi } from "@/app/_api/server";
import { HuntReplay } from "@/app/_features/daily/hunt-replay";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";

export const generateMetadata = titled(message("daily.yourHuntReviewed"));

async function HuntReviewPage({ params }: RouteProps<{ date: string }>): Promise<ReactNode> {
  const { date, shots, result } = await orNotFound((await serverApi()).daily.get({ date: (await params).date }));
  if (!result) redirect(`/daily/${date}`);
  return <HuntReplay key={date} date={date} shots={shots} fleet={result.fleet} />;
}

export default pageAt("/daily/[date]/review", HuntReviewPage);
