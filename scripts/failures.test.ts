import { expect, test } from "vitest";
import { describeFailure } from "./failures.js";

const linesFor = (report, output = "") =>
  describeFailure({ title: "Tests", output, outputFile: "kept.log", report }).split("\n");

test("each of vitest's failures is named with its message, and so is a file that did not load", () => {
  const failureMessages = ["expected 1 to be 2\n    at a.test.ts:3:1\n    at file:///node_modules/runner.js:9:9"];
  const assertionResults = [
    { fullName: "it adds", failureMessages },
    { fullName: "it hangs", failureMessages: ["Error: STACK_TRACE_ERROR"] },
    { fullName: "it passes", failureMessages: [] },
  ];
  const testResults = [
    { name: "a.test.ts", message: "", assertionResults },
    { name: "b.test.ts", message: "Cannot find module", assertionResults: [] },
  ];
  expect(linesFor({ testResults })).toEqual([
    "== Tests failed",
    "a.test.ts: it adds",
    "    expected 1 to be 2",
    "        at a.test.ts:3:1",
    "a.test.ts: it hangs",
    "    It timed out.",
    "b.test.ts",
    "    Cannot find module",
    "Its whole output is in kept.log",
  ]);
});

test("a journey's failure is named with its message, in no colour, and with its screenshot", () => {
  const results = [
    { errors: [{ message: "\u001b[31mSocket closed\u001b[39m" }], attachments: [{ path: "a.png" }, {}] },
  ];
  const spec = { title: "two play", file: "match.spec.ts", line: 16, ok: false, tests: [{ results }] };
  expect(linesFor({ suites: [{ specs: [{ ...spec, ok: true }], suites: [{ specs: [spec] }] }] })).toEqual([
    "== Tests failed",
    "match.spec.ts:16: two play",
    "    Socket closed",
    "    Kept: a.png",
    "Its whole output is in kept.log",
  ]);
});

test("with no test to blame, the end of the output is shown", () => {
  const lines = linesFor({}, `${"progress\n".repeat(100)}The cause\n`);
  expect(lines.slice(-2)).toEqual(["The cause", "Its whole output is in kept.log"]);
  expect(lines).toHaveLength(32);
});
