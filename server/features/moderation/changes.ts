import type { Role } from "@/db/schema/users";
import type { SiteSettings } from "@/server/core/site/settings";

export type SettingsChange = Partial<Omit<SiteSettings, "version">>;

/** Where a nickname is used: as a guest's own, and in these tournaments. */
export type NicknamePlaces = { isOwn: boolean; tournamentIds: string[] };

type FromTo<Value> = { from: Value; to: Value };

/** What a line of the log says was done. Lines are stored in these shapes, so none is ever removed. */
export type Change =
  | { action: "warn" | "unlist" | "relist" | "recovery-link" | "cancel-link" | "reset-password" | "ban-ended" }
  | ({ action: "rename" } & FromTo<string>)
  | ({ action: "nickname" } & FromTo<string | null> & NicknamePlaces)
  | ({ action: "role" } & FromTo<Role>)
  /** `until` is null for a ban that has no end. `earlier` is the ban that this one replaced. */
  | { action: "ban"; until: number | null; earlier: { until: number | null } | null }
  | { action: "unban"; until: number | null }
  | { action: "close-reports" | "reopen-reports"; ids: number[] }
  | ({ action: "rename-tournament"; id: string } & FromTo<string>)
  | { action: "remove-tournament" | "restore-tournament"; id: string; name: string }
  | { action: "remove-entrant" | "readmit-entrant"; id: string; name: string }
  | ({ action: "settings" } & FromTo<SettingsChange>);

export type Action = Change["action"];

/** Actions that change the same thing share a word. */
const matters: Record<Action, string> = {
  warn: "warning",
  rename: "name",
  nickname: "nickname",
  role: "role",
  ban: "ban",
  unban: "ban",
  "ban-ended": "ban",
  unlist: "ladders",
  relist: "ladders",
  "recovery-link": "link",
  "cancel-link": "link",
  "reset-password": "password",
  "close-reports": "reports",
  "reopen-reports": "reports",
  "rename-tournament": "tournament's name",
  "remove-tournament": "tournament",
  "restore-tournament": "tournament",
  "remove-entrant": "entrant",
  "readmit-entrant": "entrant",
  settings: "settings",
};

export function subjectOf(change: Change, userId: string | null): string {
  if (change.action === "remove-entrant" || change.action === "readmit-entrant")
    return `${matters[change.action]} ${change.id} ${userId}`;
  const whose = "id" in change ? change.id : "ids" in change ? change.ids[0] : userId;
  return `${matters[change.action]} ${whose ?? "site"}`;
}

/** A warning has been read, a secret that was dropped is gone, and a ban that has run out was nobody's doing. */
export function isFinal({ action }: Change): boolean {
  return ["warn", "cancel-link", "reset-password", "ban-ended"].includes(action);
}

export function isForAdmins({ action }: Change): boolean {
  return action === "role" || action === "settings";
}
