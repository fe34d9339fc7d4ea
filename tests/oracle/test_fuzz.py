"""Whatever a custom card says, it is read or refused."""

import random
from importlib.resources import files

from judgecall.cards.compiler import compile_card
from judgecall.oracle.productions import grammar
from judgecall.rulebook.book import source_files

TERMINAL_WORDS = {"MANA": "{1}{G}", "NUMBER": "2", "MINUS_NUMBER": "-1", "OWN_NAME": "Probe"}


def sentence(phrase, chance, depth=0):
    """A random walk through the grammar, which prefers words as it gets deep."""
    if phrase not in grammar().roots:
        return [TERMINAL_WORDS.get(phrase, "Elf" if "TYPE" in phrase else "")]
    node, words = grammar().roots[phrase], []
    while depth < 12 and (node.words or node.phrases) and not (node.productions and chance.random() < 0.6):
        if node.words and (not node.phrases or chance.random() < depth / 8):
            word, node = chance.choice(sorted(node.words.items(), key=lambda item: item[0]))
            words.append(word)
        else:
            inner, node = chance.choice(sorted(node.phrases.items(), key=lambda item: item[0]))
            words += sentence(inner, chance, depth + 1)
    return words


def test_no_text_crashes_the_compiler():
    chance = random.Random(0)
    noise = [word for _, text in source_files(files("judgecall.oracle"), ".grammar") for word in text.split()[::50]]
    read = 0
    for number in range(400):
        is_spell = number % 2
        words = sentence("spell_line" if is_spell else "line", chance)[:120]
        if number % 5 == 0:
            words.insert(chance.randrange(len(words) + 1), chance.choice([*noise, '"', "\n", "•", "9" * 30, "é", "{"]))
        card = compile_card(
            {"name": "Probe", "type_line": "Instant" if is_spell else "Artifact", "oracle_text": " ".join(words)}
        )
        read += card.supported
    assert 0 < read < 400
