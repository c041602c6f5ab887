import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Entrance } from "@/app/_features/accounts/entrance";
import type { RouteProps } from "../_api/address";

export const metadata: Metadata = { title: "Sign up" };

export default async function SignUpPage({ searchParams }: RouteProps): Promise<ReactNode> {
  return <Entrance isNew={true} query={await searchParams} />;
}
