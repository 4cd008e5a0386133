"""Runs boardlog on many shards of games, with Apache Spark. docs/spark.md is its manual."""

import sys

from pyspark.cloudpickle import register_pickle_by_value

from .building import build
from .data_set import DataSet
from .layout import Counts
from .program import BoardlogError, Flags

__all__ = ["BoardlogError", "Counts", "DataSet", "Flags", "build"]

# The code then travels with each task, and executors need not have the package.
register_pickle_by_value(sys.modules[__name__])  # type: ignore[no-untyped-call]
