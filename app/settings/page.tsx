import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Page } from "@/components/ui/page";
import { AccountSettings } from "./account-settings";
import { DeviceSettings } from "./device-settings";

export const metadata: Metadata = { title: "Settings" };

export default function SettingsPage(): ReactNode {
  return (
    <Page title="Settings" width="narrow">
      <DeviceSettings />
      <AccountSettings />
    </Page>
  );
}
