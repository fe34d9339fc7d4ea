"""The command that serves the page and its JSON API."""

import contextlib
import ipaddress
import sys
import threading

import click

from judgecall.cli.options import SECONDS, WORKERS, Run, cores, gathered, memory_option, solver_option
from judgecall.cli.printing import say


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8613, show_default=True, help="0 takes a free one.")
@click.option("--allow-host", metavar="NAME", multiple=True, help="Another name or address that clients may use.")
@click.option("--open/--no-open", "opens", default=None, help="Open a browser.  [default: when run from a terminal]")
@click.option(
    "--jobs",
    type=WORKERS,
    default=lambda: max(cores(), 2),
    help="Questions at once.  [default: one a core, and at least 2]",
)
@click.option("--queue", type=click.IntRange(0), default=32, show_default=True, help="Questions that may wait.")
@click.option("--timeout", type=SECONDS, default=20, show_default=True, help="Seconds of CPU time for each question.")
@gathered("run", Run, memory_option, solver_option)
def serve(run: Run, host: str, port: int, allow_host: tuple[str, ...], opens: bool | None, queue: int) -> None:
    """Serve a page for asking questions, and a JSON API. Needs the `web` extra."""
    import socket

    try:
        import uvicorn

        from judgecall.web.app import create_app
    except ModuleNotFoundError as error:
        raise click.UsageError(f"serve needs {error.name}: install judgecall with its `web` extra") from None
    from judgecall.web.cards import names_by_key
    from judgecall.web.pool import start_workers_apart

    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise click.UsageError(f"can't listen on {host}, port {port}: {error.strerror}. See --port") from None
    # Without this, each answer on a connection that is kept open waits 40 ms for the client to acknowledge its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    bound, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(bound)
    if not address.is_loopback:
        click.echo("Anyone who can reach this address can ask questions: there is no password.", err=True)
    name = "localhost" if address.is_unspecified else host
    url = f"http://{f'[{name}]' if ':' in name else name}:{port}/"
    start_workers_apart()
    names_by_key()
    app = create_app(run.limits, run.jobs, queue, (name, *allow_host), run.settings)
    say(f"judgecall is at {url} (Ctrl+C stops it)")
    if sys.stdout.isatty() if opens is None else opens:
        import webbrowser

        # A browser in the terminal doesn't return until it is closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    config = uvicorn.Config(app, log_level="warning", ws="none", timeout_graceful_shutdown=2)
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
