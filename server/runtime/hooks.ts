import type { Runtime } from "./runtime";

/** One handler, tied to its hook. A feature lists these, and the runtime is given them all. */
export type Registration = { hook: object; handler: unknown };

/** A place where a lower layer calls features that it does not know. */
export type Hook<Handler> = {
  on(handler: Handler): Registration;
  /** In the order of the list of features. */
  handlers(runtime: Pick<Runtime, "hooks">): Handler[];
};

export function defineHook<Handler>(): Hook<Handler> {
  const hook: Hook<Handler> = {
    on: (handler) => ({ hook, handler }),
    // Only `on` makes a registration for this hook, so each handler has the hook's type.
    handlers: ({ hooks }) => hooks.filter((one) => one.hook === hook).map(({ handler }) => handler as Handler),
  };
  return hook;
}

/** Calls each handler in turn. An error stops the rest, and so undoes the transaction that they share. */
export async function runHook<Rest extends unknown[]>(
  hook: Hook<(runtime: Runtime, ...rest: Rest) => Promise<void> | void>,
  runtime: Runtime,
  ...rest: Rest
): Promise<void> {
  for (const handler of hook.handlers(runtime)) await handler(runtime, ...rest);
}
