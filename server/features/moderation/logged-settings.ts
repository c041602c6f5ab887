import { instantText } from "@/db/schema/columns";
import type { SiteSettings } from "@/server/core/site/settings";
import type { Staff } from "@/server/core/users/staff";

export type SettingsChange = Partial<Omit<SiteSettings, "version">>;

type Name = keyof SettingsChange;
type Value = string | boolean | null;

/** The names of the settings that changed, and their values. Only an admin is shown the sign-up code's. */
export type LoggedSettings = { settings: Name[]; values: Partial<Record<Name, { from: Value; to: Value }>> };

export function settingsIn({ from, to }: { from: SettingsChange; to: SettingsChange }, staff: Staff): LoggedSettings {
  const shown = (value: SettingsChange[Name] = null): Value => (typeof value === "number" ? instantText(value) : value);
  const settings = Object.keys(to) as Name[];
  const values = settings
    .filter((name) => name !== "signUpCode" || staff.role === "admin")
    .map((name) => [name, { from: shown(from[name]), to: shown(to[name]) }]);
  return { settings, values: Object.fromEntries(values) };
}
