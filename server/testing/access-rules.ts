import { north, south } from "@/engine/testing/fixtures";
import { password } from "./sign-in";
import { casual, classic } from "./world";

const [ok, out, no, seatless] = ["accepted", "signed_out", "forbidden", "not_a_player"];
const anyone = [ok, ok, ok, ok];
const players = [out, ok, ok, no];
const playersAndBots = [out, ok, ok, ok];
const members = [out, no, ok, no];
const theOwner = [out, no, no, no];
const seated = [out, seatless, seatless, seatless];
const seatedPeople = [out, seatless, seatless, no];
const wrong = "not the password";

/**
 * Every procedure: an input that aims at what is the owner's, and what a stranger, a guest, another member and a bot get.
 * A banned player gets what a stranger does.
 */
export function accessRules({ owner, bot, live, finished, offer, record, waiting, event, day, puzzle }) {
  const name = { username: owner.username };
  return {
    "account.register": [{ ...name, password }, [...Array(3).fill("username_taken"), no]],
    "account.chooseName": [{ username: "Newcomer" }, theOwner],
    "account.recover": [{ ...name, code: "0000-0000", newPassword: password }, [no, no, no, no]],
    "account.setNickname": [{ nickname: "Olga" }, [out, ok, no, no]],
    "account.me": [undefined, anyone],
    "account.status": [undefined, members],
    "account.watch": [undefined, members],
    "account.confirmRecoveryCode": [{ code: "0000-0000" }, theOwner],
    "account.signInMethods": [undefined, players],
    "account.export": [undefined, members],
    "account.changePassword": [{ password: wrong, newPassword: password }, theOwner],
    "account.renewRecoveryCode": [{ password: wrong }, theOwner],
    "account.delete": [{ password: wrong }, theOwner],
    "anytime.leave": [{ rules: "classic", fleet: south, for: "pool" }, members],
    "anytime.take": [{ id: waiting.id, fleet: north }, theOwner],
    "anytime.checkLeave": [{ rules: "classic", for: "pool" }, members],
    "anytime.checkTake": [{ id: waiting.id }, theOwner],
    "anytime.withdraw": [{ id: waiting.id }, theOwner],
    "anytime.decline": [{ id: waiting.id }, theOwner],
    "anytime.get": [{ id: waiting.id }, anyone],
    "anytime.list": [undefined, players],
    "match.hunt": [{ id: live.id, cell: "A1", index: 0 }, seatedPeople],
    "bot.create": [{ username: "Newbot" }, members],
    "bot.renewToken": [{ username: bot.username }, theOwner],
    "bot.delete": [{ username: bot.username }, theOwner],
    "bot.mine": [undefined, members],
    "bot.online": [undefined, anyone],
    "daily.get": [day, anyone],
    "daily.fire": [{ ...day, cell: "A1", index: 0 }, players],
    "daily.scores": [day, [out, "wrong_phase", "wrong_phase", no]],
    "daily.review": [day, [out, "wrong_phase", "wrong_phase", no]],
    "daily.whatIf": [{ ...day, index: 0, cells: [] }, [out, "wrong_phase", "wrong_phase", no]],
    "daily.week": [day, anyone],
    "puzzle.next": [undefined, [ok, ok, ok, no]],
    "puzzle.get": [{ id: puzzle.id }, anyone],
    "puzzle.answer": [{ id: puzzle.id, cell: puzzle.tempting }, [ok, ok, ok, no]],
    "inbox.list": [undefined, players],
    "inbox.watch": [undefined, players],
    "inbox.markRead": [{ ids: [live.id] }, players],
    "push.key": [undefined, players],
    "push.hold": [{ id: live.id }, players],
    "push.subscribe": [
      { endpoint: "https://example.org/", keys: { p256dh: "A".repeat(87), auth: "A".repeat(22) } },
      [out, "bad_input", "bad_input", no],
    ],
    "push.unsubscribe": [{ endpoint: "https://example.org/" }, players],
    "invitation.create": [{ rules: "classic", ranked: true }, members],
    "invitation.rematch": [{ matchId: finished.id }, seatedPeople],
    "invitation.get": [{ id: offer.id }, anyone],
    "invitation.list": [undefined, playersAndBots],
    "invitation.watch": [undefined, playersAndBots],
    "invitation.accept": [{ id: offer.id }, theOwner],
    "invitation.decline": [{ id: offer.id }, [no, no, no, no]],
    "invitation.withdraw": [{ id: offer.id }, theOwner],
    "leaderboard.list": [{ ladder: "classic", group: "placing" }, anyone],
    "leaderboard.ownPlace": [{ ladder: "classic" }, members],
    "lobby.join": [classic, [out, no, ok, ok]],
    "lobby.leave": [undefined, playersAndBots],
    "lobby.status": [undefined, playersAndBots],
    "lobby.watch": [undefined, playersAndBots],
    "lobby.playComputer": [{ ...casual, rematchOf: finished.id }, seated],
    "lobby.resumable": [undefined, playersAndBots],
    "lobby.lastResult": [undefined, players],
    "match.abort": [{ id: live.id }, seated],
    "lobby.live": [undefined, anyone],
    "lobby.clocks": [undefined, anyone],
    "lobby.overview": [undefined, anyone],
    "match.get": [{ id: live.id }, anyone],
    "match.watch": [{ id: live.id }, anyone],
    "match.place": [{ id: live.id, fleet: north }, seated],
    "match.fire": [{ id: live.id, cell: "A1", index: 0 }, seated],
    "match.resign": [{ id: live.id }, seated],
    "player.get": [name, anyone],
    "player.accuracy": [name, anyone],
    "player.strength": [name, anyone],
    "player.career": [name, anyone],
    "player.suggest": [{ text: owner.username }, anyone],
    "player.block": [name, members],
    "player.unblock": [name, members],
    "player.blocked": [undefined, members],
    "replay.list": [{ player: owner.username }, anyone],
    "replay.export": [{ id: live.id }, Array(4).fill("wrong_phase")],
    "replay.exportAll": [{ player: owner.username }, anyone],
    "replay.example": [undefined, anyone],
    "replay.review": [{ id: live.id }, Array(4).fill("wrong_phase")],
    "replay.whatIf": [{ id: live.id, index: 0, cells: [] }, Array(4).fill("wrong_phase")],
    "replay.whatIfRecord": [{ text: `${record}A1`, index: 0, cells: [] }, anyone],
    "replay.reviewRecord": [{ text: record }, anyone],
    "tournament.create": [{ name: "Club night", format: "swiss", rules: "classic", ranked: false }, members],
    "tournament.get": [event, anyone],
    "tournament.watch": [event, anyone],
    "tournament.isRemoved": [event, anyone],
    "tournament.pairings": [event, anyone],
    "tournament.list": [{}, anyone],
    "tournament.own": [undefined, players],
    "tournament.podiums": [name, anyone],
    "tournament.ofMatch": [{ id: live.id }, anyone],
    "tournament.exportStandings": [event, anyone],
    "tournament.exportGames": [event, anyone],
    "tournament.join": [event, members],
    "tournament.leave": [event, members],
    "tournament.start": [event, theOwner],
    "tournament.pause": [{ ...event, paused: true }, theOwner],
    "tournament.nextRound": [event, theOwner],
    "tournament.remove": [{ ...event, playerId: owner.id }, theOwner],
    "tournament.readmit": [{ ...event, playerId: owner.id }, theOwner],
    "tournament.removedPlayers": [event, theOwner],
    "tournament.rename": [{ ...event, playerId: owner.id, nickname: "Olga" }, theOwner],
    "tournament.decide": [{ ...event, pairing: 1, winner: owner.id }, theOwner],
    "tournament.finish": [event, theOwner],
    "tournament.cancel": [event, theOwner],
    "tournament.again": [event, theOwner],
    "site.get": [undefined, anyone],
    "site.watch": [undefined, anyone],
    "site.about": [undefined, anyone],
    "report.create": [{ ...name, kind: "other" }, members],
    "match.say": [{ id: live.id, phrase: "hello" }, seatedPeople],
    "account.signOutEverywhere": [undefined, players],
  };
}

const outsiders = [out, no, no, no, no];
const staff = [...outsiders, ok, ok];
const admins = [...outsiders, no, ok];
/** For what the moderator has just done, and cannot be done twice. */
const staffOnce = (second) => [...outsiders, ok, second];

/** Every staff procedure, with what a stranger, a guest, a member, an admin's bot, a demoted admin, a moderator and an admin get. */
export function staffRules({ target, guest, report, line, event }) {
  const about = { username: target.username, why: "A test" };
  const aboutEvent = { ...event, why: "A test" };
  return {
    "admin.overview": [undefined, staff],
    "admin.reports": [{}, staff],
    "admin.openReportCount": [undefined, staff],
    "admin.players": [{ search: "a" }, staff],
    "admin.player": [{ username: target.username }, staff],
    "admin.tournament": [event, staff],
    "admin.log": [{}, staff],
    "admin.undo": [{ id: line.id, why: "A test" }, staff],
    "admin.warn": [about, staff],
    "admin.replaceNickname": [{ ...about, username: guest.id, from: "Olga", to: null }, staffOnce("not_found")],
    "admin.unlist": [about, staff],
    "admin.relist": [about, staff],
    "admin.recoveryLink": [about, staff],
    "admin.closeReports": [{ ...about, ids: [report.id] }, staffOnce("stale")],
    "admin.renameTournament": [{ ...aboutEvent, name: "Plate" }, staff],
    "admin.removeTournament": [aboutEvent, staff],
    "admin.restoreTournament": [aboutEvent, staff],
    "admin.removeEntrant": [{ ...aboutEvent, playerId: target.id }, staff],
    "admin.readmitEntrant": [{ ...aboutEvent, playerId: target.id }, staff],
    "admin.ban": [{ ...about, days: 1 }, staff],
    "admin.unban": [about, staff],
    "admin.rename": [{ ...about, newName: target.username.toUpperCase() }, staff],
    "admin.role": [{ ...about, role: "moderator" }, admins],
    "admin.currentSettings": [undefined, admins],
    "admin.settings": [{ name: "Harbour School" }, admins],
  };
}
