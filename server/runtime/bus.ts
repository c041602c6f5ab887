import { randomUUID } from "node:crypto";
import type { Relay } from "@/db/connection";
import type { Phrase } from "@/engine/chat/phrases";
import type { Seat } from "@/engine/rules/seat";
import type { Shot } from "@/engine/rules/shot";
import type { ClockView } from "@/engine/rules/view";
import type { Log } from "./log";

/** What changed, and whose it is: `match:ID`, `session:USER`. Whoever publishes a kind of topic names it. */
export type Topic = `${string}:${string}`;

export type ShotEvent = {
  type: "shot";
  version: number;
  index: number;
  shot: Shot;
  turn: Seat | null;
  clock: ClockView | null;
};

/** A set phrase from one player of a match. It is stored nowhere, so it has no version. */
export type ChatEvent = { type: "chat"; seat: Seat; phrase: Phrase; version?: never };

/** A change to a match could not be stored. */
export type FailureEvent = { type: "failure"; matchId: string; arrivedAt: number; version?: never };

/** Events are hints, sent after the commit, and hold nothing secret. "changed" means: read it again. */
export type BusEvent = ShotEvent | ChatEvent | FailureEvent | { type: "changed"; version?: number };

export type Bus = {
  publish(topic: Topic, event?: BusEvent): void;
  /** Resolves once the other processes have been told all that was published. */
  close(): Promise<void>;
  /** Returns the function that unsubscribes. */
  subscribe(topic: Topic, listener: (event: BusEvent) => void): () => void;
};

/** `isNew` asks the others to answer: the sender has just begun to listen. */
type Batch = { sender: string; isNew: boolean; events: [Topic, BusEvent][] };

// Postgres ends a payload at 8,000 bytes, and an event takes less than 400.
const eventsPerPayload = 18;

/** Processes greet each other this often. One that has missed three greetings takes itself to be alone. */
const greetEveryMs = 10_000;
/** At a start, the others' answers have this long to arrive. */
const answeredWithinMs = 2000;
/** Longer than a query may take, so that a send which is about to fail is not taken for one that was lost. */
const echoWithinMs = 9000;

export async function openBus(relay: Relay | null, log: Log): Promise<Bus> {
  const sender = randomUUID();
  const listeners = new Map<Topic, Set<(event: BusEvent) => void>>();
  const outbox: Batch["events"] = [];
  let isNew = true;
  let hasCompanyUntil = performance.now() + answeredWithinMs;
  /** A process hears its own payloads too. This is when it sent the first that has not come back. */
  let unheardSince: number | null = null;
  let hasReportedDeafness = false;
  let sending: Promise<void> | null = null;

  function deliver(topic: Topic, event: BusEvent): void {
    for (const listener of listeners.get(topic) ?? []) listener(event);
  }

  /** One payload at a time keeps events in order, and lets those that wait share the next. */
  async function sendOutbox(to: Relay): Promise<void> {
    do {
      const batch: Batch = { sender, isNew, events: outbox.splice(0, eventsPerPayload) };
      isNew = false;
      unheardSince ??= performance.now();
      await to.send(JSON.stringify(batch)).catch((err: unknown) => {
        outbox.length = 0;
        unheardSince = null;
        if (batch.events.length > 0)
          log.warn({ err }, "Could not reach the other processes; their watchers will catch up from the database");
      });
    } while (outbox.length > 0);
    sending = null;
  }

  /** With nothing in the outbox, this is a greeting. */
  function send(): void {
    if (relay) sending ??= sendOutbox(relay);
  }

  function greet(): void {
    const isDeaf = unheardSince !== null && performance.now() - unheardSince > echoWithinMs;
    if (isDeaf && !hasReportedDeafness) {
      log.error(
        "This process does not hear its own notifications from Postgres, so it will miss bans and other processes' events. A pooler in transaction mode does this: point DATABASE_URL at Postgres itself, or at a pooler in session mode",
      );
    }
    hasReportedDeafness = isDeaf;
    send();
  }

  function rereadAll(): void {
    for (const topic of listeners.keys()) deliver(topic, { type: "changed" });
  }

  function receive(payload: string): void {
    const batch: Batch = JSON.parse(payload);
    if (batch.sender === sender) {
      unheardSince = null;
      return;
    }
    hasCompanyUntil = performance.now() + 3 * greetEveryMs;
    if (batch.isNew) send();
    for (const [topic, event] of batch.events) deliver(topic, event);
  }

  await relay?.listen(receive, () => {
    isNew = true;
    send();
    rereadAll();
  });
  const greeter = setInterval(greet, greetEveryMs).unref();

  return {
    publish(topic, event = { type: "changed" }) {
      deliver(topic, event);
      // Telling nobody of each shot would double its cost. Should company go unnoticed, its watchers' beats mend that.
      if (!relay || (event.type === "shot" && performance.now() > hasCompanyUntil)) return;
      outbox.push([topic, event]);
      send();
    },
    async close() {
      clearInterval(greeter);
      await sending;
    },
    subscribe(topic, listener) {
      const group = listeners.get(topic) ?? new Set();
      listeners.set(topic, group.add(listener));
      return () => {
        if (group.delete(listener) && group.size === 0) listeners.delete(topic);
      };
    },
  };
}
