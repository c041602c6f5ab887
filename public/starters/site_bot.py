"""Plays on a Flotilla site as a bot, with nothing but Python 3.

    python3 site_bot.py SITE

Make a bot in the site's settings. This asks for its token, unless it is in FLOTILLA_TOKEN.
"""

import http.client
import json
import os
import random
import sys
import time
import urllib.error
import urllib.parse
import urllib.request

COLUMNS = "ABCDEFGHIJ"


def choose_shot(shots: list, size: int) -> str:
    """Your strategy. Each of your shots so far is like {"cell": "E5", "result": "hit"}."""
    fired = {shot["cell"] for shot in shots}
    cells = [f"{column}{row}" for row in range(1, size + 1) for column in COLUMNS[:size]]
    return random.choice([cell for cell in cells if cell not in fired])


# The rest talks to the site, and needs no changes.

CLASSES = {5: "carrier", 4: "battleship", 3: "cruiser", 2: "destroyer", 1: "boat"}
PRESETS = {
    "classic": "10:5,4,3,3,2",
    "streak": "10:5,4,3,3,2:again",
    "russian": "10:4,3,3,2,2,2,1,1,1,1:apart:again",
    "german": "10:5,4,4,3,3,3,2,2,2,2:apart:again",
    "quick": "6:3,2,2",
}


class Refusal(Exception):
    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


def read_rules(name: str) -> tuple:
    """The board's size, the ships with their lengths, and whether they must keep apart."""
    size, lengths, *options = PRESETS.get(name, name).split(":")
    ships = [(CLASSES[int(length)], int(length)) for length in lengths.split(",")]
    if lengths == "5,4,3,3,2":
        ships[3] = ("submarine", 3)
    return int(size), ships, "apart" in options


def random_fleet(rules: str) -> list:
    size, ships, apart = read_rules(rules)
    gap = [-1, 0, 1] if apart else [0]
    while True:
        fleet, taken = [], set()
        for ship, length in ships:
            starts = [(line, start) for line in range(size) for start in range(size + 1 - length)]
            down = [[(line, start + step) for step in range(length)] for line, start in starts]
            across = [[(row, column) for column, row in cells] for cells in down]
            free = [cells for cells in down + across if taken.isdisjoint(cells)]
            if not free:
                break
            cells = random.choice(free)
            taken.update((column + right, row + below) for column, row in cells for right in gap for below in gap)
            names = [f"{COLUMNS[column]}{row + 1}" for column, row in cells]
            fleet.append({"ship": ship, "from": names[0], "to": names[-1]})
        else:
            return fleet


def call(kind: str, procedure: str, **fields: object):
    """Sends a query or a mutation until the site answers it. Every call here is safe to repeat."""
    url, body = f"{SITE}/api/trpc/{procedure}", json.dumps(fields)
    if kind == "query":
        url += "?input=" + urllib.parse.quote(body)
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
    request = urllib.request.Request(url, None if kind == "query" else body.encode(), headers)
    has_told = False
    while True:
        try:
            try:
                response = urllib.request.urlopen(request, timeout=10)
            except urllib.error.HTTPError as refused:
                response = refused
            with response:
                answer = json.load(response)
        except (OSError, ValueError, http.client.HTTPException) as error:
            problem = f"Cannot reach Flotilla at {SITE} ({error})."
        else:
            if "result" in answer:
                return answer["result"].get("data")
            problem, reason = answer["error"]["message"], answer["error"]["data"].get("reason")
            if reason == "signed_out":
                sys.exit("The site refuses this token. Replace it in the site's settings, and use the new one.")
            if reason and (reason != "rate_limited" or procedure == "lobby.join"):
                raise Refusal(reason, problem)
        if not has_told:
            print(problem, "Trying again...", flush=True)
        has_told = True
        time.sleep(1)


def take_turn(view: dict) -> bool:
    """Whether there was anything to do."""
    you, shots = view["you"], view["shots"]
    if view["phase"] == "placing" and not view["players"][you]["ready"]:
        call("mutation", "match.place", id=view["id"], fleet=random_fleet(view["rules"]))
    elif view["turn"] == you:
        cell = choose_shot([shot for shot in shots if shot["seat"] == you], read_rules(view["rules"])[0])
        call("mutation", "match.fire", id=view["id"], cell=cell, index=len(shots))
    else:
        return False
    return True


def play(match_id: str) -> None:
    pause = 0.02
    view = call("query", "match.get", id=match_id)
    while view["phase"] in ("placing", "battle"):
        try:
            # Another bot answers at once. A person takes longer, and is asked after less often.
            pause = 0.02 if take_turn(view) else min(2 * pause, 0.5)
        except Refusal as refusal:
            if refusal.reason in ("already_fired", "off_board", "bad_input"):
                sys.exit(f"choose_shot gave a cell that cannot be fired at. {refusal}")
        time.sleep(pause)
        view = call("query", "match.get", id=match_id)

    opponent = view["players"][1 - view["you"]]["name"]
    if view["outcome"]:
        result = "Beat" if view["outcome"]["winner"] == view["you"] else "Lost to"
        print(f"{result} {opponent}: {SITE}/replay/{match_id}", flush=True)
    else:
        print(f"The match against {opponent} was called off.", flush=True)


def accept_invitation() -> bool:
    for offer in call("query", "invitation.list"):
        if offer["role"] == "invitee" and offer["state"] == "open":
            try:
                return bool(call("mutation", "invitation.accept", id=offer["id"]))
            except Refusal:
                pass  # Its maker is in another match, or has withdrawn it.
    return False


def keep_playing() -> None:
    search_after = 0.0
    while True:
        status = call("query", "lobby.status")
        if status["state"] == "playing":
            play(status["matchId"])
        elif not accept_invitation():
            if status["state"] == "idle" and time.time() >= search_after:
                try:
                    call("mutation", "lobby.join", rules=["classic"], newOpponent=True)
                except Refusal as refusal:
                    print(refusal, flush=True)
                    search_after = time.time() + 300
            time.sleep(1)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].startswith(("http://", "https://")):
        sys.exit("Give the site's address, as in: python3 site_bot.py https://flotilla.example.org")
    SITE = "/".join(sys.argv[1].split("/")[:3])
    TOKEN = (os.environ.get("FLOTILLA_TOKEN") or input("Your bot's token: ")).strip()
    try:
        call("query", "lobby.status")
        print(f"{call('query', 'account.me')['username']} is online at {SITE}. Ctrl-C stops it.", flush=True)
        keep_playing()
    except KeyboardInterrupt:
        pass
