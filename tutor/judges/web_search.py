"""A web search through Tavily's API, for the senior judge."""

from __future__ import annotations

import json
import os
import threading
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from ...base import InputError, PlanvetError

BASE_URL = "https://api.tavily.com"
MAX_QUERY, MAX_RESULTS, MAX_SNIPPET, MAX_BYTES = 400, 3, 600, 1 << 20


class SearchError(PlanvetError):
    """The search gave nothing usable. The message holds neither the key nor anything that the server said."""


class Snippet(NamedTuple):
    title: str
    url: str
    content: str


class Search:
    """By default, the address is PLANVET_SEARCH_URL or Tavily's own, and the key is TAVILY_API_KEY."""

    def __init__(self, base_url: str | None = None, api_key: str | None = None, *, timeout: float = 10) -> None:
        self._url = (base_url or os.environ.get("PLANVET_SEARCH_URL") or BASE_URL).strip().rstrip("/")
        self._key = (api_key or os.environ.get("TAVILY_API_KEY", "")).strip()
        self.timeout = timeout
        if not _is_address(self._url):
            raise InputError("the search provider's address is no http or https URL", f"Give one such as {BASE_URL}.")
        if not (self._key.isascii() and self._key.isprintable()) or (not self._key and self._url == BASE_URL):
            raise InputError("the search provider's key is missing or malformed", "Set TAVILY_API_KEY.")
        if not 0 < timeout <= 600:
            raise InputError(f"the search's time-out is {timeout}", "Give a number of seconds above 0 and up to 600.")

    def find(self, query: str) -> list[Snippet]:
        """The time-out is for the whole exchange, so a server that drips its reply cannot hold up the review."""
        outcome: list[list[Snippet] | SearchError] = []
        worker = threading.Thread(target=lambda: outcome.append(self._ask(query[:MAX_QUERY])), daemon=True)
        worker.start()
        worker.join(self.timeout)
        result = outcome[0] if outcome else SearchError(f"no answer within {self.timeout:g} s")
        if isinstance(result, SearchError):
            raise result
        return result

    def _ask(self, query: str) -> list[Snippet] | SearchError:
        from http.client import HTTPException
        from urllib.error import HTTPError
        from urllib.request import Request, urlopen

        body = json.dumps({"query": query, "max_results": MAX_RESULTS, "search_depth": "basic"}).encode()
        request = Request(f"{self._url}/search", body, {"Content-Type": "application/json"})
        if self._key:
            request.add_unredirected_header("Authorization", f"Bearer {self._key}")
        try:
            with urlopen(request, timeout=self.timeout + 1) as response:
                return [_snippet(found) for found in json.loads(response.read(MAX_BYTES))["results"][:MAX_RESULTS]]
        except HTTPError as error:
            error.close()
            return SearchError(f"HTTP status {error.code}")
        except (OSError, HTTPException):
            return SearchError("the connection failed")
        except (ValueError, LookupError, TypeError, RecursionError):
            return SearchError("the reply is no list of results")


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and not parts.username
    except ValueError:
        return False


def _snippet(found: Any) -> Snippet:
    return Snippet(*(str(found[field] or "")[:MAX_SNIPPET] for field in Snippet._fields))
