import { useSyncExternalStore } from "react";

export type ConnectionState = {
  /** Something has been unable to reach the server for long enough to be worth a word. */
  isLost: boolean;
  /** The site answers over HTTP, but no WebSocket gets through to it. */
  isSocketBlocked: boolean;
  /** The site has been upgraded since this page was loaded. */
  isOutdated: boolean;
  /** How often the socket has been replaced for a new session. */
  socketsDropped: number;
};

/** A connection that is back within this time does not count as lost. */
const quietMs = 800;

const atFirst: ConnectionState = { isLost: false, isSocketBlocked: false, isOutdated: false, socketsDropped: 0 };
let state = atFirst;
const listeners = new Set<() => void>();
const faults = new Set<unknown>();
let lostTimer: ReturnType<typeof setTimeout> | undefined;

export function connectionState(): ConnectionState {
  return state;
}

export function changeConnectionState(changes: Partial<ConnectionState>): void {
  state = { ...state, ...changes };
  for (const listener of listeners) listener();
}

/** Notes that something is, or is no longer, unable to reach the server. */
export function reportFault(source: unknown, isFaulty: boolean): void {
  if (isFaulty) {
    faults.add(source);
    lostTimer ??= setTimeout(() => changeConnectionState({ isLost: true }), quietMs);
  } else if (faults.delete(source) && faults.size === 0) {
    clearTimeout(lostTimer);
    lostTimer = undefined;
    changeConnectionState({ isLost: false });
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useConnectionState(): ConnectionState {
  return useSyncExternalStore(subscribe, connectionState, () => atFirst);
}
