import { useCallback, useEffect, useRef, useState } from "react";
import { keepOnDevice, keptOnDevice } from "@/app/_shell/browser-storage";
import type { Table } from "./table";
import { emptyTable } from "./table";
import { makeTableText, parseTableText } from "./table-text";

const key = "flotilla-table";

/** Null until the browser has read it. Tabs share it, so that none of them can play an old copy of a game on. */
export function useTable(): [Table | null, (change: (table: Table) => Table) => void] {
  const [table, setTable] = useState<Table | null>(null);
  const latest = useRef(emptyTable);

  useEffect(() => {
    function read(): void {
      latest.current = parseTableText(keptOnDevice(key));
      setTable(latest.current);
    }
    read();
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("storage", (event) => event.key === key && read(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && read(), { signal });
    return () => listening.abort();
  }, []);

  const change = useCallback((next: (table: Table) => Table) => {
    latest.current = next(latest.current);
    keepOnDevice(key, makeTableText(latest.current));
    setTable(latest.current);
  }, []);
  return [table, change];
}
