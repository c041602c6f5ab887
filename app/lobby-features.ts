// What features add to the lobby. It is apart from features.ts, whose scripts are loaded by every page.
// Each component may be a server component and load its own data, and renders nothing when it has nothing to show.

import type { ComponentType } from "react";
import { CodeReminder } from "./_account/code-reminder";
import { AnytimeOffer } from "./_anytime/anytime-offer";
import { AnytimeAwaited, HuntsToPlay } from "./_anytime/anytime-rows";
import { BotsTile } from "./_bots/bots-tile";
import { Resumable } from "./_computer/resumable";
import { OpenOffers } from "./_invite/open-offers";
import { NewcomerTiles } from "./_lobby/newcomer-tiles";
import { OpenReports } from "./_report/staff-links";
import { OwnTournaments, TournamentTiles } from "./_tournament/in-lobby";
import { DailyOffer, DailyTile, PuzzlesTile } from "./_training/in-lobby";

/** What waits for the player, the most urgent first. It stands above all else. Each renders any number of `WaitingRow`s. */
export const waitingRows: readonly ComponentType[] = [OwnTournaments, HuntsToPlay, Resumable];

/** Rows that need nothing of the player now, and so stand below the ways to play. */
export const restingRows: readonly ComponentType[] = [OpenReports, AnytimeAwaited, OpenOffers, CodeReminder];

/** Other things to do. Each renders any number of `Tile`s. */
export const tiles: readonly ComponentType[] = [DailyTile, PuzzlesTile, TournamentTiles, BotsTile, NewcomerTiles];

/** What to do instead, for a player whose search has found nobody yet. */
export const searchOffers: readonly ComponentType[] = [DailyOffer, AnytimeOffer];
