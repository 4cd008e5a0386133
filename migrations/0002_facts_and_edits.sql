-- Format 2. It also holds kinds of game and move codes that release 1.0 does not know.

-- Derived: `facts` does all that `catalog` did.
DROP TABLE IF EXISTS catalog;
CREATE TABLE IF NOT EXISTS facts (key INTEGER PRIMARY KEY, data BLOB, checksum INTEGER);
