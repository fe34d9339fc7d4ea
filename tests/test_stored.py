import pytest
from judgecall import stored


@pytest.mark.parametrize(
    "damage",
    [lambda kept: b"", lambda kept: kept[:64], lambda kept: kept[:-5], lambda kept: kept.replace(b"ab", b"ba")],
)
def test_a_damaged_file_is_made_again(tmp_path, monkeypatch, damage):
    monkeypatch.setattr(stored, "FOLDER", tmp_path)
    monkeypatch.setattr(stored, "EVERYTHING", [])
    calls = []

    def letters():
        calls.append(1)
        return "abc" * 9

    stored.stored(letters)()
    (path,) = tmp_path.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert [stored.stored(letters)() for _ in range(2)] == ["abc" * 9] * 2
    assert len(calls) == 2
