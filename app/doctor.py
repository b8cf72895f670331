"""`planvet doctor`."""

from __future__ import annotations

import argparse


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    commands.add_parser("doctor", help="say what is missing, and how to get it").set_defaults(run=_doctor)


def _doctor(_: argparse.Namespace) -> int:
    from ..tutor.health import checks

    healthy = True
    for check in checks():
        print(f"{'ok' if check.passed else 'MISSING':<8} {check.name}: {check.detail}")
        healthy &= check.passed
    return 0 if healthy else 1
