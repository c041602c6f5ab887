"use client";

import type { ReactNode } from "react";
import { api } from "@/app/_api/client";
import type { NewFleet } from "./address";
import { FleetEditor } from "./fleet-editor";

export function PutOut({ request }: { request: NewFleet }): ReactNode {
  const { rules, ranked = false, to, rematchOf } = request;
  const audience = rematchOf ? "the rematch" : (to ?? (request.for === "pool" ? "the next player" : "a friend"));
  return (
    <FleetEditor
      title={`Place a fleet for ${audience}`}
      terms={{ rules, ranked }}
      action="Put it out"
      send={async (fleet) => `/fleet/${(await api().anytime.leave.mutate({ ...request, fleet })).id}`}
    />
  );
}
