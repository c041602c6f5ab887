import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export type Metrics = {
  registry: Registry;
  /** Starts timing a call. Its outcome is "ok", a refusal's reason, or "error". */
  timeCall(procedure: string): (outcome: string) => void;
  /** `read` is called at each scrape. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void;
};

export function createMetrics(): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const calls = new Histogram({
    name: "flotilla_call_seconds",
    help: "How long procedures take",
    labelNames: ["procedure", "outcome"],
    buckets: [0.002, 0.01, 0.05, 0.25, 1, 5],
    registers: [registry],
  });
  return {
    registry,
    timeCall(procedure) {
      const stop = calls.startTimer({ procedure });
      return (outcome) => stop({ outcome });
    },
    gauge(name, help, read) {
      new Gauge({
        name: `flotilla_${name}`,
        help,
        registers: [registry],
        async collect() {
          this.set(await read());
        },
      });
    },
  };
}
