"use client";

import type { ReactNode } from "react";
import { api } from "@/app/_api/client";
import { ActionButton } from "@/app/_features/moderation/staff/action-button";
import { Field } from "@/components/ui/field";

export function TournamentActions({
  id,
  name,
  isRemoved,
}: {
  id: string;
  name: string;
  isRemoved: boolean;
}): ReactNode {
  return (
    <div className="flex flex-wrap gap-2">
      <ActionButton
        label="Rename"
        title="Rename the tournament"
        consequence="Its link stays the same. Its organiser is told."
        field={<Field label="New name" name="value" required dir="auto" defaultValue={name} />}
        onSend={(why, newName) => api().admin.renameTournament.mutate({ id, why, name: newName })}
      />
      <ActionButton
        label={isRemoved ? "Bring it back" : "Remove"}
        title={isRemoved ? "Bring the tournament back" : "Remove the tournament"}
        consequence={
          isRemoved
            ? "It carries on from where it stood. Its organiser is told."
            : "Only staff can find it, and no more of its matches start. Its organiser is told."
        }
        onSend={(why) => api().admin[isRemoved ? "restoreTournament" : "removeTournament"].mutate({ id, why })}
      />
    </div>
  );
}
