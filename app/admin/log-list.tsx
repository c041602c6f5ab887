import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { LocalTime } from "@/components/ui/local-date";
import type { LogRow } from "@/server/site/api-types";
import { ChangedSettings } from "./changed-settings";
import { PlayerLink } from "./player-link";
import { UndoButton } from "./undo-button";

function quoted(text: string | null | undefined): ReactNode {
  return text ? <bdi>“{text}”</bdi> : "none";
}

function Deed({ row }: { row: LogRow }): ReactNode {
  const { action, userId, username, from, to, until, tournament } = row;
  const who = userId && username ? <PlayerLink id={userId} name={username} /> : "a deleted player";
  const event = tournament && (
    <Link href={`/admin/tournament/${tournament.id}`} className="link font-semibold">
      <bdi>{tournament.name}</bdi>
    </Link>
  );
  const change = userId && (
    <>
      {" "}
      from {quoted(from)} to {quoted(to)}
    </>
  );
  switch (action) {
    case "warn":
      return <>Warned {who}</>;
    case "rename":
      return (
        <>
          Renamed {who}
          {change}
        </>
      );
    case "nickname":
      return (
        <>
          Changed the nickname of {who}
          {change}
        </>
      );
    case "role":
      return (
        <>
          Made {who} {to === "admin" ? "an" : "a"} {to}
        </>
      );
    case "ban":
      return (
        <>
          Banned {who}{" "}
          {until ? (
            <>
              until <LocalTime time={until} />
            </>
          ) : (
            "for good"
          )}
        </>
      );
    case "unban":
      return <>Lifted the ban on {who}</>;
    case "ban-ended":
      return <>The ban on {who} ran out</>;
    case "unlist":
      return <>Took {who} off the ladders</>;
    case "relist":
      return <>Put {who} back on the ladders</>;
    case "recovery-link":
      return <>Made a recovery link for {who}</>;
    case "cancel-link":
      return <>Cancelled the recovery link for {who}</>;
    case "reset-password":
      return <>Reset the password of {who}</>;
    case "close-reports":
      return <>Closed reports about {who}</>;
    case "reopen-reports":
      return <>Reopened reports about {who}</>;
    case "rename-tournament":
      return (
        <>
          Renamed the tournament {quoted(from)} to {event}
        </>
      );
    case "remove-tournament":
      return <>Removed the tournament {event}</>;
    case "restore-tournament":
      return <>Brought back the tournament {event}</>;
    case "remove-entrant":
      return (
        <>
          Removed {who} from the tournament {event}
        </>
      );
    case "readmit-entrant":
      return (
        <>
          Brought {who} back into the tournament {event}
        </>
      );
    case "settings":
      return <ChangedSettings row={row} />;
  }
}

export function LogList({ rows }: { rows: readonly LogRow[] }): ReactNode {
  return (
    <ul className="divide-y divide-line">
      {rows.map((row) => (
        <li key={row.id} className="flex items-center gap-3 py-2.5">
          <div className="wrap-anywhere grid min-w-0 grow gap-0.5 text-sm">
            <p>
              <Deed row={row} />
            </p>
            {row.why && <p className="text-muted">{quoted(row.why)}</p>}
            <p className="text-xs text-muted">
              {row.isUndo && "An undo · "}
              {row.action !== "ban-ended" && `${row.by ?? "The command line"} · `}
              <LocalTime time={row.at} />
            </p>
          </div>
          {row.canUndo && <UndoButton id={row.id} action={row.action} />}
        </li>
      ))}
    </ul>
  );
}
