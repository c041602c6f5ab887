import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Each recorded release, with the procedures, routes, commands and settings that it offered. */
export const releases = readdirSync("releases")
  .filter((name) => /^\d/.test(name))
  .map((version) => {
    const folder = join("releases", version);
    return { version, folder, ...JSON.parse(readFileSync(join(folder, "interface.json"), "utf8")) };
  });
