import type { Feature } from "@/server/runtime/feature";
import { invitationHooks } from "./hooks";
import { clearOldInvitations } from "./offer";
import { invitationProcedures } from "./router";

export const inviting = {
  procedures: { invitation: invitationProcedures },
  hooks: invitationHooks,
  chores: [{ name: "invitations", everyMs: 60 * 60_000, run: clearOldInvitations }],
} satisfies Feature;
