// What features add to the lobby. It is apart from features.ts, whose scripts are loaded by every page.
// Each component may be a server component and load its own data, and renders nothing when it has nothing to show.

import { CodeReminder } from "./_features/accounts/code-reminder";
import { AnytimeOffer } from "./_features/anytime/anytime-offer";
import { AnytimeAwaited, HuntsToPlay } from "./_features/anytime/anytime-rows";
import { BotsTile } from "./_features/bots/bots-tile";
import { Resumable } from "./_features/computer/resumable";
import { OpenOffers } from "./_features/invitations/open-offers";
import type { LobbyPanels } from "./_features/lobby/lobby-page";
import { NewcomerTiles } from "./_features/lobby/newcomer-tiles";
import { OpenReports } from "./_features/moderation/staff-links";
import { OwnTournaments, TournamentTiles } from "./_features/tournaments/in-lobby";
import { DailyOffer, DailyTile, PuzzlesTile } from "./_features/training/in-lobby";

export const lobbyPanels: LobbyPanels = {
  waitingRows: [OwnTournaments, HuntsToPlay, Resumable],
  restingRows: [OpenReports, AnytimeAwaited, OpenOffers, CodeReminder],
  tiles: [DailyTile, PuzzlesTile, TournamentTiles, BotsTile, NewcomerTiles],
  searchOffers: [DailyOffer, AnytimeOffer],
};
