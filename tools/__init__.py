"""What maintainers, tests and benchmarks share. None of it is installed."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
