import type { Feature } from "@/app/_shell/feature";
import { AccountNotices } from "./account-notices";

export const account: Feature = { Notices: AccountNotices };
