"""The page and the HTML report, in Chromium."""

import json

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="the browser extra isn't installed").expect
MARKUP = "<img src=x onerror=alert(1)></script><i>"


def press(scope, name):
    scope.get_by_role("button", name=name).first.click()


def add_card(page, name, field="Add a card for Alice"):
    page.get_by_label(field).fill(name)
    page.get_by_role("option", name=name).first.click()


def test_two_replacement_effects_give_two_outcomes_and_a_pin_leaves_one(page, server):
    elsewhere = []
    page.on("request", lambda request: request.url.startswith(server) or elsewhere.append(request.url))
    page.goto(server)
    for name in ("Grizzly Bears", "Hardened Scales", "Doubling Season"):
        add_card(page, name)
    press(page, "Add an action")
    add_card(page, "Battlegrowth", "Cast any card")
    expect(page.locator(".verdict h2")).to_have_text("2 outcomes")
    assert sorted(page.locator(".outcome .tile.differs .pt").all_inner_texts()) == ["5/5", "6/6"]
    expect(page.locator(".answer .steps")).to_contain_text("616.1")
    press(page, "Alice chooses the replacement effect of Doubling Season")
    expect(page.locator(".outcome .pt")).to_have_text(["5/5"])
    press(page.locator(".outcome"), "Grizzly Bears")
    expect(page.get_by_role("dialog")).to_contain_text("613.4c")
    page.keyboard.press("Escape")
    page.go_back()
    expect(page.locator(".verdict h2")).to_have_text("2 outcomes")
    assert elsewhere == []


def test_a_summoning_sick_creature_says_why_it_cannot_tap(page, server):
    page.goto(server)
    add_card(page, "Llanowar Elves")
    add_card(page, "Forest")
    press(page.locator("#board"), "Llanowar Elves")
    page.get_by_label("Summoning sick").check()
    press(page.get_by_role("dialog"), "Save")
    press(page, "Add an action")
    expect(page.locator(".illegal", has_text="Activate Llanowar Elves")).to_contain_text("rule 302.6")
    press(page, "Activate Forest")
    expect(page.locator(".outcome .totals").first).to_contain_text("{G}")


def test_names_with_markup_stay_text(page, server):
    page.goto(server)
    press(page, "Bob")
    page.get_by_role("dialog").get_by_label("Name").fill(MARKUP)
    press(page.get_by_role("dialog"), "Save")
    press(page, "Custom card")
    form = page.get_by_role("dialog")
    for label, text in {"Name": f"{MARKUP}Elf", "Type line": "Creature — Elf", "Power": "1", "Toughness": "2"}.items():
        form.get_by_label(label).fill(text)
    press(form, "Add")
    expect(page.locator(".outcome .name")).to_have_text(f"{MARKUP}Elf")
    expect(page.locator(".side b")).to_have_text(["Alice", MARKUP])
    assert page.locator("main img, main i, main script").count() == 0


def test_yaml_link_and_file_carry_the_same_scenario(page, server):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(server)
    expect(page.locator(".welcome")).to_be_visible()
    page.get_by_text("YAML", exact=True).click()
    page.locator("#yaml").fill("players: [")
    expect(page.locator(".verdict")).to_contain_text("Line 1")
    page.locator("#yaml").fill("players: {Alice: {battlefield: [2 Forest]}, Bob: {}}")
    expect(page.locator("#board .name")).to_have_text("2 × Forest")
    page.get_by_label("Life of Bob").fill("7")
    expect(page.locator(".outcome")).to_contain_text("7 life")
    assert "life: 7" in page.locator("#yaml").input_value()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    with page.expect_download() as download:
        press(page, "Download")
    page.reload()
    expect(page.get_by_label("Life of Bob")).to_have_value("7")
    press(page, "New")
    expect(page.locator(".welcome")).to_be_visible()
    page.locator("#file").set_input_files(download.value.path())
    expect(page.locator(".outcome")).to_contain_text("7 life")


def test_an_example_opens_by_keyboard(page, server):
    page.goto(server)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Search")).to_be_focused()
    page.keyboard.type("what fellwar contamination")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict h2")).to_have_text("Yes · 1 outcome")


@pytest.mark.parametrize(("command", "shown"), [("solve", "Outcome 2"), ("check", "Counterexample")])
def test_a_report_needs_no_server_and_keeps_text_as_text(page, judgecall, tmp_path, command, shown):
    claim = {"always": [{"player": MARKUP, "life": 18}]}
    scenario = {
        "title": MARKUP,
        "players": {"Alice": {}, MARKUP: {}},
        "actions": [{"cast": "Shock"}],
        "expect": [claim],
    }
    judgecall(command, "-", "--html", "report.html", "--jobs", 1, input=json.dumps(scenario))
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator(".answer")).to_contain_text(shown)
    expect(page.locator(".records > details > summary b")).to_have_text(MARKUP)
    assert (page.locator("img, i").count(), len(requests)) == (0, 1)


def test_a_pasted_deck_stays_whole(page, server):
    deck = "4 Shock\n56 Mountain\n\n3 Duress\n"
    page.goto(server)
    press(page, "+ Decklist")
    page.get_by_label("exports it").fill(deck)
    press(page.get_by_role("dialog"), "Add")
    press(page, "+ Decklist")
    page.get_by_label("exports it").fill("2 Mountain (tapped)\n1 Mountain (wet)")
    page.get_by_role("dialog").get_by_label("Zone").select_option("battlefield")
    press(page.get_by_role("dialog"), "Add")
    expect(page.get_by_role("dialog")).to_contain_text("Line 2 of the list")
    page.keyboard.press("Escape")
    page.reload()
    page.get_by_role("button", name="Deck", exact=True).click()
    expect(page.get_by_label("exports it")).to_have_value(deck)


def test_open_parts_are_shown_in_words(page, judgecall, tmp_path):
    scenarios = """
- players: {Alice: {battlefield: [Blood Artist, 2 Memnite]}, Bob: {}}
  actions: [cast: Wrath of God]
- players: {Alice: {battlefield: [Memnite, Gray Ogre]}, Bob: {}}
  actions: [cast: Innocent Blood]
- players: {Alice: {battlefield: [Sol Ring, Forest, Island], hand: [Llanowar Elves, Bonesplitter]}, Bob: {}}
  actions: [cast: Bonesplitter]
- players: {Alice: {battlefield: [Gray Ogre]}, Bob: {battlefield: [Wall of Wood, Wall of Stone]}}
  actions:
    - attack: [Gray Ogre]
    - block: [{card: Wall of Wood, blocks: Gray Ogre}, {card: Wall of Stone, blocks: Gray Ogre}]
"""
    judgecall("solve", "-", "--html", "report.html", "--jobs", 1, input=scenarios)
    page.goto((tmp_path / "report.html").as_uri())
    shown = [["17 to 20 life"], ["may be gone", "Gray Ogre"], ["may be tapped", "may have mana"], ["may be damaged"]]
    for place, phrases in enumerate(shown):
        record = page.locator(".records > details").nth(place)
        record.locator("summary").first.click()
        expect(record).to_contain_text("Left open")
        sides = " ".join(record.locator(".side").all_inner_texts())
        assert [phrase for phrase in phrases if phrase not in sides] == []
        assert not any(word in record.inner_text() for word in ("null", "undefined"))
