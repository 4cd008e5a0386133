"""Plants altered copies among real games, and counts those that `duplicates` finds or misplaces.

    python3 bench/duplicate_rates.py build/boardlog GAMES.pgn [--skip N] [--seed N]
"""

import argparse
import json
import random
import subprocess
import tempfile
from pathlib import Path
from typing import Any

Game = dict[str, Any]
PLAYERS = ("White", "Black")


def respelt(name: str, chance: random.Random) -> str:
    if "," not in name:
        return name.upper()
    last, first = (part.strip() for part in name.split(",", 1))
    return chance.choice([
        f"{first} {last}", f"{last},{first[:1]}", f"{last}, {first[:1]}.", name.upper(), last,
        f"{first[:1]}. {last}", f"{last.replace('a', 'á', 1)}, {first}",
        f"{last}{last[-1:]}, {first}"])


def copy_of(game: Game, chance: random.Random) -> Game:
    """The game with one to three kinds of change, and a tag that keeps it from being exact."""
    tags, moves = dict(game["tags"]), game["moves"]
    changes = chance.sample(["name", "drop", "change", "comment", "cut"], chance.randint(1, 3))
    if "name" in changes:
        tags.update({key: respelt(tags[key], chance) for key in PLAYERS if key in tags})
    if "drop" in changes:
        others = [key for key in tags if key not in PLAYERS]
        for key in chance.sample(others, min(3, len(others))):
            del tags[key]
    if "change" in changes:
        tags.update(Event="Other " + tags.get("Event", "")[:5], Site="X", WhiteElo="2500")
        if "Date" in tags and chance.random() < 0.5:
            tags["Date"] = tags["Date"][:4] + ".??.??"
    if "cut" in changes and moves:
        moves = moves[:chance.randint(1, len(moves))]
        if chance.random() < 0.5:
            tags["Result"] = "*"
    notes = [{"after": len(moves), "comment": "hm"}] if "comment" in changes else []
    return {**game, "tags": {**tags, "Annotator": "me"}, "moves": moves, "notes": notes}


def output_of(*command: str | Path, text: str = "") -> list[str]:
    """Status 1 passes, since real archives have bad games."""
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1):
        raise SystemExit(done.stderr)
    return done.stdout.split("\n")[:-1]


def groups_among(program: str, games: list[Game]) -> list[list[int]]:
    """As places in the list."""
    with tempfile.TemporaryDirectory() as folder:
        boardlog: list[str | Path] = [program, "--db", Path(folder, "games.db")]
        counts = output_of(*boardlog, "import", "--keep-duplicates", "--json", "-",
                           text="".join(json.dumps(game) + "\n" for game in games))
        if json.loads(counts[0])["imported"] != len(games):
            raise SystemExit(f"some games were refused: {counts[0]}")
        return [[number - 1 for number in json.loads(line)["ids"]]
                for line in output_of(*boardlog, "duplicates", "--format", "json")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("archive", type=Path)
    for name, default in (("games", 20000), ("skip", 0), ("copies", 2000), ("seed", 1)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        boardlog = [options.program, "--db", Path(folder, "games.db")]
        output_of(*boardlog, "import", "--keep-duplicates", options.archive)
        games = [json.loads(line) for line in output_of(
            *boardlog, "export", "--format", "jsonl", "--offset", str(options.skip),
            "--limit", str(options.games))]

    # A real archive has copies of its own, and joining those is no mistake.
    own = groups_among(options.program, games)
    leader = {place: group[0] for group in own for place in group}
    chance = random.Random(options.seed)
    sources = chance.sample(range(len(games)), min(options.copies, len(games)))
    origin = [leader.get(place, place) for place in [*range(len(games)), *sources]]
    groups = groups_among(options.program, games + [copy_of(games[n], chance) for n in sources])
    found = sum(any(other < len(games) and origin[other] == origin[place] for other in group)
                for group in groups for place in group if place >= len(games))
    wrong = sum(len({origin[place] for place in group}) > 1 for group in groups)
    print(f"{len(games)} games, with {len(own)} groups of their own; found {found} of "
          f"{len(sources)} planted copies ({found / len(sources):.1%}); {wrong} wrong groups")


if __name__ == "__main__":
    main()
