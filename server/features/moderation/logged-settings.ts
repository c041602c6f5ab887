import { instantText } from "@/db/schema/columns";
import type { Staff } from "@/server/core/users/staff";
import type { SettingsChange } from "./changes";

type Name = keyof SettingsChange;
type Value = string | boolean | null;

/** `values` is null for the sign-up code, unless an admin is reading. */
export type SettingChange = { name: Name; values: { from: Value; to: Value } | null };

export function settingsIn({ from, to }: { from: SettingsChange; to: SettingsChange }, staff: Staff): SettingChange[] {
  const shown = (value: SettingsChange[Name] = null): Value => (typeof value === "number" ? instantText(value) : value);
  return (Object.keys(to) as Name[]).map((name) => ({
    name,
    values: name === "signUpCode" && staff.role !== "admin" ? null : { from: shown(from[name]), to: shown(to[name]) },
  }));
}
