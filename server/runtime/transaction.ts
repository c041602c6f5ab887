import type { Database } from "@/db/connection";
import type { Runtime } from "./runtime";

export type Transaction = Database & {
  /** For telling others of a change, which they could not read any sooner. A rollback drops the action. */
  afterCommit(action: () => void): void;
};

export async function inTransaction<Value>({ db }: Runtime, work: (tx: Transaction) => Promise<Value>): Promise<Value> {
  const actions: (() => void)[] = [];
  const afterCommit = (action: () => void): void => void actions.push(action);
  const value = await db.transaction((tx) => work(Object.assign(tx, { afterCommit })));
  for (const action of actions) action();
  return value;
}
