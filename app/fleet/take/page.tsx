import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { oneOf, param, withQuery } from "@/app/_api/address";
import { currentViewer, serverApi, whyRefused } from "@/app/_api/server";
import { newFleetPath } from "@/app/_features/anytime/address";
import { TakeFromPool } from "@/app/_features/anytime/take-from-pool";
import { WhyNot } from "@/app/_features/anytime/why-not";
import { pageAt, titled } from "@/app/_shell/route";
import { ButtonLink } from "@/components/ui/button";
import { rankedRules } from "@/engine/ladder";
import { usualRules } from "@/engine/rules/rule-set";
import { message } from "@/words/message";
import { getWords } from "@/words/react/server";

export const generateMetadata = titled(message("anytime.takeOnTitle"));

async function TakeFleetPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const t = await getWords();
  const rules = oneOf(rankedRules, param(await searchParams, "rules")) ?? usualRules;
  if ((await currentViewer())?.kind !== "member")
    redirect(withQuery("/signup", { next: withQuery("/fleet/take", { rules }) }));
  const reason = await whyRefused((await serverApi()).anytime.checkTake({ rules }));
  if (!reason) return <TakeFromPool rules={rules} />;
  return (
    <WhyNot title={t("anytime.noneToTakeOn")} reason={reason}>
      <ButtonLink tone="main" href={newFleetPath({ for: "pool", rules })}>
        {t("anytime.putOutYourFleet")}
      </ButtonLink>
    </WhyNot>
  );
}

export default pageAt("/fleet/take", TakeFleetPage);
