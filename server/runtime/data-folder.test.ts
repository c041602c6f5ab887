import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { temporaryFolder } from "@/db/testing/temporary-folder";
import { storedSecret } from "./data-folder";

test("the secret is made once, and each folder has its own", () => {
  const folder = temporaryFolder();
  const secret = storedSecret(folder);
  expect([secret, storedSecret(folder)]).toEqual([expect.stringMatching(/^[0-9a-f]{64}$/), secret]);
  expect(readdirSync(folder)).toEqual(["auth-secret"]);
  expect(storedSecret(temporaryFolder())).not.toBe(secret);
});
