import { createElement, Fragment, type ReactNode } from "react";

/** As children one by one, since React would ask for a key on each element of an array. */
export function joinNodes(parts: ReactNode[]): ReactNode {
  return createElement(Fragment, null, ...parts);
}
