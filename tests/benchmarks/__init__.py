"""Each speed figure beside its baseline. Run `python -m tests.benchmarks [NAME...]`; pytest leaves these alone."""
