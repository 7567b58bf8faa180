"""Search, statistics, exact odds and runs of test games."""
