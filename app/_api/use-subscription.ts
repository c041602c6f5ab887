import { useEffect, useEffectEvent } from "react";
import { useConnectionState } from "./connection-state";

type Handlers<Value> = {
  onData(value: Value): void;
  /** At the start, and again after each gap in the connection, during which messages were lost. */
  onStarted?(): void;
  /** Called when a refusal ends the subscription. After any other failure it is reopened, with a connection notice. */
  onError?(error: unknown): void;
};

/** Both forms of tRPC's `subscribe`. The second is not called, but gives the type of the values. */
type Subscription<Input, Value> = {
  subscribe(input: Input, handlers: Required<Handlers<NoInfer<Value>>>): { unsubscribe(): void };
  subscribe(input: Input): AsyncIterable<Value>;
};

/** Follows a subscription, such as `api().match.watch`, for as long as the component is shown and `isWanted` holds. */
export function useSubscription<Input, Value>(
  subscription: Subscription<Input, Value>,
  input: NoInfer<Input>,
  { isWanted = true, ...handlers }: NoInfer<Handlers<Value>> & { isWanted?: boolean },
): void {
  const onData = useEffectEvent(handlers.onData);
  const onStarted = useEffectEvent(() => handlers.onStarted?.());
  const onError = useEffectEvent((error: unknown) => handlers.onError?.(error));
  const open = useEffectEvent(() => subscription.subscribe(input, { onData, onStarted, onError }));
  // A visitor who becomes a guest gets a new socket, which has none of the old one's subscriptions.
  const key = JSON.stringify([input, useConnectionState().socketsDropped]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is opened again when the key changes
  useEffect(() => (isWanted ? open().unsubscribe : undefined), [isWanted, key]);
}
