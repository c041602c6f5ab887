import type { ReactNode } from "react";
import { Suspense } from "react";
import { PlayerLink } from "@/app/_features/moderation/staff/player-link";
import { staffApi } from "@/app/_features/moderation/staff/staff-api";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/page";
import { mostAimOfFlag, shotsOfAHunt } from "@/engine/review/closeness";

async function Flags(): Promise<ReactNode> {
  const flags = await (await staffApi()).solverFlags();
  if (flags.length === 0) return null;
  return (
    <Panel title="Aim close to the solver’s">
      <p className="text-sm text-muted">
        A flag, and no verdict. Over their latest ranked matches, these members lost under {mostAimOfFlag} shots of aim
        in {shotsOfAHunt}. The solver loses none, and a program that counts carefully loses more. No people were in that
        test, so look at the matches. Nothing has been done, and only staff see this.
      </p>
      <ul>
        {flags.map(({ id, name, aim, hunts }) => (
          <li key={id} className="mt-2 border-t border-line pt-2 text-sm">
            <PlayerLink id={id} name={name} /> lost {aim.toFixed(2)} over {hunts.length} matches. In each:
            <span className="flex flex-wrap gap-x-3 tabular-nums">
              {hunts.map((hunt) => (
                <Link key={hunt.matchId} href={`/replay/${hunt.matchId}`} className="link py-1">
                  {hunt.aim.toFixed(1)}
                </Link>
              ))}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** For the staff's overview, which does not wait for it. */
export function SolverFlags(): ReactNode {
  return (
    <Suspense>
      <Flags />
    </Suspense>
  );
}
