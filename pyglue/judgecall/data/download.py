"""Fetches Scryfall's bulk files and the Comprehensive Rules."""

import html
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

import httpx
from rich.progress import Progress

from judgecall.data.sources import RulesError
from judgecall.errors import DataError

_RULES_LINK = re.compile(
    r"""[^"'<>\s=]{0,500}MagicCompRules(?:%20|[ _+-])*(\d*)[^"'<>/\n]{0,20}?\.txt""", re.IGNORECASE
)
"""Wizards has written the date with and without a space before it, and with a digit too many."""
_PAUSE_SECONDS = 30
"""How long Scryfall's 429 lasts."""
_TRIES = 3


def download_cards(bulk_data_url: str, folder: Path, progress: Progress) -> list[Path]:
    """And their rulings."""
    with _client(DataError) as client:
        files = _bulk_files(client, bulk_data_url)
        return [_save(client, address, folder / f"{kind}.jsonl.gz", progress) for kind, address in files.items()]


def download_rules(page_url: str, folder: Path, progress: Progress) -> Path:
    with _client(RulesError) as client:
        return _save(client, _rules_address(client, page_url), folder / "rules.txt", progress)


@contextmanager
def _client(failure: type[DataError]) -> Iterator[httpx.Client]:
    headers = {"User-Agent": f"judgecall/{version('judgecall')}", "Accept": "application/json;q=0.9,*/*;q=0.8"}
    try:
        with httpx.Client(headers=headers, follow_redirects=True, timeout=60) as client:
            yield client
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        reason = str(error).partition("\n")[0]
        raise failure(f"the download failed: {reason}") from None


@contextmanager
def _get(client: httpx.Client, address: str) -> Iterator[httpx.Response]:
    for tries_left in reversed(range(_TRIES)):
        with client.stream("GET", address) as response:
            if response.status_code != httpx.codes.TOO_MANY_REQUESTS or not tries_left:
                yield response.raise_for_status()
                return
            asked = response.headers.get("Retry-After", "")
        time.sleep(min(int(asked), 10 * _PAUSE_SECONDS) if asked.isdecimal() else _PAUSE_SECONDS)


def _bulk_files(client: httpx.Client, address: str) -> dict[str, str]:
    with _get(client, address) as response:
        response.read()
    try:
        entries = {entry["type"]: entry for entry in response.json()["data"]}
        return {kind: entries[kind]["jsonl_download_uri"] for kind in ("oracle_cards", "rulings")}
    except (ValueError, KeyError, TypeError):
        raise DataError(f"{address} doesn't list Oracle cards and rulings as JSON Lines") from None


def _rules_address(client: httpx.Client, page: str) -> str:
    with _get(client, page) as response:
        response.read()
    newest = max(_RULES_LINK.finditer(html.unescape(response.text)), key=lambda link: link[1], default=None)
    if newest is None:
        raise RulesError(f"{page} has no link to the Comprehensive Rules as text")
    return str(response.url.join(newest[0].replace(" ", "%20")))


def _save(client: httpx.Client, address: str, path: Path, progress: Progress) -> Path:
    with _get(client, address) as response, path.open("wb") as file:
        size = response.headers.get("Content-Length", "")
        task = progress.add_task(path.name, total=int(size) if size.isdecimal() else None)
        for chunk in response.iter_bytes():
            file.write(chunk)
            progress.update(task, completed=response.num_bytes_downloaded)
    with path.open("rb") as saved:
        is_packed = saved.read(2) == b"\x1f\x8b"
    # httpx has unpacked a gzip file if the server labelled it as gzip-encoded.
    return path if is_packed else path.rename(path.with_name(path.name.removesuffix(".gz")))
