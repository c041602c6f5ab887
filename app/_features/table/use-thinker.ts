import { useEffect, useMemo, useState } from "react";
import type { LevelName } from "@/engine/computer/levels";
import type { Cell } from "@/engine/rules/cell";
import type { Fleet } from "@/engine/rules/fleet";
import type { SentPosition } from "@/engine/rules/position";
import type { RuleSetName } from "@/engine/rules/rule-set";

/** `size` is how many shots the move has. */
export type Question =
  | { for: "fleet"; level: LevelName; rules: RuleSetName }
  | { for: "move"; level: LevelName; position: SentPosition; size: number }
  | { for: "help"; position: SentPosition; size: number };

type Answer<Asked extends Question> = Asked extends { for: "fleet" } ? Fleet : Cell[];

export type Thinker = {
  /** Returns the function that takes the question back. */
  ask<Asked extends Question>(question: Asked, onAnswer: (answer: Answer<Asked>) => void): () => void;
  hasFailed: boolean;
};

/** The worker starts with the page, since there may be no network to fetch it from later. Null until it is there. */
export function useThinker(): Thinker | null {
  const [worker, setWorker] = useState<Worker | null>(null);
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    const started = new Worker(new URL("./table.worker.ts", import.meta.url), { type: "module" });
    started.onerror = () => setHasFailed(true);
    setWorker(started);
    return () => started.terminate();
  }, []);

  return useMemo<Thinker | null>(
    () =>
      worker && {
        hasFailed,
        ask(question, onAnswer) {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = ({ data }) => onAnswer(data);
          worker.postMessage(question, [port2]);
          return () => port1.close();
        },
      },
    [worker, hasFailed],
  );
}
