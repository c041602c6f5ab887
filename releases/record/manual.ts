import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** What users read. The architecture is for contributors. */
const manual = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md") && name !== "architecture.md")
    .map((name) => join("docs", name)),
]
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");

/** Only what the manual shows is promised to programs. The name must stand whole, and not as part of a longer one. */
export function isInManual(name: string): boolean {
  return new RegExp(`(?<![\\w-])${name.replace(/\W/g, "\\$&")}(?![\\w-])`).test(manual);
}
