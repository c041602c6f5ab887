import type { ReactNode } from "react";
import { currentSite, serverApi } from "@/app/_api/server";
import { RefreshOnSettings } from "@/app/_shell/site";
import { Page, Panel } from "@/components/ui/page";
import { message } from "@/words/message";
import { getWords } from "@/words/react/server";

const usualRules = message("guide.usualHouseRules");
const textStyle = "wrap-anywhere whitespace-pre-line";

export async function AboutPage(): Promise<ReactNode> {
  const t = await getWords();
  const { name, line, version } = await currentSite();
  const { contact, houseRules } = await (await serverApi()).site.about();
  return (
    <Page title={name} lead={line && <span className="wrap-anywhere">{line}</span>}>
      <RefreshOnSettings renderedVersion={version} />
      <div id="house-rules">
        <Panel title={t("guide.houseRules")}>
          <p dir="auto" className={textStyle}>
            {houseRules || t.text(usualRules)}
          </p>
          <p className="mt-3 text-sm text-muted">{t("guide.howToReport")}</p>
        </Panel>
      </div>
      <Panel title={t("guide.contact")}>
        <p dir="auto" className={textStyle}>
          {contact || t("guide.noContact")}
        </p>
      </Panel>
    </Page>
  );
}
