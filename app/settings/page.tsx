import type { ReactNode } from "react";
import { AccountSettings } from "@/app/_features/accounts/account-settings";
import { CodeReminder } from "@/app/_features/accounts/code-reminder";
import { OwnBots } from "@/app/_features/bots/own-bots";
import { StaffEntrance } from "@/app/_features/moderation/staff-links";
import { PeopleSettings } from "@/app/_features/people/in-settings";
import { BlockedPlayers } from "@/app/_features/players/blocked-players";
import { DeviceSettings } from "@/app/_features/preferences/device-settings";
import { pageAt, titled } from "@/app/_shell/route";
import { Page } from "@/components/ui/page";
import { message } from "@/words/message";
import { getWords } from "@/words/react/server";
import { oneOf, param, type RouteProps } from "../_api/address";
import { currentViewer, serverApi } from "../_api/server";

export const generateMetadata = titled(message("accounts.settings"));

const news = { password: message("accounts.yourPasswordIsChanged"), deleted: message("accounts.yourAccountIsDeleted") };

async function SettingsPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const t = await getWords();
  const viewer = await currentViewer();
  const isMember = viewer?.kind === "member";
  const methods = isMember ? await (await serverApi()).account.signInMethods() : [];
  const changed = oneOf(["password", "deleted"], param(await searchParams, "changed"));
  return (
    <Page title={t("accounts.settings")} width="narrow">
      {/* Checks who is reading, since Back can reach this address after another user has signed in or out. */}
      {changed && (changed === "deleted" ? !viewer : isMember) && (
        <p role="status" className="font-semibold text-good">
          {t.text(news[changed])}
        </p>
      )}
      <StaffEntrance />
      <CodeReminder />
      <DeviceSettings />
      {isMember && <PeopleSettings />}
      {isMember && <BlockedPlayers />}
      {isMember && <OwnBots bots={await (await serverApi()).bot.mine()} />}
      <AccountSettings methods={methods} />
    </Page>
  );
}

export default pageAt("/settings", SettingsPage);
