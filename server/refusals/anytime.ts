import { entry, type Named } from "./entry";

const fleetEndings = {
  taken: "Someone has already taken this fleet.",
  declined: "This fleet was declined.",
  withdrawn: "This fleet was withdrawn.",
  lapsed: "This fleet has waited too long, and has lapsed.",
};

export const anytimeRefusals = {
  noSuchFleet: entry("not_found", "There is no such fleet. Check the link."),
  poolIsEmpty: entry(
    "not_found",
    "No fleet is waiting for you under these rules. Put out your own for the next player.",
  ),
  fleetClosed: entry<{ state: keyof typeof fleetEndings }>("expired", ({ state }) => fleetEndings[state]),
  fleetChanged: entry("stale", "The fleet has just changed hands. Try again."),
  ownFleet: entry("forbidden", "This is your own fleet. Send its link to a friend."),
  fleetForAnother: entry("forbidden", "This fleet is for someone else."),
  onlyOwnerWithdraws: entry("forbidden", "Only its owner can withdraw a fleet."),
  takeNeedsFleetOrRules: entry(
    "bad_input",
    "Give the id of a fleet, or the rules under which to take one from the pool.",
  ),
  fleetNeedsPlayer: entry("bad_input", "Name the player whom the fleet is for.", "to"),
  rematchHasOtherTerms: entry(
    "bad_input",
    "A rematch has the rules of the match before it, and is ranked if that was.",
  ),
  tooManyInPool: entry<{ most: number }>(
    "too_many",
    ({ most }) => `You have ${most} fleets in the pool, which is the limit. Withdraw one, or wait until one is taken.`,
  ),
  tooManyFleets: entry<{ most: number }>(
    "too_many",
    ({ most }) => `You have ${most} fleets waiting, which is the limit. Withdraw one first.`,
  ),
  tooManyAnytime: entry<{ most: number }>(
    "too_many",
    ({ most }) => `You have ${most} anytime matches running, which is the limit. Finish one first.`,
  ),
  otherHasTooManyAnytime: entry<Named>(
    "too_many",
    ({ name }) => `${name} has as many anytime matches running as a player may. Try again later.`,
  ),
  unknownPushService: entry(
    "bad_input",
    "This browser's push service is not one that the site knows, so it cannot notify you here.",
  ),
};
