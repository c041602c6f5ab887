/** Wakes a loop when something may have changed. A ring while the loop is busy is kept for its next wait. */
export type Bell = { ring(): void; wait(mostMs: number): Promise<void> };

export function newBell(): Bell {
  let hasRung = false;
  let wake: (() => void) | undefined;
  return {
    ring() {
      hasRung = true;
      wake?.();
    },
    async wait(mostMs) {
      if (!hasRung) {
        const timer = setTimeout(() => wake?.(), mostMs);
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
        clearTimeout(timer);
      }
      hasRung = false;
    },
  };
}
