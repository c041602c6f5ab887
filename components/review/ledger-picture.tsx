import clsx from "clsx";
import type { ReactNode } from "react";
import type { Ledger } from "@/engine/ledger/hunt";
import { shownLedger } from "@/engine/review/story";
import { signed } from "../ui/words";
import { ledgerTerms } from "./ledger-words";

type LedgerPictureProps = {
  hunts: readonly { name: string; player: Ledger }[];
  /** Gives each term a line, in place of one for all. */
  explains?: boolean;
};

/** Each hunt as a sum and as a bar: par, then aim, then luck, which makes the bar longer or cuts it back. */
export function LedgerPicture({ hunts, explains = false }: LedgerPictureProps): ReactNode {
  const rows = hunts.map(({ name, player }) => ({ name, ...shownLedger(player) }));
  const longest = Math.max(...rows.flatMap(({ par, aim, total }) => [par + aim, total]));
  const span = (from: number, to: number): { left: string; width: string } => ({
    left: `${(100 * Math.min(from, to)) / longest}%`,
    width: `${(100 * Math.abs(to - from)) / longest}%`,
  });
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <table className="w-full table-fixed text-right text-sm tabular-nums max-[19rem]:text-xs">
        <caption className="sr-only">Par, aim and luck add up to the shots of each hunt</caption>
        <thead className="text-xs text-muted">
          <tr className="*:font-semibold">
            <th className="w-[22%]">
              <span className="sr-only">Player</span>
            </th>
            <th className="w-[13%]">Par</th>
            <th className="w-[17%] text-signal">Aim</th>
            <th className="text-focus">Luck</th>
            <th className="w-[17%]">Shots</th>
          </tr>
        </thead>
        {rows.map(({ name, par, aim, luck, left, total }, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two players may have one name, and the rows never move
          <tbody key={place}>
            <tr className="align-baseline">
              <th scope="row" title={name} className="truncate text-left font-semibold">
                {name}
              </th>
              <td className="text-muted">{par.toFixed(1)}</td>
              <td>{signed(aim, 1)}</td>
              <td>
                {signed(-luck, 1)}
                {luck !== 0 && <span className="text-xs text-muted">{luck > 0 ? " good" : " bad"}</span>}
              </td>
              <td className="font-semibold">{left > 0 ? total.toFixed(1) : total}</td>
            </tr>
            {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: a row takes no focus, and this one only draws the figures above it */}
            <tr aria-hidden="true">
              <td colSpan={5} className="pb-1">
                <div className="relative h-2.5 *:absolute *:h-full">
                  <span style={span(0, Math.min(par, total))} className="rounded-l-sm bg-muted/45" />
                  <span style={span(par, Math.max(par, Math.min(par + aim, total)))} className="bg-signal" />
                  <span
                    style={span(par + aim, total)}
                    className={clsx(luck > 0 ? "border border-dashed border-focus" : "bg-focus")}
                  />
                  {luck > 0 && <span style={span(Math.max(par, total), par + aim)} className="bg-signal/30" />}
                </div>
              </td>
            </tr>
          </tbody>
        ))}
      </table>
      {!explains && <p className="text-xs text-muted">Par is the solver’s average. Aim and luck add to it.</p>}
      {explains && (
        <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 text-xs text-muted">
          {ledgerTerms.map(({ name, meaning }) => (
            <div key={name} className="contents">
              <dt className="font-semibold">{name}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
