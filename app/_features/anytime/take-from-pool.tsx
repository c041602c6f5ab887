"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { refusalIn } from "@/app/_api/failures";
import { ButtonLink } from "@/components/ui/button";
import type { RankedRules } from "@/engine/ladder";
import type { Placement } from "@/engine/rules/placement";
import { newFleetPath } from "./address";
import { FleetEditor } from "./fleet-editor";

export function TakeFromPool({ rules }: { rules: RankedRules }): ReactNode {
  const t = useWords();
  const [isGone, setIsGone] = useState(false);

  async function take(fleet: readonly Placement[]): Promise<string> {
    try {
      return `/match/${(await api().anytime.take.mutate({ rules, fleet })).matchId}`;
    } catch (error) {
      setIsGone(refusalIn(error)?.reason === "not_found");
      throw error;
    }
  }

  return (
    <FleetEditor
      title={t("anytime.placeThenHunt")}
      terms={{ rules, ranked: true }}
      action={t("anytime.startTheHunt")}
      send={take}
    >
      {isGone && <ButtonLink href={newFleetPath({ for: "pool", rules })}>{t("anytime.putOutInstead")}</ButtonLink>}
    </FleetEditor>
  );
}
