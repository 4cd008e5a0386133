"""Makes a Parquet data set of shards of games:  spark-submit job.py SHARDS... -o FOLDER"""

import argparse
import sys

from pyspark.sql import SparkSession

from boardlog_spark import BoardlogError, Flags, build


def flags_of(pairs: list[str]) -> Flags:
    """From "elo=2000.." and "either-side"."""
    flags: dict[str, list[str]] = {}
    for name, has_value, value in (pair.partition("=") for pair in pairs):
        flags.setdefault(name, []).extend([value] if has_value else [])
    return {name: values or True for name, values in flags.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shards", nargs="+", help="files of games, or folders of them")
    parser.add_argument("-o", "--output", required=True, metavar="FOLDER")
    parser.add_argument("--boardlog", default="boardlog", metavar="PROGRAM",
                        help="as every machine finds it; by default on PATH")
    parser.add_argument("--move-columns", metavar="NAMES", default="", help="such as id,move,clock")
    parser.add_argument("--with", dest="flags", action="append", default=[], metavar="FLAG=VALUE",
                        help="a flag of boardlog import, such as elo=2000..; repeatable")
    options = parser.parse_args()
    spark = SparkSession.builder.appName("boardlog").getOrCreate()
    spark.sparkContext.setLogLevel("WARN")
    try:
        data = build(spark, options.shards, options.output, program=options.boardlog,
                     move_columns=options.move_columns, flags=flags_of(options.flags))
    except BoardlogError as error:
        sys.exit(f"boardlog: {error}")
    finally:
        spark.stop()
    counts = data.counts
    print(f"Games: {counts.games:,}; shards: {counts.shards:,}; "
          f"repeats dropped: {counts.repeats:,}; refused: {counts.refused:,}.")
    if counts.unreadable:
        sys.exit(f"boardlog: files that are damaged or cut off: {counts.unreadable:,}; the table "
                 "refusals names them. Mend them, and run the job again.")


if __name__ == "__main__":
    main()
