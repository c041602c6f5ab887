export type ThreadQueue = {
  /** Starts `work` once a thread is free for it. The highest priority goes first, and equals in the order in which they came. */
  add<Value>(priority: number, work: () => Promise<Value>): Promise<Value>;
  /** Keeps a thread from all work of a lower priority. Returns the function that gives it back. */
  keep(priority: number): () => void;
};

type Claim = { priority: number };

export function openThreadQueue(threads: number): ThreadQueue {
  const waiting: (Claim & { start(): void })[] = [];
  const running = new Set<Claim>();
  const kept = new Set<Claim>();

  function mayStart({ priority }: Claim): boolean {
    const keptAbove = [...kept].filter((claim) => claim.priority > priority).length;
    const runningUpTo = [...running].filter((claim) => claim.priority <= priority).length;
    return running.size < threads && runningUpTo + keptAbove < threads;
  }

  function startWhatMay(): void {
    for (let next = waiting[0]; next && mayStart(next); next = waiting[0]) {
      waiting.shift();
      running.add(next);
      next.start();
    }
  }

  return {
    async add(priority, work) {
      const claim = { priority, start: (): void => {} };
      await new Promise<void>((resolve) => {
        claim.start = resolve;
        waiting.splice(waiting.findLastIndex((other) => other.priority >= priority) + 1, 0, claim);
        startWhatMay();
      });
      try {
        return await work();
      } finally {
        running.delete(claim);
        startWhatMay();
      }
    },
    keep(priority) {
      const claim = { priority };
      kept.add(claim);
      return () => {
        kept.delete(claim);
        startWhatMay();
      };
    },
  };
}
