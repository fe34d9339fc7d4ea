"""A workbench for the grammar. It reads the Oracle file that JUDGECALL_ORACLE names."""

import random
import re
from collections import Counter, defaultdict

import click
from judgecall.cards.compiler import compile_card
from judgecall.cards.oracle_cards import OracleCards
from judgecall.data.catalog import catalog
from judgecall.oracle.nouns import Unresolved
from judgecall.oracle.parser import Parser
from judgecall.oracle.resolver import resolve
from judgecall.report.card import card_data


def oracle() -> OracleCards:
    source = catalog()
    if not isinstance(source, OracleCards):
        raise click.UsageError("set JUDGECALL_ORACLE to oracle-cards.jsonl.gz")
    return source


def faces(record):
    return record.get("card_faces") or [record]


def searchable(record):
    return (
        "\n".join(f"{face.get('type_line', '')}\n{face.get('oracle_text', '')}" for face in faces(record))
        + f"\nlayout:{record.get('layout')}"
    )


def selected(pattern, top=None, sample=None, seed=0):
    """Tournament cards whose type line, text or `layout:name` matches, most played first."""
    records = [
        r
        for r in oracle().records
        if "vintage" in r.get("legalities", {}) and re.search(pattern, searchable(r), re.I | re.M)
    ]
    records = [record for record in records if not top or record.get("edhrec_rank", top + 1) <= top]
    records = random.Random(seed).sample(records, min(sample, len(records))) if sample else records
    return sorted(records, key=lambda record: record.get("edhrec_rank") or 10**6)


def selection(command):
    command = click.argument("pattern", default="")(command)
    command = click.option("--top", type=int, help="Only cards with an EDHREC rank up to this.")(command)
    command = click.option("--sample", type=int, help="Only so many, drawn at random.")(command)
    return click.option("--seed", default=0)(command)


def line_of(face, number):
    lines = face.get("oracle_text", "").split("\n")
    bullets = (
        [line for line in lines[number:] if line.startswith("•")]
        if lines[number : number + 1] and lines[number].startswith("•")
        else []
    )
    return re.sub(r" ?\([^)]*\)", "", " ".join([lines[number - 1], *bullets])) if number else face.get("type_line", "")


@click.group()
def main():
    pass


@main.command()
@selection
@click.option("--groups", default=40)
@click.option("--examples", default=2)
@click.option("--all-lines", is_flag=True, help="Also the unread lines that don't match the pattern.")
def unread(pattern, top, sample, seed, groups, examples, all_lines):
    """The unread lines that match PATTERN, grouped by where the parser stopped."""
    records = selected(pattern, top, sample, seed)
    stopped = defaultdict(list)
    supported = 0
    for record in records:
        card = compile_card(record)
        supported += card.supported
        for face, source in zip(card.faces, faces(record), strict=True):
            for number, words in face.blockers:
                line = line_of(source, number)
                if all_lines or not number or re.search(pattern, line, re.I):
                    stopped[words].append(f"{face.name}: {line}")
    click.echo(f"{supported} of {len(records)} supported")
    for words, count in Counter({words: len(lines) for words, lines in stopped.items()}).most_common(groups):
        click.echo(f"{count:>4} {words}" + "".join(f"\n       {line[:330]}" for line in stopped[words][:examples]))


@main.command()
@selection
@click.option("--count", default=30)
def audit(pattern, top, sample, seed, count):
    """Supported cards drawn at random, with each line's text above its term."""
    records = selected(pattern, top, sample, seed)
    random.Random(seed).shuffle(records)
    for record in records:
        if count and (card := compile_card(record)).supported:
            count -= 1
            show_card(record, card)


@main.command()
@click.argument("names", nargs=-1)
def show(names):
    """Each card's Oracle text and terms."""
    for name in names:
        record = oracle().record(name)
        show_card(record, compile_card(record)) if record else click.echo(f"## {name}: no such card")


def show_card(record, card):
    for face, source in zip(card_data(card)["faces"], faces(record), strict=True):
        size = f"{source.get('power')}/{source.get('toughness')}" if "power" in source else ""
        click.echo(f"## {face['name']} {source.get('mana_cost', '')} [{source.get('type_line')}] {size}")
        for number, line in enumerate(["", *source.get("oracle_text", "").split("\n")]):
            notes = [f"=> {entry['term']}" for entry in face["abilities"] if entry["line"] == number]
            notes += [f"UNREAD {entry['stopped_at']}" for entry in face["unread"] if entry["line"] == number]
            for text in filter(None, [re.sub(r" ?\([^)]*\)", "", line), *("   " + note for note in notes)]):
                click.echo(text)


@main.command()
@click.argument("phrase")
@click.argument("text")
def parse(phrase, text):
    """Every reading of TEXT as PHRASE, such as `line`. Write CARDNAME for the card's name, and no final stop."""
    parser = Parser(text, ("CARDNAME",))
    for reading in parser.readings(phrase):
        try:
            click.echo(f"{reading}\n   => {resolve(reading, phrase == 'spell_line')}")
        except Unresolved as error:
            click.echo(f"{reading}\n   unresolved: {error}")
    click.echo("got as far as: " + " ".join(parser.sentence.written[: parser.furthest]))


if __name__ == "__main__":
    main()
