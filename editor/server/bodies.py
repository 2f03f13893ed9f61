"""Reads what a browser posts."""

import json
from contextlib import suppress
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request


async def json_object(request: Request, most_bytes: int) -> dict[str, Any]:
    body = bytearray()
    with suppress(ValueError, RecursionError, ClientDisconnect):
        async for chunk in request.stream():
            body += chunk
            if len(body) > most_bytes:
                raise HTTPException(413)
        message = json.loads(body)
        # Half a surrogate pair is valid JSON, and no text.
        json.dumps(message, ensure_ascii=False).encode()
        if isinstance(message, dict):
            return message
    raise HTTPException(400)
