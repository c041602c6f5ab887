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

/** The innermost message. Drizzle's own quotes the query's parameters. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause ? causeOf(error.cause) : error.message;
}
