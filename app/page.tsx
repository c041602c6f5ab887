import type { ReactNode } from "react";
import { LobbyPage } from "./_features/lobby/lobby-page";
import { pageAt } from "./_shell/route";
import { lobbyPanels } from "./lobby-features";

function Route(): ReactNode {
  return <LobbyPage {...lobbyPanels} />;
}

export default pageAt("/", Route);
