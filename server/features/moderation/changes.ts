import type { Role } from "@/db/schema/users";
import type { FromTo, ThingKind } from "./hooks";
import type { SettingsChange } from "./logged-settings";

/** Where a nickname is used: as a guest's own, and in the things with these ids. */
export type NicknamePlaces = { isOwn: boolean } & { [Kind in ThingKind as `${Kind}Ids`]?: string[] };

/** What staff can do to players, their reports and the site. */
export type OwnChange =
  | { action: "warn" | "unlist" | "relist" | "recovery-link" | "cancel-link" | "reset-password" | "ban-ended" }
  | ({ action: "rename" } & FromTo<string>)
  | ({ action: "nickname" } & FromTo<string | null> & NicknamePlaces)
  | ({ action: "role" } & FromTo<Role>)
  /** `until` is null for a ban that has no end. `earlier` is the ban that this one replaced. */
  | { action: "ban"; until: number | null; earlier: { until: number | null } | null }
  | { action: "unban"; until: number | null }
  | { action: "close-reports" | "reopen-reports"; ids: number[] }
  | ({ action: "settings" } & FromTo<SettingsChange>);
