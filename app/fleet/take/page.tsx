import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { newFleetIn } from "@/app/_anytime/address";
import type { RouteProps } from "@/app/_api/address";
import { withQuery } from "@/app/_api/address";
import { currentViewer } from "@/app/_api/server";
import { TakeFromPool } from "./take-from-pool";

export const metadata: Metadata = { title: "Take on a waiting fleet" };

export default async function TakeFleetPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const { rules } = newFleetIn(await searchParams);
  if ((await currentViewer())?.kind !== "member")
    redirect(withQuery("/signup", { next: withQuery("/fleet/take", { rules }) }));
  return <TakeFromPool rules={rules} />;
}
