import { prepare } from "@/scripts/prepare.js";

/** Each worker loads a copy of the empty database that the build makes for hosts. */
export default function setup() {
  return prepare(["database"]);
}
