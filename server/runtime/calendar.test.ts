import { expect, test } from "vitest";
import { dayAt, isTimeZone, makeDate, parseDate, periodAround, startOfDay } from "./calendar";

test.each([
  ["UTC", "2030-03-31", "2030-03-31T00:00Z", 24],
  ["Europe/Berlin", "2030-03-31", "2030-03-30T23:00Z", 23],
  ["Europe/Berlin", "2030-10-27", "2030-10-26T22:00Z", 25],
  ["Asia/Kathmandu", "2030-01-01", "2029-12-31T18:15Z", 24],
  ["America/St_Johns", "2030-01-01", "2030-01-01T03:30Z", 24],
  // Its clocks skip midnight itself.
  ["America/Havana", "2024-03-10", "2024-03-10T05:00Z", 23],
])("in %s, %s starts at %s and has %i hours", (zone, date, start, hours) => {
  const [day, at] = [parseDate(date), Date.parse(start)];
  expect([startOfDay(day, zone), startOfDay(day + 1, zone)]).toEqual([at, at + hours * 3_600_000]);
  expect([dayAt(at - 1, zone), makeDate(dayAt(at, zone))]).toEqual([day - 1, date]);
});

test("a week starts at the zone's own midnight on Monday", () => {
  const monday = Date.parse("2030-01-07T00:00+09:00");
  const weeksIn = (zone) => [monday - 1, monday].map((time) => periodAround("week", dayAt(time, zone)).first);
  const [week] = weeksIn("UTC");
  expect([weeksIn("UTC"), weeksIn("Asia/Tokyo")]).toEqual([
    [week, week],
    [week, week + 7],
  ]);
});

test("only a real zone is one", () => {
  expect(["Europe/Berlin", "utc", "Berlin", "Mars+02"].map(isTimeZone)).toEqual([true, true, false, false]);
});

test.each([
  ["today", "2028-02-10", "2028-02-10", "2028-02-10"],
  ["week", "2027-01-03", "2026-12-28", "2027-01-03"],
  ["month", "2028-02-10", "2028-02-01", "2028-02-29"],
  ["month", "2026-12-31", "2026-12-01", "2026-12-31"],
])("the period %s around %s runs from %s to %s", (period, date, first, last) => {
  expect(periodAround(period, parseDate(date))).toEqual({ first: parseDate(first), last: parseDate(last) });
});
