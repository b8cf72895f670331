"""The words of Functional and Manchester syntax, with their lines."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ...base import InputError
from ..owl import SWRLB, Literal, Node
from .constructs import MAX_DEPTH, too_deep
from .standard_names import STANDARD_PREFIXES, XML, checked_iri, literal, suggestion

# The look-ahead in an IRI keeps the facets of `xsd:int[<5,>1]` from being read as one.
_TOKEN = re.compile(
    r"""(?>(?:\s+|\#[^\n]*)*)
    (?: (?P<string>"(?>(?:[^"\\]+|\\.)*)")
      | (?P<iri><(?![=\d+-]|\.\d)[^\s<>"]*>)
      | (?P<mark>->|\^\^|<=|>=|[()\[\]{},<>=^@?])
      | (?P<word>(?:[^\s()\[\]{},<>=^@?"\#-]|-(?!>))+(?P<hash>\#(?=\w))?)
      | (?P<end>\Z)
      | (?P<unclosed>") )""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r'\\(["\\])')


class Token(NamedTuple):
    kind: str
    text: str
    line: int

    @property
    def shown(self) -> str:
        return "the end of the file" if self.kind == "end" else f"'{self.text[:60]}'"


def _split(text: str, file: str) -> Iterator[Token]:
    line, counted = 1, 0
    for match in _TOKEN.finditer(text):
        kind = match.lastgroup or "end"
        start = len(text.rstrip()) if kind == "end" else match.start(kind)
        line, counted = line + text.count("\n", counted, start), start
        if kind == "unclosed":
            fix = 'Close it with ", and write a quote inside a string as \\".'
            raise InputError("a string is never closed", fix, file, line)
        if match["hash"]:
            # Reading the rest of the line as a comment would lose it without a word.
            fix = "Put a space before a comment, and write a full IRI in angle brackets."
            raise InputError(f"the name '{match[kind][:-1]}' runs into a '#'", fix, file, line)
        yield Token(kind, match[kind], line)
        if kind == "end":
            return


class Tokens:
    """A cursor over a file's tokens, which also expands prefixed names."""

    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.all = list(_split(text, file))
        self.position = 0
        self.prefixes: dict[str, str] = {}
        self._depth = 0

    def peek(self, ahead: int = 0) -> Token:
        return self.all[min(self.position + ahead, len(self.all) - 1)]

    def take(self) -> Token:
        token = self.peek()
        self.position += 1
        return token

    def accept(self, *texts: str) -> bool:
        found = self.peek().text in texts
        self.position += found
        return found

    def expect(self, text: str, fix: str = "") -> None:
        if not self.accept(text):
            raise self.unexpected(f"'{text}'", fix)

    def error(self, problem: str, fix: str, token: Token | None = None) -> InputError:
        return InputError(problem, fix, self.file, (token or self.peek()).line)

    def unexpected(self, wanted: str, fix: str = "") -> InputError:
        fix = fix or "Look for a missing word, bracket or comma just before it."
        return self.error(f"expected {wanted} but found {self.peek().shown}", fix)

    @contextmanager
    def at(self, token: Token) -> Iterator[None]:
        """Gives the token's place to an error that has none."""
        try:
            yield
        except InputError as error:
            raise error if error.file else self.error(error.problem, error.fix, token) from None

    def descend(self) -> None:
        self._depth += 1
        # An axiom and the name at the bottom each take a level too.
        if self._depth > MAX_DEPTH + 2:
            raise self.error(too_deep().problem, too_deep().fix)

    def ascend(self) -> None:
        self._depth -= 1

    def declare_prefix(self, separator: str = "") -> None:
        name = self.peek()
        if name.kind != "word" or not name.text.endswith(":"):
            raise self.unexpected("a prefix", "End the prefix with a colon.")
        self.take()
        if separator:
            self.expect(separator)
        if self.peek().kind != "iri":
            raise self.unexpected("an IRI in angle brackets", "Write it as <http://example.org/name#>.")
        namespace = self.iri()
        if self.prefixes.setdefault(name.text[:-1], namespace) != namespace:
            raise self.error(f"the prefix '{name.text}' has two meanings", "Remove one of them.", name)

    def namespaces(self) -> dict[str, str]:
        return {**STANDARD_PREFIXES, "xml": XML, "swrlb": SWRLB, **self.prefixes}

    def expanded(self, token: Token) -> str | None:
        """The IRI that a token stands for, if it is a name with a known prefix."""
        if token.kind == "iri":
            return token.text[1:-1]
        if token.kind != "word":
            return None
        prefix, local = token.text.split(":", 1) if ":" in token.text else ("", token.text)
        namespace = self.prefixes.get(prefix) or self.namespaces().get(prefix)
        # One string for each name lets the engine's look-ups compare addresses, not letters.
        return None if namespace is None else sys.intern(namespace + local)

    def iri(self, wanted: str = "a name") -> str:
        token = self.peek()
        if token.kind not in ("iri", "word"):
            raise self.unexpected(wanted)
        iri = self.expanded(token)
        if iri is None:
            prefix = token.text.partition(":")[0] if ":" in token.text else ""
            near = suggestion(prefix + ":", (name + ":" for name in self.namespaces() if name and prefix))
            fix = f"{near}Declare the prefix at the top of the file, or write the full IRI in angle brackets."
            raise self.error(f"the prefix '{prefix}:' of {token.shown} is not declared", fix)
        self.take()
        if not iri.isprintable():
            with self.at(token):
                checked_iri(iri)
        return iri

    def anonymous(self) -> Node | None:
        """Takes an anonymous individual, if one comes next."""
        if self.peek().kind == "word" and self.peek().text.startswith("_:"):
            return Node("AnonymousIndividual", (self.take().text[2:],))
        return None

    def string(self) -> str:
        return _ESCAPE.sub(r"\1", self.take().text[1:-1])

    def tagged(self, text: str, datatype: str = "") -> Literal:
        """The literal of a string that has just been taken, with the language that follows it."""
        with self.at(self.peek()):
            language = (self.take().text or "?") if self.accept("@") else ""
            return literal(text, datatype, language)
