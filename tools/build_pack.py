"""Rebuilds the shipped pack, or checks that it is up to date."""

import random
import zipfile
from pathlib import Path

import click
from judgecall.cards.pack import SHIPPED_PACK, Pack, write_cards
from judgecall.data.catalog import oracle_file
from judgecall.rulebook.edition import DIGESTS, digest, split_rules


@click.command()
@click.argument("oracle", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--verify", type=int, metavar="COUNT", help="Only compare so many cards with the pack.")
@click.option(
    "--rules", type=click.Path(exists=True, path_type=Path), help="Also hash the edition of the rules that asp/ cites."
)
def main(oracle: Path, rules: Path | None, verify: int | None) -> None:
    """Compiles ORACLE, Scryfall's Oracle cards as gzipped JSON Lines."""
    source = oracle_file(oracle)
    if verify is None:
        with zipfile.ZipFile(SHIPPED_PACK, "w") as archive:
            write_cards(archive, source.cards())
        if rules:
            texts = split_rules(rules.read_text("utf-8-sig"))
            DIGESTS.write_text("".join(f"{number} {digest(text)}\n" for number, text in texts.items()))
        return
    pack = Pack()
    if stale := [
        name for name in random.Random(0).sample(source.names(), verify) if source.find(name) != pack.find(name)
    ]:
        raise click.ClickException(f"the pack is out of date for {', '.join(stale[:5])}; rebuild it")


if __name__ == "__main__":
    main()
