import { Download, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { serverApi, siteOrigin } from "@/app/_api/server";
import { ButtonLink, DownloadLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Page, Panel } from "@/components/ui/page";
import { getWords } from "@/words/react/server";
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
  const t = await getWords();
  const [online, origin] = await Promise.all([(await serverApi()).bot.online(), siteOrigin()]);
  return (
    <Page
      title={t("bots.bots")}
      lead={t("bots.lead")}
      actions={
        <ButtonLink icon={Trophy} href="/leaderboard?ladder=bots">
          {t("bots.theBotsLadder")}
        </ButtonLink>
      }
    >
      <Panel
        title={t("bots.onlineNow")}
        aside={
          <Link href="/replays?against=bots" className="link">
            {t("bots.watchThemPlay")}
          </Link>
        }
      >
        <OnlineBots initial={online} />
      </Panel>
      <Panel title={t("bots.writeYourOwn")}>
        <ol className="list-decimal space-y-4 pl-5 text-sm">
          <Step>
            {t.rich("bots.stepMake", {
              link: (inside) => (
                <Link href="/settings#bots" className="link">
                  {inside}
                </Link>
              ),
            })}
          </Step>
          <Step file="site_bot.py" command={`python3 site_bot.py ${origin}`}>
            {t("bots.stepRun")}
          </Step>
          <Step>{t.rich("bots.stepImprove", { code: (inside) => <code>{inside}</code> })}</Step>
        </ol>
        <p className="mt-4 text-sm text-muted">
          {t.rich("bots.otherLanguages", {
            code: (inside) => <code>{inside}</code>,
            link: (inside) => (
              <a download href="/starters/starter.py" className="link">
                {inside}
              </a>
            ),
            otherLink: (inside) => (
              <a download href="/starters/starter.mjs" className="link">
                {inside}
              </a>
            ),
          })}
        </p>
      </Panel>
    </Page>
  );
}
