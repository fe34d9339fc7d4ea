import json
import re

from judgecall.rulebook.book import rulebook


def test_each_file_that_reads_an_objects_color_says_so():
    readers = {file: text for file, text in rulebook().sources.items() if re.search(r"\bhas\(\w+, color\(", text)}
    assert len(readers) > 5
    assert [file for file, text in readers.items() if not re.search(r"(?m)^reading_(every_)?color", text)] == []


def test_colors_that_the_data_lacks_are_not_reported_as_none(judgecall):
    solution = json.loads(judgecall("ask", "--mine", "Galian Beast", "--mine", "Memnite", "--json").stdout)
    colors = {thing["card"]: thing["colors"] for thing in solution["outcomes"][0]["objects"]}
    assert (colors["Galian Beast"], colors["Memnite"]) == (None, [])
