import type { ReactNode } from "react";
import { LobbyPage } from "./_features/lobby/lobby-page";
import { lobbyPanels } from "./lobby-features";

export default function Route(): ReactNode {
  return <LobbyPage {...lobbyPanels} />;
}
