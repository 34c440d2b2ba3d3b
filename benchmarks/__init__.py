"""The commands behind docs/benchmarks.md. Run each from the repository, as `python -m benchmarks.NAME`."""
