"""`shoptalk import`."""

import argparse
import sys
from pathlib import Path
from typing import Any


def register(commands: Any) -> None:
    summary = "bring in a public benchmark, or replies collected elsewhere"
    parser = commands.add_parser("import", help=summary, description=summary)
    kinds = parser.add_subparsers(metavar="KIND", required=True)
    umkm = kinds.add_parser("umkm-bench", help="a checkout of UMKM-Bench, with its published scores")
    umkm.add_argument("path", type=Path, metavar="PATH")
    umkm.add_argument("--name", required=True, help="the new suite's name")
    umkm.set_defaults(handler=umkm_bench)


def umkm_bench(args: argparse.Namespace) -> int:
    from shoptalk.authoring._umkm import import_umkm_bench
    from shoptalk.workbook._paths import Workbook, shown

    suite, runs = import_umkm_bench(Workbook.find(), args.path, args.name)
    print(
        f"Wrote {shown(suite.folder)}: {len(suite.items)} items and {runs} published runs (no reply text).\n"
        "Fresh runs are scored by an approximation of the benchmark's rule. Next: shoptalk report",
        file=sys.stderr,
    )
    return 0
