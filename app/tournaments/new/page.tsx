import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { withQuery } from "@/app/_api/address";
import { currentViewer } from "@/app/_api/server";
import { TournamentForm } from "@/app/_features/tournaments/creating/tournament-form";
import { Page } from "@/components/ui/page";

export const metadata: Metadata = { title: "Run a tournament" };

export default async function NewTournamentPage(): Promise<ReactNode> {
  if ((await currentViewer())?.kind !== "member") redirect(withQuery("/signup", { next: "/tournaments/new" }));
  return (
    <Page
      title="Run a tournament"
      lead="Say how many you are, and how long you have. Pairing, clocks and standings then run by themselves."
    >
      <TournamentForm />
    </Page>
  );
}
