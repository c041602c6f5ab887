import { expect, test } from "vitest";
import { pathOnSite } from "./address";

test("a path on the site is kept", () => {
  expect(pathOnSite("/replay/abc?shot=3")).toBe("/replay/abc?shot=3");
});

test.each([
  undefined,
  "https://elsewhere.example/",
  "//elsewhere.example",
  "/\\elsewhere.example",
  "/.//elsewhere.example",
  "javascript:alert(1)",
  "http://",
])("%j leads to the lobby", (text) => expect(pathOnSite(text)).toBe("/"));
