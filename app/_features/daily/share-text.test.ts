import { expect, test } from "vitest";
import { t } from "@/words/testing/english";
import { shareText } from "./share-text";

test("the share text has the hunt in time order, and no cell", () => {
  const shots = [...Array(11).fill("miss"), "hit", "sunk"].map((result) => ({ cell: "B4", result }));
  const text = shareText(
    t,
    { date: "2027-01-31", isToday: true, shots },
    { shots: 13, par: 44, streak: 3 },
    "https://example.org",
  );
  expect(text.split("\n")).toEqual([
    "Flotilla, 31 Jan 2027",
    "13 shots, 31 under par, 3 days in a row",
    `${"🟦".repeat(11)}🔶`,
    "💥",
    "https://example.org/daily",
  ]);
});
