import { north } from "@/engine/testing/fixtures";

export const clubNight = { name: "Club night", format: "swiss", rules: "classic", ranked: false, clock: "fast" };

/** A tournament that a member who does not play has made. `field` is a number of new members, or the players themselves. */
export async function newEvent(world, settings, field = 0) {
  const organiser = await world.newPlayer();
  const { id } = await organiser.api.tournament.create({ ...clubNight, ...settings });
  const players = [];
  const playerOf = (playerId) => players.find((player) => player.id === playerId);

  const event = {
    id,
    organiser,
    players,
    /** What the organiser does. */
    act: (verb, input) => organiser.api.tournament[verb]({ id, ...input }),
    async join(player, nickname) {
      await player.api.tournament.join({ id, nickname });
      if (!players.includes(player)) players.push(player);
      return player;
    },
    /** Lets this much time pass, and gives the tournament once all that is due has been done. */
    async after(ms = 0) {
      await world.finishJobs();
      await world.pass(ms);
      await world.finishJobs();
      return world.visitor.tournament.get({ id });
    },
    inPlay: async () => (await event.after()).pairings.filter(({ isPlaying }) => isPlaying),
    place: ({ matchIds }, playerId) => playerOf(playerId).api.match.place({ id: matchIds.at(-1), fleet: north }),
    /** Both place, and the loser resigns. */
    async play(pairing, winnerId = pairing.players[0]) {
      for (const playerId of pairing.players) await event.place(pairing, playerId);
      return playerOf(pairing.players.find((playerId) => playerId !== winnerId)).api.match.resign({
        id: pairing.matchIds.at(-1),
      });
    },
    /** Plays the matches in hand, each won by whoever joined first, and waits out the break. */
    async playRound() {
      for (const pairing of await event.inPlay())
        await event.play(pairing, players.find((one) => pairing.players.includes(one.id)).id);
      return event.after(20_000);
    },
  };

  if (Array.isArray(field)) for (const player of field) await event.join(player);
  else while (players.length < field) await event.join(await world.newPlayer());
  return event;
}

export async function startEvent(world, settings, field) {
  const event = await newEvent(world, settings, field);
  await event.act("start");
  return event;
}

export const rowOf = ({ standings }, { id }) => standings.find(({ playerId }) => playerId === id);
export const pairingOf = (pairings, { id }) => pairings.findLast(({ players }) => players.includes(id));
export const inRound = ({ pairings }, number) => pairings.filter(({ round }) => round === number);
/** Who met whom, whichever of them fired first. A bye counts as meeting nobody. */
export const meetingsIn = ({ pairings }) => pairings.map(({ players }) => players.toSorted().join());
