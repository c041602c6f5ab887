import { seats } from "@/db/schema/matches";
import { userData } from "@/server/core/users/hooks";
import type { Feature } from "@/server/runtime/feature";
import { canStoreMoves, forgetOldProcesses, showTimeGivenBack } from "./downtime";
import { endOverdueMatches } from "./end-overdue";
import { failuresOf } from "./failures";
import { matchEnded } from "./hooks";
import { closeHunts, huntDeadlineJob } from "./hunt-deadline";
import { moveSeats } from "./move-seats";

export const matchesCore = {
  hooks: [
    matchEnded.on(closeHunts),
    userData.on({
      columns: [seats.userId],
      keepsGuests: [seats.userId],
      merge: moveSeats,
      // Seats stay, under "Deleted player", so that opponents keep their replays.
      remove: async () => {},
      // Matches are downloaded as game records, a page at a time.
      export: async () => ({}),
    }),
  ],
  jobs: [huntDeadlineJob],
  chores: [
    { name: "clocks", everyMs: 500, run: endOverdueMatches },
    { name: "downtime", everyMs: 500, run: showTimeGivenBack },
    { name: "processes", everyMs: 60 * 60_000, run: forgetOldProcesses },
  ],
  async start(runtime) {
    // Subscribes this process to other processes' failed writes.
    failuresOf(runtime);
    // A first heartbeat counts the time since the last stop as downtime, before any page shows a clock.
    await canStoreMoves(runtime);
  },
} satisfies Feature;
