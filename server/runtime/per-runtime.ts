import type { Runtime } from "./runtime";

/** State that a feature keeps in memory, made on first use. It must be safe to lose: the database has the truth. */
export function perRuntime<State>(create: (runtime: Runtime) => State): (runtime: Runtime) => State {
  const states = new WeakMap<Runtime, State>();
  return (runtime) => {
    const state = states.get(runtime) ?? create(runtime);
    states.set(runtime, state);
    return state;
  };
}
