"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import type { NewFleet } from "./address";
import { FleetEditor } from "./fleet-editor";

const actions = { pool: "anytime.leaveForNext", player: "anytime.sendChallenge", link: "anytime.makeLink" } as const;

export function PutOut({ request }: { request: NewFleet }): ReactNode {
  const t = useWords();
  const { rules, ranked = false, to, rematchOf } = request;
  const unnamed = request.for === "pool" ? t("anytime.placeForPool") : t("anytime.placeForFriend");
  return (
    <FleetEditor
      title={rematchOf ? t("anytime.placeForRematch") : to ? t("anytime.placeForPlayer", { to }) : unnamed}
      terms={{ rules, ranked }}
      action={t(actions[request.for])}
      send={async (fleet) => `/fleet/${(await api().anytime.leave.mutate({ ...request, fleet })).id}`}
    />
  );
}
