-- Seconds spent on a move, by the rating of the player who made it.
WITH spent AS (
  SELECT
    CASE WHEN move % 2 = 1 THEN white_elo ELSE black_elo END AS elo,
    lag(clock, 2) OVER (PARTITION BY id ORDER BY move)
      + split_part(time_control, '+', 2)::INTEGER - clock AS seconds
  FROM 'moves.parquet' JOIN 'games.parquet' USING (id)
  WHERE time_control LIKE '180+%'
)
SELECT elo // 400 * 400 AS band, count(*) AS moves, round(avg(seconds), 2) AS mean_seconds
FROM spent
WHERE seconds >= 0
GROUP BY band
ORDER BY band;
