import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { Day } from "@/app/_features/daily/day";

export const metadata: Metadata = { title: "The daily fleet" };

export default async function DatePage({ params }: RouteProps<{ date: string }>): Promise<ReactNode> {
  return <Day date={(await params).date} />;
}
