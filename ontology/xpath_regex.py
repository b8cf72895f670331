"""XPath's regular expressions, translated for the `regex` package, which unlike `re` can stop a search.

The two look alike and differ quietly: in `$`, `.`, `\\w` and `\\s`, in `[a-z-[aeiou]]`, and in what is an error.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

from .operands import Uncomputable

SECONDS = 2
"""For one search. Past it there is a TimeoutError."""
_ANY = "(?s:.)"
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", **{sign: sign for sign in r"\|.?*+(){}-[]^$"}}
_NAME_START = (
    ":A-Z_a-z\xc0-\xd6\xd8-\xf6\xf8-\u02ff\u0370-\u037d\u037f-\u1fff\u200c\u200d\u2070-\u218f\u2c00-\u2fef"
    "\u3001-\ud7ff\uf900-\ufdcf\ufdf0-\ufffd\U00010000-\U000effff"
)
_CLASSES = {
    "s": " \t\n\r",
    "d": r"\p{Nd}",
    "w": r"\p{L}\p{M}\p{N}\p{S}",
    "i": _NAME_START,
    "c": _NAME_START + ".0-9\xb7\u0300-\u036f\u203f\u2040-",
}
_CATEGORY = r"[pP]\{(L[ultmo]?|M[nce]?|N[dlo]?|P[cdseifo]?|Z[slp]?|S[mcko]?|C[cfon]?|Is[A-Za-z0-9-]+)\}"
_QUANTIFIER = r"([?*+]|\{[0-9]+(,[0-9]*)?\})\??"


def matches(text: str, pattern: str, flags: str = "") -> bool:
    """Whether some part of the text matches."""
    return compiled(pattern, flags).search(text, timeout=SECONDS) is not None


def replace(text: str, pattern: str, replacement: str, flags: str = "") -> str:
    expression = _never_empty(pattern, flags)
    if "q" not in flags and not re.fullmatch(r"([^\\$]|\\[\\$]|\$[0-9])*", replacement):
        raise Uncomputable(f"in the replacement {replacement!r}, a $ or a \\ needs a \\ before it")

    def piece(sign: str, match: Any) -> str:
        if sign[0] == "\\":
            return sign[1]
        # The digits that no group accounts for are plain text.
        end = next(end for end in range(len(sign), 1, -1) if int(sign[1:end]) <= max(expression.groups, 9))
        number = int(sign[1:end])
        return (match[number] or "" if number <= expression.groups else "") + sign[end:]

    def filled(match: Any) -> str:
        signs = r"\\.|\$[0-9]{1,9}"
        return replacement if "q" in flags else re.sub(signs, lambda sign: piece(sign[0], match), replacement)

    return str(expression.sub(filled, text, timeout=SECONDS))


def tokenize(text: str, pattern: str, flags: str = "") -> list[str]:
    expression = _never_empty(pattern, flags)
    return expression.split(text, timeout=SECONDS)[:: expression.groups + 1] if text else []


def _never_empty(pattern: str, flags: str) -> Any:
    if matches("", pattern, flags):
        raise Uncomputable(f"the pattern {pattern!r} matches an empty text")
    return compiled(pattern, flags)


@lru_cache(maxsize=256)
def compiled(pattern: str, flags: str) -> Any:
    import regex  # type: ignore[import-untyped,unused-ignore]

    if set(flags) - set("smixq"):
        raise Uncomputable(f"the flags {flags!r} are not among s, m, i, x and q")
    try:
        source = re.escape(pattern) if "q" in flags else _Translator(pattern, flags).whole()
        return regex.compile(source, regex.IGNORECASE if "i" in flags else 0)
    except (re.error, regex.error, OverflowError, RecursionError) as error:
        why = getattr(error, "msg", "it is too large")
        raise Uncomputable(f"the pattern {pattern!r} is not valid in XPath: {why}") from None


class _Translator:
    def __init__(self, pattern: str, flags: str) -> None:
        self._text, self._flags, self._at = pattern, flags, 0
        self._groups = 0
        if "x" in flags:
            # Spaces go, apart from those in square brackets.
            kept = r"\\\s*\S|(\[(?:\\.|[^\]\\])*\])|\s"
            self._text = re.sub(kept, lambda found: found[1] or "".join(found[0].split()), pattern, flags=re.ASCII)

    def _take(self, expression: str) -> str:
        found = re.compile(expression, re.DOTALL).match(self._text, self._at)
        self._at = found.end() if found else self._at
        return found[0] if found else ""

    def whole(self) -> str:
        parts = []
        while sign := self._take(r"\(\?:?|."):
            if sign == "(?":
                raise re.error("it has no `(?` other than `(?:`, and flags are an argument of their own")
            self._groups += sign == "("
            parts.append(sign if sign in ("(", "(?:", "|") else self._atom(sign) + self._take(_QUANTIFIER))
        return "".join(parts)

    def _atom(self, sign: str) -> str:
        lines = "m" in self._flags
        match sign:
            case ")":
                return sign
            case "^":
                return r"(?:\A|(?<=\n)(?!\Z))" if lines else r"(?:\A)"
            case "$":
                return r"(?:(?=\n)|(?<!\n)\Z)" if lines else r"(?:\Z)"
            case ".":
                return _ANY if "s" in self._flags else r"[^\n\r]"
            case "[":
                return self._bracketed()
            case "\\":
                return self._reference() or self._class_escape() or re.escape(self._escaped())
            case "?" | "*" | "+" | "{" | "}" | "]":
                raise re.error(f"`{sign}` is out of place, or needs a \\ before it")
        return re.escape(sign)

    def _reference(self) -> str:
        number = self._take("[1-9]")
        while number and (digit := self._take("[0-9]")):
            if int(number + digit) > self._groups:
                self._at -= 1
                break
            number += digit
        # A group that took no part matches an empty text.
        return number and f"(?({number})\\{number})"

    def _escaped(self) -> str:
        sign = self._take(r"[pP]\{\w*\}|.")
        if sign not in _ESCAPED:
            raise re.error(f"`\\{sign}` is not a known escape")
        return _ESCAPED[sign]

    def _class_escape(self) -> str:
        name = self._take(f"[sSdDiIcCwW]|{_CATEGORY}")
        if not name:
            return ""
        members = _CLASSES.get(name.lower()) or "\\p" + name[1:].replace("{Is", "{Block=")
        return f"(?-i:[{'^' * name[0].isupper()}{members}])"

    def _bracketed(self) -> str:
        negated, members, without = self._take(r"\^"), list[str](), ""
        while not members or not self._take(r"\]"):
            if members and self._take(r"-\["):
                without = f"(?!{self._bracketed()})"
                if not self._take(r"\]"):
                    raise re.error("a subtraction is not the last thing in its brackets")
                break
            members.append(self._member())
        either = f"(?>{'|'.join(members)})"
        return f"(?:{without}(?!{either}){_ANY})" if negated else f"(?:{without}{either})"

    def _member(self) -> str:
        if self._take(r"\\(?=[sSdDiIcCwWpP])"):
            return self._class_escape() or self._escaped()
        first = self._character()
        return f"[{first}-{self._character()}]" if self._take(r"-(?![\[\]])") else first

    def _character(self) -> str:
        sign = self._take(r"[^\[\]]")
        if not sign:
            raise re.error("its square brackets are empty or do not pair up")
        return re.escape(self._escaped() if sign == "\\" else sign)
