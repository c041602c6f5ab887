import { type ComponentType, lazy, type ReactNode, Suspense, useState } from "react";
import { useWords } from "#words";
import { Button } from "@/components/ui/button";

/** A component whose script is not among the page's own, and which the server still renders. */
export type Deferred<Props> = { preload(): void; current(): ComponentType<Props> };

/** In place of a part whose script did not arrive, so that the rest of the page stays. */
function NotLoaded(): ReactNode {
  const t = useWords();
  return (
    <p role="alert" className="card flex flex-wrap items-center justify-between gap-2 p-3">
      {t("shell.partNotLoaded")}
      <Button onClick={() => location.reload()}>{t("shell.reload")}</Button>
    </p>
  );
}

/** Once `preload` has fetched it, it shows at once. `lazy` alone would suspend, and React then holds the fallback for 300 ms. */
export function deferred<Props>(load: () => Promise<ComponentType<Props>>): Deferred<Props> {
  let loaded: ComponentType<Props> | undefined;
  async function fetchPart(): Promise<{ default: ComponentType<Props> }> {
    loaded = await load();
    return { default: loaded };
  }
  const Lazy = lazy(() => fetchPart().catch(() => ({ default: NotLoaded }))) as ComponentType<Props>;
  // A fetch that fails is tried again when the part is shown.
  return { preload: () => void fetchPart().catch(() => {}), current: () => loaded ?? Lazy };
}

export function DeferredPart<Props extends object>({ of, props }: { of: Deferred<Props>; props: Props }): ReactNode {
  // Chosen once, since changing from the lazy component to the loaded one would mount it afresh.
  const [Part] = useState(of.current);
  return (
    <Suspense>
      <Part {...props} />
    </Suspense>
  );
}
