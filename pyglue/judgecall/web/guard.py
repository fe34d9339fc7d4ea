"""Refuses requests from other sites, and those that are too large or too slow, before the application sees them."""

import asyncio
import re
from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_REQUEST_BYTES = 200_000
LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
_UPLOAD_SECONDS = 10
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([^:\[\]]+))(?::[0-9]+)?")
_RESPONSE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app = app
        self._hosts = {host.lower().strip("[]") for host in (*LOOPBACK_NAMES, *hosts)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS)
            await send(message)

        try:
            self._check_site(Headers(scope=scope))
            unread = [await _whole_body(receive)]
        except HTTPException as refusal:
            response = JSONResponse({"detail": refusal.detail}, refusal.status_code)
            return await response(scope, receive, send_with_headers)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send_with_headers)

    def _check_site(self, headers: Headers) -> None:
        # Another site can point its own name at this address, but its requests then carry that name.
        host = headers.get("host", "").lower()
        parts = _HOST.fullmatch(host)
        if not parts or (parts[1] or parts[2]) not in self._hosts:
            raise HTTPException(403, "this server doesn't answer to that host name; see --allow-host")
        if headers.get("origin", f"http://{host}").lower() not in (f"http://{host}", f"https://{host}"):
            raise HTTPException(403, "requests from other sites' pages are refused")


async def _whole_body(receive: Receive) -> Message:
    body = bytearray()
    try:
        async with asyncio.timeout(_UPLOAD_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > MAX_REQUEST_BYTES:
                    raise HTTPException(413, f"a request can have at most {MAX_REQUEST_BYTES:,} bytes")
                if not message.get("more_body"):
                    return {"type": "http.request", "body": bytes(body)}
    except TimeoutError:
        raise HTTPException(408, f"the request took more than {_UPLOAD_SECONDS} seconds to arrive") from None
    return message
