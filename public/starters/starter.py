"""A Flotilla bot. Try it with: flotilla duel "python3 starter.py" bosun captain"""

import json
import random
import sys

COLUMNS = "ABCDEFGHIJ"


def neighbours(cell: str) -> list:
    column, row = COLUMNS.index(cell[0]), int(cell[1:])
    around = [(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)]
    return [f"{COLUMNS[c]}{r}" for c, r in around if 0 <= c <= 9 and 1 <= r <= 10]


def choose_shot(shots: list, size: int) -> str:
    """The part to improve. Each shot so far is like {"cell": "E5", "result": "hit"}."""
    fired = {shot["cell"] for shot in shots}
    cells = [f"{column}{row}" for row in range(1, size + 1) for column in COLUMNS[:size]]
    unfired = [cell for cell in cells if cell not in fired]
    hits = [shot["cell"] for shot in shots if shot["result"] == "hit"]
    beside_hits = [cell for hit in hits for cell in neighbours(hit) if cell in unfired]
    return random.choice(beside_hits or unfired)


for line in sys.stdin:
    question = json.loads(line)
    # An empty answer to "place" asks for a random fleet.
    answer = {} if question.get("place") else {"shot": choose_shot(question["shots"], question["size"])}
    # Standard output is for answers alone. To debug, use print(..., file=sys.stderr).
    print(json.dumps(answer), flush=True)
