import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "@/db/testing/temporary-folder";
import { presets } from "@/engine/rules/rule-set";
import { north } from "@/engine/testing/fixtures";
import { t } from "@/words/testing/english";
import { readFleet, readShot } from "./answers";
import { faultText, startProgram } from "./program";

const rules = presets.classic;
const position = { rules, shots: [{ cell: "A1", result: "miss" }] };
const patient = { usualMs: 30_000, firstMs: 30_000 };

async function started(...words) {
  const program = await startProgram(words);
  onTestFinished(program.stop);
  return program;
}

test.each(['{"shot":"E6","mood":"good"}', "E6", '"e6"'])("%s is a shot", (line) => {
  expect(readShot(line, position).value).toBe("E6");
});

test.each([
  ["thinking…", /print anything else to standard error/],
  ["{'shot': 'E6'}", /json\.dumps/],
  ['{"shot":"E0"}', /Rows count from 1/],
  ["K3", /runs from A1 to J10/],
  ["A1", /fired at A1 again/],
  ['{"shot":[4,5]}', /a letter and a number/],
  ["{ shot: 'E6' }", /JSON\.stringify/],
  ["{", /on one line/],
  ['{"shot": E6}', /not valid JSON/],
  ['{"Shot":"E6"}', /Spell the key "shot", and not "Shot"/],
  ['{"x":4,"y":5}', /Join the column's letter and the row's number/],
  ['{"cell":"E6"}', /goes under the key "shot"/],
  ["(4, 5)", /a letter and a number/],
])("%s is a fault that names its cure", (line, cure) => expect(t.text(readShot(line, position).message)).toMatch(cure));

test("a fleet is checked, and any other object asks for a random one", () => {
  const read = (answer) => readFleet(JSON.stringify(answer), rules);
  expect([read({ fleet: north }).value, read({ error: "?" }).value]).toEqual([north, null]);
  expect(t.text(read({ fleet: north.slice(1) }).message)).toMatch(/1 carrier, not 0/);
  expect(read({ fleet: "A1" }).message).toMatch(/is a list of ships/);
  expect(readFleet("E6", rules).message).toMatch(/print \{\}/);
});

test("ships that are not under the key fleet are a fault, and not a random fleet", () => {
  const misplaced = [{ Fleet: north }, { ships: [["A1", "E1"]] }, { layout: north }, { carrier: ["A1", "E1"] }, north];
  for (const answer of misplaced) {
    expect(readFleet(JSON.stringify(answer), rules).message).toMatch(/A fleet goes under the key "fleet"/);
  }
});

test("a shot with notes, in answer to the call to place, still asks for a random fleet", () => {
  expect(readFleet('{"shot":"E6","heat":[[1,2]],"ships":5}', rules)).toEqual({ ok: true, value: null });
});

test.each([
  ['console.log("A1"); console.log(`{"shot":"A1"}`)', /more than one answer/],
  ['console.log("A1")', /fired at A1 again/],
])("a program that does %s for each line is told the true cause", async (answering, cause) => {
  const source = `require("readline").createInterface(process.stdin).on("line", () => { ${answering} })`;
  const program = await started(process.execPath, "-e", source);
  expect((await program.shoot({ rules, shots: [] }, patient)).value).toBe("A1");
  expect((await program.shoot(position, patient)).cause).toMatch(cause);
});

test.each([
  ["let (", /has a syntax error[\s\S]*SyntaxError/],
  ['throw new Error("lost at sea")', /It crashed[\s\S]*"cell":"A1"[\s\S]*lost at sea/],
  ["", /ended without answering/],
  ['setInterval(() => process.stdout.write("x".repeat(9999)))', /flooded/],
])("the program %j is told why it failed", async (source, told) => {
  const program = await started(process.execPath, "-e", source);
  expect(faultText("bot", await program.shoot(position, patient))).toMatch(told);
});

test("a program that is silent is told to flush, and is started afresh", async () => {
  const source = 'process.stdin.on("data", (line) => /place/.test(line) && console.log("{}"))';
  const program = await started(process.execPath, "-e", source);
  expect((await program.shoot(position, { usualMs: 1, firstMs: 1 })).cause).toMatch(/flush=True/);
  expect(await program.place(rules, { usualMs: 1, firstMs: 30_000 })).toEqual({ ok: true, value: null });
});

test("a command that cannot start says what would", async () => {
  const file = join(temporaryFolder(), "my bot.py");
  writeFileSync(file, "");
  await expect(startProgram(["python9", "bot.py"])).rejects.toThrow(
    /no such program is installed.*python3, python or py/,
  );
  await expect(startProgram([file])).rejects.toThrow(/Name what runs it too: "python3 /);
  await expect(startProgram(["python3", ...file.split(" ")])).rejects.toThrow(`quotes of its own: python3 '${file}'`);
});
