import { type PiscinaTask, queueOptionsSymbol, type TaskQueue } from "piscina";

type Queued = Pick<PiscinaTask, typeof queueOptionsSymbol>;

export function withPriority<Task extends object>(task: Task, priority: number): Task {
  return { ...task, [queueOptionsSymbol]: { priority } };
}

function priorityOf(task: Queued): number {
  return (task[queueOptionsSymbol] as { priority: number }).priority;
}

/** The highest priority goes first, and equals go in the order in which they came. */
export function priorityQueue(): TaskQueue {
  const waiting: Queued[] = [];
  return {
    get size() {
      return waiting.length;
    },
    push(task) {
      waiting.splice(waiting.findLastIndex((other) => priorityOf(other) >= priorityOf(task)) + 1, 0, task);
    },
    /** The pool puts back a task for which no thread turned out to be free. */
    unshift(task) {
      waiting.splice(waiting.findLastIndex((other) => priorityOf(other) > priorityOf(task)) + 1, 0, task);
    },
    shift: () => waiting.shift() ?? null,
    remove(task) {
      if (waiting.includes(task)) waiting.splice(waiting.indexOf(task), 1);
    },
  };
}
