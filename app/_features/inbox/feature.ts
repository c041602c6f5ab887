import type { Feature } from "@/app/_shell/feature";
import { ArrivalNotice } from "./arrival-notice";
import { InboxButton } from "./inbox-button";
import { InboxProvider } from "./inbox-context";

export const inbox: Feature = { Provider: InboxProvider, HeaderButton: InboxButton, Notices: ArrivalNotice };
