import { Download, RotateCcw, ScanSearch, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useSyncExternalStore } from "react";
import { useWords } from "#words";
import { reviewAddress } from "@/app/_features/reviews/importing/address";
import { Button, DownloadLink } from "@/components/ui/button";
import type { Seat } from "@/engine/rules/seat";
import { isNameless, namesAt } from "./names";
import type { Battle, Table } from "./table";
import { recordOf, startGame } from "./table";

type EndingProps = { table: Table; battle: Battle; winner: Seat; onChange(next: (table: Table) => Table): void };

function onNetworkChange(tell: () => void): () => void {
  const listening = new AbortController();
  for (const type of ["online", "offline"]) addEventListener(type, tell, { signal: listening.signal });
  return () => listening.abort();
}

export function Ending({ table, battle, winner, onChange }: EndingProps): ReactNode {
  const t = useWords();
  const isOnline = useSyncExternalStore(onNetworkChange, () => navigator.onLine);
  const names = namesAt(t, table);
  const record = recordOf(table, battle, names);
  return (
    <div className="card mx-2 mb-2 flex flex-wrap items-center justify-center gap-2 p-2">
      <h2
        role="alert"
        className="wrap-anywhere flex items-center justify-center gap-2 font-display text-2xl font-semibold portrait:w-full landscape:mr-4"
      >
        <Trophy className="shrink-0 text-signal" />
        {isNameless(table, winner) ? t("table.youWon") : t("table.won", { name: names[winner] })}
      </h2>
      <Button tone="main" icon={RotateCcw} onClick={() => onChange(startGame)}>
        {t("table.playAgain")}
      </Button>
      {isOnline && (
        <DownloadLink icon={ScanSearch} href={reviewAddress(record)} download={undefined}>
          {t("table.review")}
        </DownloadLink>
      )}
      <DownloadLink
        icon={Download}
        aria-label={t("table.record")}
        title={t("table.record")}
        download="flotilla-game.txt"
        href={`data:text/plain;charset=utf-8,${encodeURIComponent(record)}`}
      />
      {!isOnline && <p className="w-full text-center text-xs text-muted">{t("table.reviewNeedsNetwork")}</p>}
    </div>
  );
}
