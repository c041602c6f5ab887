import { inspect } from "node:util";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/** The database or a transaction in it. Inside a transaction, use only that: the embedded database hangs otherwise. */
export type Database = PgDatabase<PgQueryResultHKT>;

/** Messages between the processes that share a database. One may be lost while a listener reconnects. */
export type Relay = {
  send(payload: string): Promise<void>;
  /** `onConnected` is called after each reconnection too. */
  listen(onPayload: (payload: string) => void, onConnected: () => void): Promise<void>;
};

export type Connection = {
  db: Database;
  /** Null for the embedded database, which has one process. */
  relay: Relay | null;
  close(): Promise<void>;
};

/** Something that whoever runs Flotilla must put right. Its message is one line: the cause, then the cure. */
export class SetupError extends Error {}

function innermost(error: unknown): unknown {
  if (error instanceof AggregateError) return innermost(error.errors[0]);
  return error instanceof Error && error.cause ? innermost(error.cause) : error;
}

/** The innermost message. Drizzle's own quotes the query's parameters. */
export function causeOf(error: unknown): string {
  const cause = innermost(error);
  if (cause instanceof Error) return cause.message;
  return typeof cause === "string" ? cause : inspect(cause, { breakLength: Number.POSITIVE_INFINITY });
}

/** The innermost error's code: Postgres's SQLSTATE, the driver's own, or the system's, such as `ENOSPC`. */
export function codeOf(error: unknown): string {
  const cause = innermost(error);
  return cause instanceof Error && "code" in cause ? String(cause.code) : "";
}

export function isDiskFull(error: unknown): boolean {
  return ["53100", "ENOSPC", "EDQUOT"].includes(codeOf(error));
}
