import { initTRPC, type TRPC_ERROR_CODE_KEY, TRPCError } from "@trpc/server";
import { ZodError } from "zod";
import type { Viewer } from "../accounts/session";
import { type Reason, Refusal } from "../runtime/refusal";
import type { Runtime } from "../runtime/runtime";

export type Context = {
  runtime: Runtime;
  /** A function, because a socket's session can end while the socket stays open. */
  viewer(): Promise<Viewer | null>;
};

const codes: Record<Reason, TRPC_ERROR_CODE_KEY> = {
  rate_limited: "TOO_MANY_REQUESTS",
  signed_out: "UNAUTHORIZED",
  forbidden: "FORBIDDEN",
  not_a_player: "FORBIDDEN",
  not_found: "NOT_FOUND",
  bad_input: "BAD_REQUEST",
  off_board: "BAD_REQUEST",
  wrong_fleet: "BAD_REQUEST",
  overlap: "BAD_REQUEST",
  touching: "BAD_REQUEST",
  username_taken: "CONFLICT",
  already_playing: "CONFLICT",
  expired: "CONFLICT",
  already_placed: "CONFLICT",
  wrong_phase: "CONFLICT",
  stale: "CONFLICT",
  not_your_turn: "CONFLICT",
  already_fired: "CONFLICT",
};

export function toTrpcError(refusal: Refusal): TRPCError {
  return new TRPCError({ code: codes[refusal.reason], message: refusal.message, cause: refusal });
}

/** `field` names the input at fault, so that a form can put the message beside it. */
type Explanation = { message: string; reason?: Reason; field?: string };

function explain({ code, cause, message }: TRPCError): Explanation {
  if (cause instanceof Refusal) return { reason: cause.reason, message: cause.message };
  if (code === "INTERNAL_SERVER_ERROR")
    return { message: "Something went wrong on the server. Try again in a moment." };
  if (code === "NOT_FOUND") return { reason: "not_found", message };
  const issue = cause instanceof ZodError ? cause.issues[0] : undefined;
  if (!issue) return { reason: "bad_input", message: `The request could not be read: ${message}` };
  const field = issue.path.join(".");
  // Custom checks are worded for players. The rest can only come from a program, which needs the field's name.
  return {
    reason: "bad_input",
    field,
    message: issue.code === "custom" ? issue.message : `${field || "input"}: ${issue.message}`,
  };
}

const t = initTRPC.context<Context>().create({
  isDev: false,
  errorFormatter({ shape, error }) {
    const { message, ...details } = explain(error);
    return { ...shape, message, data: { ...shape.data, ...details } };
  },
});

export const router = t.router;

export const publicProcedure = t.procedure.use(async ({ ctx, path, next }) => {
  const stopTiming = ctx.runtime.metrics?.timeCall(path);
  const result = await next();
  stopTiming?.(result.ok ? "ok" : (explain(result.error).reason ?? "error"));
  if (!result.ok && result.error.cause instanceof Refusal) throw toTrpcError(result.error.cause);
  return result;
});

/** For members and guests. */
export const playerProcedure = publicProcedure.use(async ({ ctx, next }) => {
  const player = await ctx.viewer();
  if (!player) throw new Refusal("signed_out", "Sign in first.");
  return next({ ctx: { player } });
});

export const memberProcedure = playerProcedure.use(({ ctx, next }) => {
  if (ctx.player.kind !== "member")
    throw new Refusal("forbidden", "That needs an account. Sign up, and your matches come with you.");
  return next();
});

/** A subscription runs after the middleware has returned, so its refusals are mapped here. */
export async function* withRefusals<Message>(messages: AsyncGenerator<Message>): AsyncGenerator<Message> {
  try {
    yield* messages;
  } catch (error) {
    throw error instanceof Refusal ? toTrpcError(error) : error;
  }
}
