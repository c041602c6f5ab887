import type { ReactNode } from "react";
import { Entrance } from "@/app/_features/accounts/entrance";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";
import type { RouteProps } from "../_api/address";

export const generateMetadata = titled(message("accounts.signUp"));

async function SignUpPage({ searchParams }: RouteProps): Promise<ReactNode> {
  return <Entrance isNew={true} query={await searchParams} />;
}

export default pageAt("/signup", SignUpPage);
