import ICAL from "ical.js";
import { expect, test } from "vitest";
import { t } from "@/words/testing/english";
import { calendarFile } from "./calendar-file";
import { chatText } from "./chat-text";

const url = "https://ships.example/tournament/abc";
const name = "/Ops; a,b \\n END:VEVENT @here <!all> Кубок 🚢 [x](y)";
const standings = [
  { playerId: "1", rank: 1, name: "Ann", points: 1 },
  { playerId: "2", rank: 2, name: "@bo", points: 0 },
];
const tournament = { id: "abc", name, state: "running", format: "swiss", round: 2, lastRound: 3, standings };

test("another parser reads each round's end from the calendar, and the name as it was", () => {
  const calendar = ["2030-03-30T08:00:00.000Z", "2030-04-02T07:00:00.000Z"].map((endsAt, index) => ({
    round: index + 1,
    endsAt,
  }));
  const file = new ICAL.Component(ICAL.parse(calendarFile(t, tournament, calendar, url)));
  const events = file.getAllSubcomponents("vevent").map((event) => new ICAL.Event(event));
  expect(events.map(({ uid, summary, endDate }) => [uid, summary, endDate.toJSDate().toISOString()])).toEqual(
    calendar.map(({ round, endsAt }) => [`abc-${round}@flotilla`, `${name}: Round ${round} ends`, endsAt]),
  );
});

test("the message for a chat has the table and who has yet to play, and calls nobody", () => {
  const text = chatText(
    t,
    { ...tournament, roundEndsAt: "2030-04-02T07:00:00Z" },
    { yetToPlay: ["2"] },
    url,
    "Europe/Berlin",
  );
  expect(text).not.toMatch(/^\/|@\w|<!|\]\(/m);
  expect(text.replaceAll("\u2060", "").split("\n")).toEqual([
    `⚓ ${name}`,
    expect.stringMatching(/^Round 2 of 3 ends .*2 Apr.*0?9:00/),
    "1. Ann: 1 point",
    "2. @bo: 0 points",
    "Yet to play: @bo.",
    url,
  ]);
});
