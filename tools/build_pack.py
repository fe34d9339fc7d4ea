"""Rebuilds the shipped pack, or checks that it is up to date."""

import random
from pathlib import Path

import click

from judgecall.cards.catalog import OracleFile
from judgecall.cards.pack import SHIPPED_PACK, Pack, write_pack


@click.command()
@click.argument("oracle", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--verify", type=int, metavar="COUNT", help="Only compare so many cards with the pack.")
def main(oracle: Path, verify: int | None) -> None:
    """Compiles ORACLE, Scryfall's Oracle cards as gzipped JSON Lines."""
    source = OracleFile(oracle)
    if verify is None:
        write_pack(source.cards(), SHIPPED_PACK)
        return
    pack = Pack()
    if stale := [name for name in random.Random(0).sample(source.names(), verify) if source.find(name) != pack.find(name)]:
        raise click.ClickException(f"the pack is out of date for {', '.join(stale[:5])}; rebuild it")


if __name__ == "__main__":
    main()
