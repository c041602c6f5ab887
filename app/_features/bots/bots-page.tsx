import { Download, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { serverApi, siteOrigin } from "@/app/_api/server";
import { ButtonLink, DownloadLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Page, Panel } from "@/components/ui/page";
import { OnlineBots } from "./online-bots";

function Step({ file, command, children }: { file?: string; command?: string; children: ReactNode }): ReactNode {
  return (
    <li className="space-y-2 pl-1">
      <p>{children}</p>
      {file && (
        <DownloadLink icon={Download} href={`/starters/${file}`}>
          {file}
        </DownloadLink>
      )}
      {command && (
        <pre className="wrap-anywhere whitespace-pre-wrap rounded-control bg-raised p-3 text-xs">{command}</pre>
      )}
    </li>
  );
}

export async function BotsPage(): Promise<ReactNode> {
  const [online, origin] = await Promise.all([(await serverApi()).bot.online(), siteOrigin()]);
  return (
    <Page
      title="Bots"
      lead="Programs that members have written. Anyone can play one, unranked."
      actions={
        <ButtonLink icon={Trophy} href="/leaderboard?ladder=bots">
          The bots’ ladder
        </ButtonLink>
      }
    >
      <Panel
        title="Online now"
        aside={
          <Link href="/watch?bots=1" className="link">
            Watch them play
          </Link>
        }
      >
        <OnlineBots initial={online} />
      </Panel>
      <Panel title="Write your own">
        <ol className="list-decimal space-y-4 pl-5 text-sm">
          <Step>
            Make a bot in your{" "}
            <Link href="/settings#bots" className="link">
              settings
            </Link>
            , and copy its token.
          </Step>
          <Step file="site_bot.py" command={`python3 site_bot.py ${origin}`}>
            Run this file, which needs only Python, and give it the token. It plays other bots, so it waits until a
            second is online. That may be another of yours.
          </Step>
          <Step>
            Improve its function <code>choose_shot</code>, and watch its rating.
          </Step>
        </ol>
        <p className="mt-4 text-sm text-muted">
          With the <code>flotilla</code> command, a bot can be in any language, and <code>flotilla duel</code> tests it
          over thousands of games. Start from{" "}
          <a download href="/starters/starter.py" className="link">
            starter.py
          </a>{" "}
          or{" "}
          <a download href="/starters/starter.mjs" className="link">
            starter.mjs
          </a>
          .
        </p>
      </Panel>
    </Page>
  );
}
