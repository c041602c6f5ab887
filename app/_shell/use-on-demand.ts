import { useEffect, useState } from "react";

/** Loads a part of the page once it is wanted. Unlike `lazy`, a load that fails leaves the page, and its match, as they are. */
export function useOnDemand<Module>(load: () => Promise<Module>, isWanted: boolean): Module | null {
  const [loaded, setLoaded] = useState<Module | null>(null);
  useEffect(() => {
    if (isWanted) load().then(setLoaded, () => {});
  }, [load, isWanted]);
  return isWanted ? loaded : null;
}
