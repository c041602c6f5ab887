import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "@/db/testing/temporary-folder";
import { backUp } from "./backups";
import { askServer, openControl } from "./control";
import { writeWhole } from "./write-whole";

async function serverThat(handle) {
  const data = temporaryFolder();
  onTestFinished(await openControl(data, handle));
  return data;
}

test("a command gives up on a server that never answers, or falls silent", async () => {
  const mute = await serverThat(async () => {});
  await expect(askServer(mute, {}, 0.05)).rejects.toThrow(/has not answered for 0.05 s/);
  const stalled = await serverThat(async (_, response) => void response.write("half"));
  await expect(askServer(stalled, {}, 0.2).then(text)).rejects.toThrow(/has not answered for 0.2 s/);
});

test("a backup that is cut short says so, leaves nothing behind, and keeps the earlier file", async () => {
  const data = await serverThat(async (_, response) => void response.write("half", () => response.destroy()));
  const folder = temporaryFolder();
  const file = join(folder, "site.backup");
  writeFileSync(file, "yesterday's");
  writeFileSync(`${file}.part`, "left by a kill");
  const backup = writeWhole(file, (to) => backUp({ databaseUrl: null, folders: { data } }, to, `${file}.copy`));
  await expect(backup).rejects.toThrow(/^The server stopped answering/);
  expect([readdirSync(folder), readFileSync(file, "utf8")]).toEqual([["site.backup"], "yesterday's"]);
});

test("a file that cannot be written is named, and a fault of the source is not blamed on it", async () => {
  const folder = temporaryFolder();
  const file = join(folder, "site.backup");
  const failWith = (fields) => writeWhole(file, () => Promise.reject(Object.assign(new Error("As thrown"), fields)));
  await expect(failWith({ code: "ENOSPC", syscall: "write" })).rejects.toThrow(
    `Cannot write ${file}: the disk is full.`,
  );
  await expect(failWith({ code: "EACCES", syscall: "open", path: "/srv/data/control" })).rejects.toThrow("As thrown");
  await expect(writeWhole(join(file, "inside"), async () => {})).rejects.toThrow(/inside: there is no such file/);
});
