import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { userPath } from "../options";

/** How a process failed to give a line. `unfinished` is what it had printed of one. */
export type Silence =
  { why: "late"; limitMs: number; unfinished: string } | { why: "ended"; status: number | string } | { why: "flooded" };

export type BotProcess = {
  /** Sends one line, and gives the next that is not empty. */
  exchange(line: string, limitMs: number): Promise<string | Silence>;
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
  // Detached, it leads a process group, which can be killed as one.
  const child = spawn(command, args, { cwd: userPath("."), env, detached: !isWindows });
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

  return { exchange, errors: () => errors, kill };
}
