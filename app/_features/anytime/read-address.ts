import type { Query } from "@/app/_api/address";
import { oneOf, param } from "@/app/_api/address";
import { parseRules } from "@/engine/rules/parse-rules";
import { usualRules } from "@/engine/rules/rule-set";
import type { NewFleet } from "./address";

export function newFleetIn(query: Query): NewFleet {
  const audience = oneOf(["link", "player"] as const, param(query, "for")) ?? "pool";
  const rules = parseRules(param(query, "rules") ?? "");
  return {
    for: audience,
    rules: rules.ok ? rules.value.name : usualRules,
    ranked: audience === "pool" || param(query, "ranked") === "yes",
    to: param(query, "to"),
    rematchOf: param(query, "rematchOf"),
  };
}
