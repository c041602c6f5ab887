import { randomBytes } from "node:crypto";

export function newSalt(): string {
  return randomBytes(16).toString("hex");
}
