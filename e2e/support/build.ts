import { execFileSync } from "node:child_process";

/** The journeys run against the production build. This does nothing when it is up to date. */
export default function build() {
  execFileSync(process.execPath, ["scripts/build.js"], { stdio: "inherit" });
}
