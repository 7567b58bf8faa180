"""A patient, polite HTTP client. Nothing else in hpdeck touches the network."""

import json
import ssl
import urllib.request
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse, IncompleteRead, InvalidURL
from time import monotonic, sleep
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit

from hpdeck import __version__
from hpdeck.errors import CardDataError, UsageError
from hpdeck.limits import MAX_CARD_DATA_BYTES
from hpdeck.wording import counted

Progress = Callable[[str, int, int | None], None]
"""Receives a step's name, how much of it is done, and how much there is if that is known."""

_CHUNK_BYTES = 65_536


@dataclass(frozen=True)
class Patience:
    """All times are in seconds."""

    timeout: float = 20
    """For a silent server."""
    deadline: float = 300
    """For one whole answer, however steadily it trickles in."""
    pause: float = 0.1
    """Between requests."""
    attempts: int = 4
    first_wait: float = 0.5
    """Before the first retry. It doubles each time."""
    longest_wait: float = 120
    """A server that asks for more is left in peace."""


class StatusError(CardDataError):
    """The server is there, and answers this request with an error."""


class RefusedError(StatusError):
    """The server has nothing for us at this address, so asking again would not help."""


class CertificateError(CardDataError):
    """The server answers, and cannot prove who it is. Waiting will not help."""


class _Redirects(urllib.request.HTTPRedirectHandler):
    """Asks the same at the new address. The standard handler refuses to move a POST, or drops its body."""

    def redirect_request(self, req: Any, fp: Any, code: int, msg: str, headers: Any, newurl: str) -> Any:
        body = None if code == HTTPStatus.SEE_OTHER else req.data
        return urllib.request.Request(newurl, body, req.headers)


class Client:
    """One download of any number of requests, which share the size cap."""

    def __init__(self, patience: Patience, progress: Progress) -> None:
        self.patience = patience
        self.progress = progress
        self._received = 0
        self._has_asked = False
        # Built by hand so that no redirect can lead to a file or FTP address.
        self._opener = urllib.request.OpenerDirector()
        for handler in (
            urllib.request.ProxyHandler(),
            urllib.request.UnknownHandler(),
            urllib.request.HTTPHandler(),
            urllib.request.HTTPSHandler(),
            _Redirects(),
            urllib.request.HTTPDefaultErrorHandler(),
            urllib.request.HTTPErrorProcessor(),
        ):
            self._opener.add_handler(handler)

    def fetch(self, url: str, *, body: object = None, step: str | None = None) -> bytes:
        """GET, or POST `body` as JSON. With a `step`, the bytes received are reported as its progress."""
        headers = {"User-Agent": f"hpdeck/{__version__}", "Accept": "application/json"}
        if body is not None:
            headers["Content-Type"] = "application/json"
        request = urllib.request.Request(url, None if body is None else json.dumps(body).encode(), headers)
        wait = self.patience.pause if self._has_asked else 0
        self._has_asked = True
        for attempt in range(self.patience.attempts):
            sleep(wait)
            wait = self.patience.first_wait * 2**attempt
            try:
                with self._opener.open(request, timeout=self.patience.timeout) as response:
                    return self._read(response, url, step)
            except HTTPError as error:
                with error:
                    fault = f"the server answered {error.code} {error.reason}"
                    failure = CardDataError if error.code == HTTPStatus.TOO_MANY_REQUESTS else StatusError
                    wait = max(wait, self._wait_asked_for(error, f"{url}: {fault}"))
            except (InvalidURL, ValueError) as error:
                raise CardDataError(f"{url}: is not a usable address ({error})") from error
            except (OSError, HTTPException) as error:
                if isinstance(cause := getattr(error, "reason", None), ssl.SSLCertVerificationError):
                    raise CertificateError(
                        f"{url}: the server is up, but its certificate is not trusted ({cause.verify_message})"
                    ) from error
                fault, failure = self._described(error), CardDataError
        raise failure(f"{url}: {fault}; gave up after {counted(self.patience.attempts, 'try', 'tries')}")

    def _read(self, response: HTTPResponse, url: str, step: str | None) -> bytes:
        promised = response.length
        started = monotonic()
        content = bytearray()
        while self._received + max(len(content), promised or 0) <= MAX_CARD_DATA_BYTES:
            if monotonic() - started > self.patience.deadline:
                raise CardDataError(f"{url}: the download was still unfinished after {self.patience.deadline:g} s")
            if not (chunk := response.read1(_CHUNK_BYTES)):
                if promised is not None and len(content) < promised:
                    raise IncompleteRead(b"")
                self._received += len(content)
                return bytes(content)
            content += chunk
            if step:
                self.progress(step, len(content), promised)
        raise CardDataError(
            f"{url}: the download is over {MAX_CARD_DATA_BYTES // 1_000_000} MB, too large for card data"
        )

    def _wait_asked_for(self, error: HTTPError, fault: str) -> float:
        """How long to wait before asking again. Raises if we should not ask again."""
        passing = error.code in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.REQUEST_TIMEOUT) or error.code >= 500
        if not passing or error.code == HTTPStatus.NOT_IMPLEMENTED:
            raise RefusedError(fault) from error
        asked = _retry_after(error.headers.get("Retry-After", ""))
        if asked > self.patience.longest_wait:
            raise CardDataError(f"{fault}, and asks us to wait {asked:,.0f} s") from error
        return asked

    def _described(self, error: OSError | HTTPException) -> str:
        cause = error.reason if isinstance(error, URLError) else error
        if isinstance(cause, TimeoutError):
            return f"no answer in {self.patience.timeout:g} s"
        if isinstance(cause, IncompleteRead | ConnectionResetError):
            return "the download was cut off"
        if isinstance(cause, ssl.SSLError):
            return f"cannot make a secure connection ({cause.reason or cause})"
        if isinstance(cause, HTTPException):
            return "the answer is not HTTP"
        return f"cannot connect ({getattr(cause, 'strerror', None) or cause})"


def _retry_after(header: str) -> float:
    """The header holds seconds or a date."""
    if header.strip().isdecimal():
        return float(header)
    try:
        moment = parsedate_to_datetime(header)
    except ValueError:
        return 0
    return (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds()


def web_address(url: str) -> str:
    """The address without stray spaces, once it is known to be one that we can ask."""
    try:
        parts = urlsplit(url.strip())
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise UsageError(f"{url!r} is not an http:// or https:// address; for a file, use `hpdeck pool import FILE`")
    return url.strip()
