// An unlisted match opens for anyone who has its link. Lists, exports and profiles show it only to its players and to staff.

import { type SQL, sql } from "drizzle-orm";
import { seats } from "@/db/schema/matches";
import type { Viewer } from "@/server/core/users/session";
import { isStaffUser } from "@/server/core/users/staff";

/** For a query of seats: the viewer may find this seat's match without its link. */
export function isSeatShownTo(viewer: Viewer | null): SQL {
  if (!viewer) return sql`not ${seats.isUnlisted}`;
  const hasPlayed = sql`exists (select from ${seats} viewers
    where viewers.match_id = ${seats.matchId} and viewers.user_id = ${viewer.id})`;
  return sql`(not ${seats.isUnlisted} or ${isStaffUser(viewer.id)} or ${hasPlayed})`;
}
