import type { Query } from "@/app/_api/address";
import { oneOf, param } from "@/app/_api/address";
import { parseRules } from "@/engine/rules/parse-rules";
import type { Result } from "@/engine/rules/result";
import { accept } from "@/engine/rules/result";
import { usualRules } from "@/engine/rules/rule-set";
import type { NewFleet } from "./address";

/** Refused if its rules are. */
export function newFleetIn(query: Query): Result<NewFleet> {
  const named = parseRules(param(query, "rules") ?? usualRules);
  if (!named.ok) return named;
  const rules = named.value.name;
  const audience = oneOf(["link", "player"] as const, param(query, "for")) ?? "pool";
  return accept({
    for: audience,
    rules: rules,
    ranked: audience === "pool" || param(query, "ranked") === "yes",
    to: param(query, "to"),
    rematchOf: param(query, "rematchOf"),
  });
}
