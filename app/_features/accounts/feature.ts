import type { Feature } from "@/app/_shell/feature";
import { AccountNotices } from "./account-notices";
import { Lockout } from "./lockout";

export const account: Feature = { Notices: AccountNotices, Banner: Lockout };
