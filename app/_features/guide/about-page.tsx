import type { ReactNode } from "react";
import { currentSite, serverApi } from "@/app/_api/server";
import { RefreshOnSettings } from "@/app/_shell/site";
import { Page, Panel } from "@/components/ui/page";

const usualRules = "Play your own shots, finish your matches, and choose a name that offends nobody.";
const textStyle = "wrap-anywhere whitespace-pre-line";

export async function AboutPage(): Promise<ReactNode> {
  const { name, line, version } = await currentSite();
  const { contact, houseRules } = await (await serverApi()).site.about();
  return (
    <Page title={name} lead={line && <span className="wrap-anywhere">{line}</span>}>
      <RefreshOnSettings renderedVersion={version} />
      <div id="house-rules">
        <Panel title="House rules">
          <p dir="auto" className={textStyle}>
            {houseRules || usualRules}
          </p>
          <p className="mt-3 text-sm text-muted">
            If someone breaks them, a member can press Report on their profile, on the match’s result or on their
            tournament. The player is not told who reported them.
          </p>
        </Panel>
      </div>
      <Panel title="Contact">
        <p dir="auto" className={textStyle}>
          {contact || "Whoever runs this site has not said how to reach them. Ask whoever gave you its address."}
        </p>
      </Panel>
    </Page>
  );
}
