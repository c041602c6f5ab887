import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Entrance } from "@/app/_features/accounts/entrance";
import type { RouteProps } from "../_api/address";

export const metadata: Metadata = { title: "Sign in" };

export default async function SignInPage({ searchParams }: RouteProps): Promise<ReactNode> {
  return <Entrance isNew={false} query={await searchParams} />;
}
