import { TRPCError } from "@trpc/server";
import { DrizzleQueryError } from "drizzle-orm";
import { expect, test } from "vitest";
import { describeError } from "./log";

test("a failed query is logged without its parameters or its row", () => {
  const cause = Object.assign(new Error("violates a constraint"), { detail: "Failing row contains carrier A1-E1" });
  const failure = new DrizzleQueryError("update matches", ["carrier A1-E1"], cause);
  for (const error of [failure, new TRPCError({ code: "INTERNAL_SERVER_ERROR", cause: failure })]) {
    const logged = JSON.stringify(describeError(error));
    expect(logged).toContain("violates a constraint");
    expect(logged).not.toContain("A1-E1");
  }
});
