import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { currentViewer, siteOrigin } from "@/app/_api/server";
import { RefreshOnSettings } from "@/app/_shell/site";
import { staffApi } from "../staff-api";
import { StaffPage } from "../staff-page";
import { NoticeForm } from "./notice-form";
import { WhoMayPlayForm } from "./who-may-play-form";
import { WordsForm } from "./words-form";

export const metadata: Metadata = { title: "Site settings" };

export default async function SiteSettingsPage(): Promise<ReactNode> {
  if ((await currentViewer())?.role !== "admin") notFound();
  const settings = await (await staffApi()).currentSettings();
  return (
    <StaffPage
      section="Settings"
      title="Site settings"
      lead="A change reaches every open page at once, and the log can undo it."
    >
      <RefreshOnSettings renderedVersion={settings.version} />
      <WhoMayPlayForm settings={settings} origin={await siteOrigin()} />
      <NoticeForm />
      <WordsForm settings={settings} />
    </StaffPage>
  );
}
