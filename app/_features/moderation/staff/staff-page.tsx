import type { ComponentProps, ReactNode } from "react";
import { currentViewer } from "@/app/_api/server";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";

const sections = {
  Overview: "/admin",
  Reports: "/admin/reports",
  Players: "/admin/players",
  Log: "/admin/log",
  Settings: "/admin/settings",
};

export async function StaffPage({
  section,
  ...page
}: ComponentProps<typeof Page> & { section: keyof typeof sections }): Promise<ReactNode> {
  const isAdmin = (await currentViewer())?.role === "admin";
  const tabs = Object.entries(sections)
    .filter(([label]) => isAdmin || label !== "Settings")
    .map(([label, href]) => ({ label, href, isCurrent: label === section }));
  return (
    <>
      <div className="mx-auto -mb-2 max-w-3xl px-2 pt-3 max-sm:[&_a]:px-2 max-sm:[&_nav]:justify-between max-sm:[&_nav]:gap-0 sm:-mb-5 sm:px-4 sm:pt-5">
        <Tabs label="Staff pages" tabs={tabs} />
      </div>
      <Page {...page} />
    </>
  );
}
