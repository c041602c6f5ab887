import type { Runtime } from "@/server/runtime/runtime";
import { type SessionHeaders, sessionIn, type Viewer, viewerOfToken } from "./session";

/** Only a safety net, for when the news that a session has ended is lost. */
const recheckMs = 60_000;

/** A socket or a stream. `end` is told whether the session is over, or only could not be checked. */
export type LongConnection = { isOpen(): boolean; onClose(listener: () => void): void; end(isOver: boolean): void };

/** Checks a session now, and again whenever its user's sessions change: not for each message. Gives the latest answer. */
export async function followSession(
  runtime: Runtime,
  headers: SessionHeaders,
  connection: LongConnection,
): Promise<() => Promise<Viewer | null>> {
  const token = await sessionIn(runtime, headers);
  // Subscribing comes first, so that a session cannot end unnoticed just after it was checked.
  if (token?.sub && connection.isOpen()) {
    const timer = setInterval(recheck, recheckMs);
    connection.onClose(runtime.bus.subscribe(`session:${token.sub}`, recheck));
    connection.onClose(() => clearInterval(timer));
  }
  const opened = viewerOfToken(runtime, token);
  let viewer = opened;

  function recheck(): void {
    viewer = viewerOfToken(runtime, token);
    // Ending waits, so that the call that ended the session is still answered.
    Promise.all([opened, viewer]).then(
      ([before, now]) => before && !now && setImmediate(connection.end, true),
      () => setImmediate(connection.end, false),
    );
  }

  await opened;
  return () => viewer;
}
