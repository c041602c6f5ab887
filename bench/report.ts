import { cpus } from "node:os";
import { SingleBar } from "cli-progress";
import { Argument, Command } from "commander";

/** `games` scales a full run's number of games, or of whatever else it counts. */
export type Part = (games: (full: number) => number) => void | Promise<void>;

/** Calls `work` that many times, under a progress bar on standard error. */
export function repeat<Value>(title: string, count: number, work: (index: number) => Value): Value[] {
  return withProgress(title, count, (advance) =>
    Array.from({ length: count }, (_, index) => {
      const value = work(index);
      advance(1);
      return value;
    }),
  );
}

export function withProgress<Value>(
  title: string,
  total: number,
  work: (advance: (steps: number) => void) => Value,
): Value {
  const bar = new SingleBar({
    format: `{bar} {percentage}% {eta_formatted} ${title}`,
    barsize: 24,
    clearOnComplete: true,
  });
  bar.start(total, 0);
  const value = work((steps) => bar.increment(steps));
  bar.stop();
  return value;
}

/** In Markdown, as the docs hold it. */
export function printTable(
  title: string,
  head: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): void {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}

/** `onRequest` are parts that run only when they are named, such as those that change the project. */
export async function runParts(
  name: string,
  parts: Record<string, Part>,
  onRequest: Record<string, Part> = {},
): Promise<void> {
  const all = { ...parts, ...onRequest };
  await new Command(`npm run bench:${name} --`)
    .addArgument(new Argument("[parts...]", "which parts to run; all by default").choices(Object.keys(all)))
    .option("--quick", "a tenth of the work")
    .option("--share <fraction>", "this much of the work", Number, 1)
    .action(async (chosen: string[], { quick, share }: { quick?: boolean; share: number }) => {
      console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}. ± is one standard error.`);
      for (const [part, run] of Object.entries(all)) {
        if (chosen.length === 0 ? part in parts : chosen.includes(part))
          await run((full) => Math.ceil(quick ? full / 10 : full * share));
      }
    })
    .parseAsync();
}
