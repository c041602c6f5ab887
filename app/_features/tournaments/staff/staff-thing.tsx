import type { StaffThing } from "@/app/_features/moderation/staff/staff-thing";

export const tournamentsForStaff: StaffThing = {
  kind: "tournament",
  noun: "tournament",
  plural: "tournaments",
  pathOf: (id) => `/admin/tournament/${id}`,
  actions: {
    "rename-tournament": ({ from, thing }) => (
      <>
        Renamed the tournament {from} to {thing}
      </>
    ),
    "remove-tournament": ({ thing }) => <>Removed the tournament {thing}</>,
    "restore-tournament": ({ thing }) => <>Brought back the tournament {thing}</>,
    "remove-entrant": ({ who, thing }) => (
      <>
        Removed {who} from the tournament {thing}
      </>
    ),
    "readmit-entrant": ({ who, thing }) => (
      <>
        Brought {who} back into the tournament {thing}
      </>
    ),
  },
};
