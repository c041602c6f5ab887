import { type ChildProcessWithoutNullStreams, spawnSync } from "node:child_process";
import { once } from "node:events";
import spawn from "cross-spawn";
import { userPath } from "../options";

/** How a process failed to give a line. `unfinished` is what it had printed of one. */
export type Silence =
  | { why: "late"; limitMs: number; unfinished: string }
  | { why: "ended"; status: number | string }
  | { why: "flooded" }
  | { why: "notStarted"; error: unknown };

export type BotProcess = {
  /** Sends one line, and gives the next that is not empty. */
  exchange(line: string, limitMs: number): Promise<string | Silence>;
  /** Ends its input, and gives the lines that it has not been asked for, once it ends or the time is up. */
  leftoverLines(limitMs: number): Promise<string[]>;
  /** The end of what it has written to standard error. */
  errors(): string;
  kill(): void;
};

const mostUnreadCharacters = 64 * 1024;
const keptErrorCharacters = 2000;
const isWindows = process.platform === "win32";

const running = new Set<() => void>();
process.on("exit", () => {
  for (const kill of running) kill();
});

/** With all that it has started, such as the real program behind a script. */
function killFamily(pid: number): void {
  try {
    if (isWindows) spawnSync("taskkill", ["/T", "/F", "/PID", String(pid)]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // They have all ended already.
  }
}

/** It does not outlive this process. Rejects if it cannot be started. */
export async function startProcess([command = "", ...args]: readonly string[]): Promise<BotProcess> {
  const { FLOTILLA_TOKEN: _, ...env } = process.env;
  // Detached, it leads a process group, which can be killed as one. On Windows, Node's own spawn cannot start a batch
  // file such as npx. The cast is because cross-spawn's types do not know that the three streams are pipes.
  const child = spawn(command, args, {
    cwd: userPath("."),
    env,
    detached: !isWindows,
  }) as ChildProcessWithoutNullStreams;
  function kill(): void {
    if (running.delete(kill) && child.pid) killFamily(child.pid);
  }
  running.add(kill);
  await once(child, "spawn");

  let [unread, errors] = ["", ""];
  let end: Silence | undefined;
  let onNews: (() => void) | undefined;

  // A write to a process that has ended fails, and its end is reported below.
  child.stdin.on("error", () => {});
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    errors = (errors + text).slice(-keptErrorCharacters);
  });
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    unread += text;
    if (unread.length > mostUnreadCharacters) {
      [unread, end] = ["", { why: "flooded" }];
      child.stdout.destroy();
      kill();
    }
    onNews?.();
  });
  // On Windows a shell starts first, so a missing program is reported only now, in place of an exit.
  child.on("error", (error) => {
    end ??= { why: "notStarted", error };
    kill();
  });
  child.on("exit", kill).on("close", (code, signal) => {
    end ??= { why: "ended", status: code ?? signal ?? "" };
    onNews?.();
  });

  function takeLine(): string | undefined {
    unread = unread.trimStart();
    const length = unread.indexOf("\n");
    if (length < 0) return undefined;
    const line = unread.slice(0, length);
    unread = unread.slice(length + 1);
    return line.trimEnd();
  }

  function exchange(line: string, limitMs: number): Promise<string | Silence> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => settle({ why: "late", limitMs, unfinished: unread }), limitMs);
      function settle(outcome: string | Silence | undefined): void {
        if (outcome === undefined) return;
        clearTimeout(timer);
        onNews = undefined;
        resolve(outcome);
      }
      child.stdin.write(`${line}\n`);
      onNews = () => settle(takeLine() ?? end);
      onNews();
    });
  }

  async function leftoverLines(limitMs: number): Promise<string[]> {
    child.stdin.end();
    if (!end) await once(child, "close", { signal: AbortSignal.timeout(limitMs) }).catch(() => {});
    return unread.split("\n").map((line) => line.trim());
  }

  return { exchange, leftoverLines, errors: () => errors, kill };
}
