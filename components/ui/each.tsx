import type { ComponentType, ReactNode } from "react";

/** Renders each of a fixed list of panels, with the same props. */
export function Each<Props extends object>({
  of,
  ...props
}: { of: readonly ComponentType<Props>[] } & Props): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes
  return of.map((Panel, index) => <Panel key={index} {...(props as Props)} />);
}
