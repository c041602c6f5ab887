import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Page } from "@/components/ui/page";
import { currentViewer } from "../_api/server";
import { AccountSettings } from "./account-settings";
import { BlockedPlayers } from "./blocked-players";
import { DeviceSettings } from "./device-settings";

export const metadata: Metadata = { title: "Settings" };

export default async function SettingsPage(): Promise<ReactNode> {
  const isMember = (await currentViewer())?.kind === "member";
  return (
    <Page title="Settings" width="narrow">
      <DeviceSettings />
      {isMember && <BlockedPlayers />}
      <AccountSettings />
    </Page>
  );
}
