export const invitations = {
  clockName: { fast: "fast clock", standard: "standard clock", relaxed: "relaxed clock" },

  makeNewHint: "You can make a new one in the lobby.",
  askForNew: "Ask {from} for a new one, or find a match in the lobby.",
  invitationIsFor: "This invitation is for {to}",
  signInToAccept: "If that is you, sign in to accept it.",
  used: "This invitation has been used",
  toAcceptedIt: "{to} accepted it.",
  thisInvitationWasDeclined: "This invitation was declined",
  thisInvitationWasWithdrawn: "This invitation was withdrawn",
  thisInvitationHasExpired: "This invitation has expired",
  signIn: "Sign in",
  goToTheMatch: "Go to the match",

  inviteToAMatch: "Invite to a match",

  friendNeedsAccount: "Your friend needs an account.",
  friendNeedsNoAccount: "Your friend needs no account.",
  inviteGiven: "Invite {given}",
  inviteAFriend: "Invite a friend",
  clock: "Clock",
  anytime: "Anytime",
  theirUsername: "Their username",
  usernameHint: "Leave it empty for a link that anyone can use.",
  placeYourFleet: "Place your fleet",
  sendTheInvitation: "Send the invitation",
  makeALink: "Make a link",

  wantsARematch: "{from} wants a rematch",
  fromInvitesYou: "{from} invites you",
  accept: "Accept",
  decline: "Decline",

  waitingForTo: "Waiting for {to}",
  yourLinkIsOpen: "Your link is open",
  show: "Show",

  invitesYouToPlay: "{from} invites you to play",
  aMatchOfBattleship: "A match of Battleship.",
  leadWithoutAccount: "A match of Battleship. You need no account.",
  inviterAway:
    "{from} does not have the site open just now. Tell them before you accept, or the match will be called off.",
  signUpToAccept: "Sign up or in to accept",
  notNow: "Not now",
  howToPlay: "How to play",

  rematchStarted: "They have started a rematch.",
  waitingForAnswer: "Waiting for {to} to accept…",
  rematchWanted: "{from} wants a rematch.",
  declinedTheRematch: "{to} declined the rematch.",
  rematchWithdrawn: "{from} is no longer offering a rematch.",
  rematchExpired: "The offer of a rematch has ended.",
  withdraw: "Withdraw",
  rematch: "Rematch",

  yourInvitation: "Your invitation",
  sentToPlayerLead: "They see it on every page, and you can send them this link too.",
  sentAsLinkLead: "Send this link to a friend. Whoever accepts first plays you.",
  keepSiteOpen: "Keep the site open: the match starts by itself.",
  invitationLink: "Invitation link",
  playBattleshipWithMe: "Play Battleship with me.",
  expiry: "It expires an hour after you made it.",
  qrCode: "The link as a QR code",

  rules: "Rules",
  stakes: "Stakes",
  rankedOnLadder: "Ranked, on the {rules} ladder.",
  unranked: "Unranked.",

  waitingForBot: "A bot that is online accepts as soon as it is between matches. The match then starts by itself.",

  noSuchInvitation: "No such invitation",
  noSuchInvitationHelp: "Check that the link is whole, or ask your friend for a new one.",

  pageTitle: "{from} invites you to Battleship",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    invitations: typeof invitations;
  }
}
