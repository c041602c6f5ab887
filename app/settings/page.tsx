import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Page } from "@/components/ui/page";
import { oneOf, param, type RouteProps } from "../_api/address";
import { currentViewer, serverApi } from "../_api/server";
import { AccountSettings } from "./account-settings";
import { BlockedPlayers } from "./blocked-players";
import { DeviceSettings } from "./device-settings";

export const metadata: Metadata = { title: "Settings" };

const news = { password: "Your password is changed.", deleted: "Your account is deleted." };

export default async function SettingsPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const isMember = (await currentViewer())?.kind === "member";
  const methods = isMember ? await (await serverApi()).account.signInMethods() : [];
  const changed = oneOf(["password", "deleted"], param(await searchParams, "changed"));
  return (
    <Page title="Settings" width="narrow">
      {changed && (
        <p role="status" className="font-semibold text-good">
          {news[changed]}
        </p>
      )}
      <DeviceSettings />
      {isMember && <BlockedPlayers />}
      <AccountSettings hasPassword={methods.includes("password")} />
    </Page>
  );
}
