"""Rebuilds the shipped pack: python tools/build_pack.py oracle-cards.jsonl.gz"""

import sys
from pathlib import Path

from judgecall.cards.catalog import OracleFile
from judgecall.cards.pack import SHIPPED_PACK, write_pack

if __name__ == "__main__":
    write_pack(OracleFile(Path(sys.argv[1])).cards(), SHIPPED_PACK)
