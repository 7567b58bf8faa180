import sys

from tabulate import tabulate

from hpdeck.engine import is_compiled
from tests.benchmarks.measures import MEASURES, Row

names = sys.argv[1:] or list(MEASURES)
if unknown := set(names) - set(MEASURES):
    sys.exit(f"unknown benchmark {', '.join(sorted(unknown))}: choose from {', '.join(MEASURES)}")
print(f"Engines: {'compiled' if is_compiled() else 'pure Python'}\n")
print(tabulate([row for name in names for row in MEASURES[name]()], Row._fields, "github"))
