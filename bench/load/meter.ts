import { setTimeout as sleep } from "node:timers/promises";
import { cpuMsOf, megabytesOf } from "../rig/usage";
import { quantile } from "../statistics";

/** What the simulated players share: their pace, and the time from each shot's sending to the opponent's hearing of it. */
export class Meter {
  readonly paceMs: number;
  readonly finished: string[] = [];
  latencies: number[] = [];
  isOver = false;
  private readonly sentAt = new Map<string, number>();

  constructor(paceMs: number) {
    this.paceMs = paceMs;
  }

  /** The pace is a mean. With a fixed one, matches that were once held up together would fire together for ever. */
  fireInTime(matchId: string, fire: () => void): void {
    const send = (): void => {
      if (this.isOver) return;
      this.sentAt.set(matchId, performance.now());
      fire();
    };
    if (this.paceMs === 0) send();
    else setTimeout(send, this.paceMs * (0.5 + Math.random()));
  }

  heard(matchId: string): void {
    const sentAt = this.sentAt.get(matchId);
    if (sentAt !== undefined) this.latencies.push(performance.now() - sentAt);
    this.sentAt.delete(matchId);
  }

  /** Sockets close when the run is over. Before that, any failure spoils it. */
  readonly fail = (error: unknown): void => {
    if (!this.isOver) throw error;
  };
}

export type Reading = {
  shotsPerSecond: number;
  nodeMs: number;
  postgresMs: number;
  p50: number;
  p99: number;
  megabytes: number;
};
export type Watched = { node: number; otherNodes?: number[]; postgres: number | null };

/** CPU is for each shot. */
export async function read(
  meter: Meter,
  { node, otherNodes = [], postgres }: Watched,
  seconds: number,
): Promise<Reading> {
  const used = (): [number, number] => [
    otherNodes.reduce((sum, pid) => sum + cpuMsOf(pid), cpuMsOf(node)),
    postgres === null ? 0 : cpuMsOf(postgres),
  ];
  const [before, start] = [used(), performance.now()];
  meter.latencies = [];
  await sleep(seconds * 1000);
  const [{ latencies }, after] = [meter, used()];
  return {
    shotsPerSecond: (1000 * latencies.length) / (performance.now() - start),
    nodeMs: (after[0] - before[0]) / latencies.length,
    postgresMs: (after[1] - before[1]) / latencies.length,
    p50: quantile(latencies, 0.5),
    p99: quantile(latencies, 0.99),
    megabytes: megabytesOf(node),
  };
}

export const readingHead = [
  "Shots a second",
  "CPU a shot: Node + Postgres",
  "To opponent: median, p99",
  "Node's memory",
];

export function readingCells({ shotsPerSecond, nodeMs, postgresMs, p50, p99, megabytes }: Reading): string[] {
  const cpu = `${nodeMs.toFixed(2)} + ${postgresMs.toFixed(2)} = ${(nodeMs + postgresMs).toFixed(2)} ms`;
  return [shotsPerSecond.toFixed(0), cpu, `${p50.toFixed(1)} ms, ${p99.toFixed(0)} ms`, `${megabytes.toFixed(0)} MB`];
}
