import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "@/db/testing/temporary-folder";
import { readEnvFile } from "./env-file";

const settings = { DATABASE_URL: "postgres://me@host/site", PGPASSWORD: "Müller#1" };
const [address, password] = ["DATABASE_URL=postgres://me@host/site\r\n", 'PGPASSWORD="Müller#1"\r\n'];
const clean = address + password;

function read(content) {
  const file = join(temporaryFolder(), ".env");
  writeFileSync(file, content);
  return readEnvFile(file);
}

test.each(
  Object.entries({
    "UTF-8": clean,
    "UTF-8 with a mark": `\ufeff${clean}`,
    "UTF-16, as PowerShell writes it": Buffer.from(`\ufeff${clean}`, "utf16le"),
    "UTF-16, big end first": Buffer.from(`\ufeff${clean}`, "utf16le").swap16(),
    "Windows-1252": Buffer.from(clean, "latin1"),
    "tabs, and a line of spaces": `# The site\n  \n\t${address}  \n${password}`,
    "old Mac line ends": clean.replaceAll("\n", ""),
    "a title, and a setting that is commented out": `Our site\n# AUTH_URL=https://example.org\nexport ${clean}`,
  }),
)("a .env file in %s is read", async (_, content) => expect(await read(content)).toEqual(settings));

test("one that starts as a bitmap does is read", async () => {
  expect(await read(`BMC=1\n${clean}`)).toEqual({ BMC: "1", ...settings });
});

test.each([`set ${address}`, `$env:${address}`, `"${address.trim()}"`, address.toLowerCase(), "DATABASE_URL x"])(
  "the line %j is not passed over in silence",
  (line) => expect(read(password + line)).rejects.toThrow(/^Line 2 of .* Write it as DATABASE_URL=value\.$/),
);

test.each([
  ["UTF-16 added to UTF-8", [Buffer.from(password), Buffer.from(address, "utf16le")]],
  ["UTF-8 added to UTF-16", [Buffer.from(`\ufeff${password}`, "utf16le"), Buffer.from(address)]],
])("%s is refused", (_, parts) => expect(read(Buffer.concat(parts))).rejects.toThrow(/mixed two encodings/));
