export const why = {
  touching: "No ship fits on both {first} and {second}, so two ships touch there.",
  forced: "Whichever way the ship on {hit} lies, it covers {best}.",
  lastShip:
    "The {ship} fits over {best} in {ways, plural, one {# way} other {# ways}}, and {otherWays, plural, =0 {not at all over {other}} other {over {other} in #}}.",
  damagedShip:
    "A damaged ship fits over {best} in {ways, plural, one {# way} other {# ways}}, and {otherWays, plural, =0 {not at all over {other}} other {over {other} in #}}.",
  shipsAfloat:
    "Between them, the ships afloat fit over {best} in {ways, plural, one {# way} other {# ways}}, and {otherWays, plural, =0 {not at all over {other}} other {over {other} in #}}.",
  fleets:
    "Of the whole fleets that agree with these shots, {share} have a ship on {best}, and {otherShare} on {other}.",
  noFleets: "Of the whole fleets that agree with these shots, {share} have a ship on {best}, and none on {other}.",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    why: typeof why;
  }
}
