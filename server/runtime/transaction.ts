import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";
import { type Database, isDeadlock, poolSizes } from "@/db/connection";
import { perRuntime } from "./per-runtime";
import type { Runtime } from "./runtime";

export type Transaction = Database & {
  /** For telling others of a change, which they could not read any sooner. A rollback drops the action. */
  afterCommit(action: () => void): void;
};

const mostTries = 5;
const keptForEndings = 2;

/**
 * A transaction holds its connection while it waits for a lock. So they queue here, and always leave one connection to
 * plain reads. The last shot of a match needs a transaction too, so the usual ones must first pass a narrower queue.
 */
const queuesOf = perRuntime(() => ({
  all: pLimit(poolSizes.db - 1),
  usual: pLimit(poolSizes.db - 1 - keptForEndings),
}));

/** After a deadlock, `work` is run again from its start. So it must change nothing but the database. */
export function inTransaction<Value>(
  runtime: Runtime,
  work: (tx: Transaction) => Promise<Value>,
  queue: "usual" | "matchEnding" = "usual",
): Promise<Value> {
  const { all, usual } = queuesOf(runtime);
  async function run(): Promise<Value> {
    // The embedded database answers without a turn of the event loop, so a long queue would keep every shot unread.
    await setImmediate();
    return commit(runtime.db, work, mostTries);
  }
  return queue === "usual" ? usual(all, run) : all(run);
}

async function commit<Value>(
  db: Database,
  work: (tx: Transaction) => Promise<Value>,
  triesLeft: number,
): Promise<Value> {
  const actions: (() => void)[] = [];
  const afterCommit = (action: () => void): void => void actions.push(action);
  let value: Value;
  try {
    value = await db.transaction((tx) => work(Object.assign(tx, { afterCommit })));
  } catch (error) {
    // No pause is needed: the other transaction has its locks now, and this one waits for them.
    if (isDeadlock(error) && triesLeft > 1) return commit(db, work, triesLeft - 1);
    throw error;
  }
  for (const action of actions) action();
  return value;
}
