import { Crosshair } from "lucide-react";
import type { ReactNode } from "react";
import { currentViewer, serverApi } from "@/app/_api/server";
import type { Feature } from "@/app/_shell/feature";
import { message } from "@/words/message";
import { SearchProvider } from "./search-context";
import { SearchNotices } from "./search-notices";

async function Provider({ children }: { children: ReactNode }): Promise<ReactNode> {
  const status = (await currentViewer()) && (await (await serverApi()).lobby.status());
  return <SearchProvider initial={status ?? { state: "idle" }}>{children}</SearchProvider>;
}

export const search: Feature = {
  Provider,
  Notices: SearchNotices,
  section: { label: message("search.play"), icon: Crosshair, href: "/", alsoAt: ["/match"] },
};
