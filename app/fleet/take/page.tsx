import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { withQuery } from "@/app/_api/address";
import { currentViewer, serverApi, whyRefused } from "@/app/_api/server";
import { newFleetIn, newFleetPath } from "@/app/_features/anytime/address";
import { TakeFromPool } from "@/app/_features/anytime/take-from-pool";
import { WhyNot } from "@/app/_features/anytime/why-not";
import { ButtonLink } from "@/components/ui/button";

export const metadata: Metadata = { title: "Take on a waiting fleet" };

export default async function TakeFleetPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const { rules } = newFleetIn(await searchParams);
  if ((await currentViewer())?.kind !== "member")
    redirect(withQuery("/signup", { next: withQuery("/fleet/take", { rules }) }));
  const reason = await whyRefused((await serverApi()).anytime.checkTake({ rules }));
  if (!reason) return <TakeFromPool rules={rules} />;
  return (
    <WhyNot title="No fleet can be taken on now" reason={reason}>
      <ButtonLink tone="main" href={newFleetPath({ for: "pool", rules })}>
        Put out your fleet
      </ButtonLink>
    </WhyNot>
  );
}
