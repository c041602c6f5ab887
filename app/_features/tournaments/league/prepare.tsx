"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { FleetEditor } from "@/app/_features/anytime/fleet-editor";
import type { Tournament } from "@/app/_features/tournaments/types";
import type { Placement } from "@/engine/rules/placement";

export function Prepare({ id, name, rules, ranked }: Pick<Tournament, "id" | "name" | "rules" | "ranked">): ReactNode {
  const t = useWords();
  async function send(fleet: readonly Placement[]): Promise<string> {
    await api().tournament.prepare.mutate({ id, fleet });
    return `/tournament/${id}`;
  }
  return (
    <FleetEditor
      title={t("league.prepareTitle", { name })}
      terms={{ rules, ranked }}
      action={t("league.useFleet")}
      send={send}
    />
  );
}
