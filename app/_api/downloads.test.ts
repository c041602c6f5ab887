import { expect, test } from "vitest";
import { allRecords } from "./downloads";

test("other work gets a turn between the pages of a long download", async () => {
  const happened = [];
  async function exportAll({ cursor }) {
    happened.push("page");
    setImmediate(() => happened.push("shot"));
    return { text: "", nextCursor: cursor ? null : "more" };
  }
  for await (const _ of allRecords({ replay: { exportAll } }, "Ingrid"));
  expect(happened).toEqual(["page", "shot", "page", "shot"]);
});
