import { expect, test } from "vitest";
import { withMarks } from "./ladder-marks";

const marks = [1400, 1600].map((rating) => ({ title: "mark", rating }));
const order = (rows) => withMarks(rows, marks).map(({ title, rating }) => title ?? rating);

test("marks go among the placed, or among those placing when the page has no others", () => {
  const placing = [{ rating: 1700 }, { rating: 1400 }];
  expect(order([{ rating: 1500, rank: 1 }, ...placing])).toEqual(["mark", 1500, "mark", 1700, 1400]);
  expect(order(placing)).toEqual([1700, "mark", 1400, "mark"]);
});

test("a list with no marks keeps its order, which may be by wins", () => {
  const rows = [1400, 1600].map((rating, index) => ({ username: `p${index}`, rating, rank: index + 1 }));
  expect(withMarks(rows, [])).toEqual(rows);
});
