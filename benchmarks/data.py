"""Finds the public test data."""

import os
from pathlib import Path


def data_folder() -> Path:
    """The folder named by PLANVET_DATA. Without it, the benchmark says so and ends without an error."""
    folder = Path(os.environ.get("PLANVET_DATA", Path(__file__).parents[2] / "shared" / "data"))
    if not folder.is_dir():
        print("skipped: the public test data is absent; set PLANVET_DATA to its folder")
        raise SystemExit(0)
    return folder
