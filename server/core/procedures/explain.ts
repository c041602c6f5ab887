import type { TRPCError } from "@trpc/server";
import { ZodError } from "zod";
import { defineMessages } from "@/server/words/library";
import type { Reason } from "@/server/words/refusal";
import { Refusal } from "@/server/words/refusal";
import type { Wording } from "@/words/message";

const say = defineMessages("call", { failed: "Something went wrong on the server. Try again in a moment." });

export type Explanation = { text: Wording; reason?: Reason; field?: string };

/** What the caller is told of a call that failed. Whatever only a program can get wrong is in English. */
export function explain({ code, cause, message }: TRPCError): Explanation {
  if (cause instanceof Refusal) return { reason: cause.reason, text: cause.text, field: cause.field };
  if (code === "INTERNAL_SERVER_ERROR") return { text: say.failed() };
  if (code === "NOT_FOUND") return { reason: "not_found", text: message };
  const issue = cause instanceof ZodError ? cause.issues[0] : undefined;
  if (!issue) return { reason: "bad_input", text: `The request could not be read: ${message}` };
  const field = issue.path.join(".");
  // Custom checks are worded for people. The rest can only come from a program, which needs the field's name.
  const text =
    issue.code === "custom" ? (issue.params?.text ?? issue.message) : `${field || "input"}: ${issue.message}`;
  return { reason: "bad_input", field, text };
}
