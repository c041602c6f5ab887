import { withQuery } from "@/app/_api/address";
import type { RuleSetName } from "@/engine/rules/rule-set";
import type { WaitingFleet } from "@/server/site/api-types";

export type NewFleet = {
  for: WaitingFleet["for"];
  rules: RuleSetName;
  ranked?: boolean;
  to?: string;
  rematchOf?: string;
};

/** The page on which a fleet is placed and put out. */
export function newFleetPath({ ranked, ...terms }: NewFleet): string {
  return withQuery("/fleet/new", { ...terms, ranked: ranked ? "yes" : null });
}
