import type { ReactNode } from "react";
import { Aborted } from "./aborted";
import type { EndingProps, ResultPanels } from "./panels";
import { Result } from "./result";

export function Ending({ view, justNow, panels }: EndingProps & { panels: ResultPanels }): ReactNode {
  const waysOn = panels.waysOn[view.origin] ?? { afterResult: [] };
  if (view.phase === "aborted") return <Aborted view={view} justNow={justNow} {...waysOn} />;
  return <Result view={view} {...panels} {...waysOn} />;
}
