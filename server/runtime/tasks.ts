/** Work that is too slow for the main thread. Its input and output are copied between threads, so they are plain data. */
export type Task<Input, Output> = {
  name: string;
  /** The highest goes first, and equals go in the order in which they came. */
  priority: number;
  /** Such tasks share one further thread, so that they and all the others never wait for each other. */
  isSetApart?: true;
  /** A thread that is still at it after this long is taken to be hung, and is replaced. */
  timeLimitMs: number;
  run(input: Input): Output | Promise<Output>;
};

/** A match under way comes before one that is yet to start, and what nobody waits for comes last. */
export const priorities = { liveMatch: 50, newMatch: 40, page: 30, ownReview: 20, review: 10, idle: 0 };

export type TaskCall = { name: string; input: unknown };

/** The function that a worker thread exports. */
export function taskRunner(tasks: readonly Task<never, unknown>[]): (call: TaskCall) => unknown {
  return ({ name, input }) => {
    const task = tasks.find((one) => one.name === name);
    if (!task) throw new Error(`The task ${name} is not listed in server/worker.ts.`);
    return task.run(input as never);
  };
}
