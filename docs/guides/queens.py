"""Are games drawn more often when the queens come off early?  queens.py EXTENSION DATABASE PLOT"""

import sqlite3
import sys

from matplotlib import pyplot  # type: ignore[import]

QUESTION = """
    SELECT min((number - 1) / 10, 9) * 5 + 1 AS move, count(*), 100 * avg(value = '1/2-1/2')
    FROM matching('Q=0 q=0 for 2') JOIN tags USING (game_id)
    WHERE key = 'Result' AND value <> '*' AND number > 0
    GROUP BY move ORDER BY move
"""

extension, file, plot = sys.argv[1:]
database = sqlite3.connect(file, timeout=30)
database.enable_load_extension(True)
database.load_extension(extension)
rows = database.execute(QUESTION).fetchall()

for move, games, drawn in rows:
    print(f"from move {move}: {drawn:.0f}% of {games} drawn")
pyplot.figure(figsize=(7, 3.5), layout="constrained")
pyplot.bar([move for move, _, _ in rows], [drawn for _, _, drawn in rows], 4.5, align="edge")
pyplot.xlabel("The move at which the last queen was taken")
pyplot.ylabel("Drawn, %")
pyplot.savefig(plot)
