import { expect, test } from "vitest";
import { afterDays } from "./calendar";
import { awardsOf, formOf } from "./league-form";
import { planLeague, suggestLeagueFormat } from "./league-plan";

const ends = (from, timeZone, skipsWeekends, ...days) =>
  days.map((count) =>
    new Date(afterDays({ from: Date.parse(from), timeZone, skipsWeekends }, count)).toISOString().slice(5, 16),
  );

test("rounds keep their time of day when the clocks change", () => {
  expect(ends("2030-03-28T08:00Z", "Europe/Berlin", false, 2, 3, 4)).toEqual([
    "03-30T08:00",
    "03-31T07:00",
    "04-01T07:00",
  ]);
  // 02:30 does not happen on the 31st, and that shifts no later day.
  expect(ends("2030-03-30T01:30Z", "Europe/Berlin", false, 2)).toEqual(["04-01T00:30"]);
});

test("weekends are those of the organiser's zone", () => {
  // Friday at 09:00 in Auckland, while it is still Thursday in Greenwich.
  expect(ends("2030-01-03T20:00Z", "Pacific/Auckland", true, 1, 5, 6)).toEqual([
    "01-06T20:00",
    "01-10T20:00",
    "01-13T20:00",
  ]);
  expect(ends("2030-01-05T09:00Z", "UTC", true, 1)).toEqual(["01-07T09:00"]);
});

test("an office of twelve all meet in a month of whole weeks, and play a Swiss in a month of working days", () => {
  expect([suggestLeagueFormat(12, 28), suggestLeagueFormat(12, 20)]).toEqual(["roundRobin", "swiss"]);
  expect([planLeague("roundRobin", 12, 28), planLeague("roundRobin", 12, 7).days]).toEqual([
    { format: "roundRobin", rounds: 11, days: 2 },
    0,
  ]);
});

test("a hunt that was cut short counts with what it needed, and one hunt wins no mean's award", () => {
  const hunt = (player, shots, left, strength, luck) => ({ player, shots, left, strength, luck });
  const hunts = [
    hunt("a", 40, 0, 50, 10),
    hunt("a", 50, 10, 52, -8),
    hunt("a", 50, 0, 48, -2),
    hunt("a", 3, null, null, null),
  ];
  hunts.push(hunt("b", 39, 0, 44, 5), hunt("c", 60, 0, 55, -5), hunt("c", 58, 0, 55, -3));
  expect(formOf(hunts)[0]).toEqual({ player: "a", hunts: 3, meanHunt: 50, strength: 50, luck: 0 });
  expect(awardsOf(hunts).map(({ kind, player }) => `${kind} ${player}`)).toEqual(["hunt b", "aim a", "unlucky c"]);
});
