import { defineRefusals } from "@/server/words/refusal";

export const invitationRefusals = defineRefusals("invitation", {
  noSuchInvitation: ["not_found", "There is no such invitation. Check the link."],
  ownInvitation: ["forbidden", "This is your own invitation. Send its link to a friend."],
  invitationChanged: ["stale", "The invitation has just changed. Try again."],
  invitationClosed: [
    "expired",
    "{state, select, accepted {Someone has already accepted this invitation.} declined {This invitation was declined.} withdrawn {This invitation was withdrawn.} other {This invitation has expired.}} Ask {inviter} for a new one.",
  ],
  invitationForAnother: ["forbidden", "This invitation is for someone else."],
  rankedInvitationNeedsAccount: ["forbidden", "A ranked match needs an account. Sign up, and come back to this link."],
  onlyInviteeDeclines: ["forbidden", "Only whoever is invited can decline."],
  onlyInviterWithdraws: ["forbidden", "Only whoever made the invitation can withdraw it."],
  invitationsTooOften: ["rate_limited", "Too many invitations. Try again in {wait}."],
});
