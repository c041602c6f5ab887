export const people = {
  follow: "Follow",
  following: "Following",
  followNote: "Nobody is told whom you follow",
  yourPeople: "Your people",
  followHint: "Follow someone on their profile to keep them here.",
  presence: { here: "Here", playing: "In a match", away: "Away" },
  play: "Play",
  invite: "Play {username} now",
  leaveFleet: "Play {username} anytime",
  score: "{wins}–{losses}",
  scoreAgainst: "{wins}–{losses}: your matches against {username}",
  isAway: "{username} is away. In an anytime match, each of you plays when you like.",
  isPlaying: "{username} is in a match just now.",
  peopleYouFollow: "People you follow",
  followsNobody: "Nobody yet. Follow a player from their profile, or from a result. Nobody is told.",
  showPresence: "Whether you are here",
  shown: "Shown",
  hidden: "Hidden",
  presenceNote:
    "When it is hidden, others see you as away, and you are not listed as searching. Your live matches and your invitations still show that you are here.",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    people: typeof people;
  }
}
