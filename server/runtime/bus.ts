import { randomUUID } from "node:crypto";
import type { Relay } from "@/db/connection";
import type { Seat } from "@/engine/rules/seat";
import type { Shot } from "@/engine/rules/shot";
import type { ClockView } from "@/engine/rules/view";
import type { Log } from "./log";

/** A match by its id; a user's place in the lobby, their invitations or their sessions, by the user's. */
export type Topic = `${"match" | "lobby" | "invitations" | "session"}:${string}`;

export type ShotEvent = {
  type: "shot";
  version: number;
  index: number;
  shot: Shot;
  turn: Seat | null;
  clock: ClockView | null;
};

/** Events are hints, sent after the commit, and hold nothing secret. "changed" means: read it again. */
export type BusEvent = ShotEvent | { type: "changed"; version?: number };

export type Bus = {
  publish(topic: Topic, event?: BusEvent): void;
  /** Resolves once the other processes have been told all that was published. */
  flush(): Promise<void>;
  /** Returns the function that unsubscribes. */
  subscribe(topic: Topic, listener: (event: BusEvent) => void): () => void;
};

type Batch = { sender: string; events: [Topic, BusEvent][] };

// Postgres ends a payload at 8,000 bytes, and an event takes less than 400.
const eventsPerPayload = 18;

export async function openBus(relay: Relay | null, log: Log): Promise<Bus> {
  const sender = randomUUID();
  const listeners = new Map<Topic, Set<(event: BusEvent) => void>>();
  const outbox: Batch["events"] = [];
  let sending: Promise<void> | null = null;

  function deliver(topic: Topic, event: BusEvent): void {
    for (const listener of listeners.get(topic) ?? []) listener(event);
  }

  /** One payload at a time keeps events in order, and lets those that wait share the next. */
  async function sendOutbox(to: Relay): Promise<void> {
    while (outbox.length > 0) {
      const batch: Batch = { sender, events: outbox.splice(0, eventsPerPayload) };
      await to.send(JSON.stringify(batch)).catch((err: unknown) => {
        outbox.length = 0;
        log.warn({ err }, "Could not reach the other processes; their watchers will catch up from the database");
      });
    }
    sending = null;
  }

  await relay?.listen(
    (payload) => {
      const batch: Batch = JSON.parse(payload);
      if (batch.sender !== sender) for (const [topic, event] of batch.events) deliver(topic, event);
    },
    () => {
      for (const topic of listeners.keys()) deliver(topic, { type: "changed" });
    },
  );

  return {
    publish(topic, event = { type: "changed" }) {
      deliver(topic, event);
      if (!relay) return;
      outbox.push([topic, event]);
      sending ??= sendOutbox(relay);
    },
    flush: () => sending ?? Promise.resolve(),
    subscribe(topic, listener) {
      const group = listeners.get(topic) ?? new Set();
      listeners.set(topic, group.add(listener));
      return () => {
        if (group.delete(listener) && group.size === 0) listeners.delete(topic);
      };
    },
  };
}
