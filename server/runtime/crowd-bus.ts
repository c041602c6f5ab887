import type { Bus, BusEvent, Topic } from "./bus";
import { perRuntime } from "./per-runtime";

type Listener = (event: BusEvent) => void;

/** Telling this many takes a few milliseconds, which is all that anything else then waits. */
const listenersPerTurn = 100;

/** The bus, for those who may be many and can wait a moment. They hear after everyone else, a slice at a time, in order. */
export const crowdBus = perRuntime(({ bus }): Pick<Bus, "subscribe"> => {
  const crowds = new Map<Topic, { listeners: Set<Listener>; unsubscribe(): void }>();
  const slices: { event: BusEvent; listeners: Listener[] }[] = [];

  function tellNextSlice(): void {
    const slice = slices.shift();
    if (slices.length > 0) setImmediate(tellNextSlice);
    if (slice) for (const listener of slice.listeners) listener(slice.event);
  }

  function queue(crowd: Set<Listener>, event: BusEvent): void {
    if (slices.length === 0) setImmediate(tellNextSlice);
    const listeners = [...crowd];
    do slices.push({ event, listeners: listeners.splice(0, listenersPerTurn) });
    while (listeners.length > 0);
  }

  function gather(topic: Topic): { listeners: Set<Listener>; unsubscribe(): void } {
    const listeners = new Set<Listener>();
    return { listeners, unsubscribe: bus.subscribe(topic, (event) => queue(listeners, event)) };
  }

  return {
    subscribe(topic, listener) {
      const crowd = crowds.get(topic) ?? gather(topic);
      crowds.set(topic, crowd);
      crowd.listeners.add(listener);
      return () => {
        if (!crowd.listeners.delete(listener) || crowd.listeners.size > 0) return;
        crowd.unsubscribe();
        crowds.delete(topic);
      };
    },
  };
});
