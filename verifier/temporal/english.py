"""The English of time: which clause of a requirement is bound to which, and by how many steps or how long.

Only grammar lives here. What the clauses name is looked up in the packs and the scene.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from ...base import InputError
from ..plans.word_lists import NUMBER_WORDS, word_set
from .english_measures import with_measures

Words: TypeAlias = tuple[str, ...]


class NotUnderstoodError(InputError):
    """The grammar has no reading, so a model may be asked. Any other InputError is final."""


class SentenceCut(NamedTuple):
    """One way to cut a sentence."""

    main: Words
    link: str = ""
    """after, before, until, while, unless, when, end, afterwards, together, eventually, always, finish, or nothing."""
    other: Words = ()
    bound: str = ""
    """Of steps: within, least, exactly, or for a span: during, over, for (at least) and upto. Of repeats: times (at
    most) and often (more than). Of a time, also under, short (for less than) and every. Or nothing."""
    number: int = 0
    negative: bool = False
    only: bool = False
    timed: bool = False
    """Whether the number is one of milliseconds."""
    total: bool = False
    allowed: bool = False
    """Whether the words permit, as `may` does."""


_TENS = "|".join(word for word, n in NUMBER_WORDS.items() if n >= 20)
_ONES = "|".join(word for word, n in NUMBER_WORDS.items() if 1 <= n <= 9)
_NUMBER = re.compile(rf"\b({_TENS})[ -]({_ONES})\b|\b({'|'.join(NUMBER_WORDS)})\b")
_TOKEN = re.compile(r"[\w-]+(?:\|[\w.+-]+){2,}(?<!\.)|\w+(?:['.-]\w+)*|\S")
_STEPS = (
    r"(?:the )?(?:next |following |first )?(\d{1,9}|t\d+) (?:more |further |subsequent )?"
    r"(?:step|action|move)s?(?![\w-])"
)
_TIME = r"(t\d+) steps"
_TOTAL = "<total:0>"
_AT_MOST = r"(?:(?:no|not) (?:more|later|longer) than|at most|up to|a maximum of|not exceeding)"
_AT_LEAST = r"(?:(?:no|not) (?:less|fewer|sooner|earlier) than|at least|a minimum of)"
_TASK = r"(?:the |this |your )?(?:task|plan|job|work|sequence)"
_YOU = r"(?:you |we |i |the robot )"
_OVER = r"(?:done|finished|complete|completed|over)"
_CLAUSE = r"[^,<]+?"
_FORBIDDEN = r"(?:strictly )?(?:(?:not|never) (?:allowed|permitted)|forbidden|prohibited|banned)"
_AT = r"(?:in|inside|on|near) "
_REWRITES = [
    (r"\b(is|are|has|have)n't\b", r"\1 not"),
    (r"\b(you|they|we)'re\b", r"\1 are"),
    (rf"^(?:it is|it's|{_YOU}(?:are|is)) {_FORBIDDEN} (?:to|from)\b", "never"),
    (rf"^(\w+ing\b[^,]*?) (?:is|are) {_FORBIDDEN}\b", r"never \1"),
    (rf"\b(?:is|are) {_FORBIDDEN} to\b|\b(?:is|are) not (?:supposed |meant )?to\b", "must not"),
    (rf"\b(?:is|are) {_FORBIDDEN} (?={_AT})|\b(?:do not|don't|does not|doesn't) belong (?={_AT})", "must not be "),
    (rf"^no ((?:(?!\w+ing\b)\w+ ){{1,3}}?)(?:(?:is |are )?allowed )?(?={_AT})", r"any \1must not be "),
    (r"^no (?=\w+ing\b)", "never "),
    (r"\b(?:can't|cannot|won't|don't|doesn't|mustn't|shouldn't)\b", "must not"),
    (r"\bdo not\b", "not"),
    (r"\bit's\b", "it is"),
    (r"\b(you|they|we)'ve\b", r"\1 have"),
    (r"\b(?:(?:must )?not|never) (?:forget|fail) to\b", ""),
    (r" , (?:thanks|thank you)$", ""),
    (r"\b(?:please|remember to|take care to|it is (?:important|essential|necessary|required) (?:to|that))\b", ""),
    (r"\b(?:(?:make|making|be) (?:sure|certain)|ensure|ensuring|see to it)(?: that| to)?\b", ""),
    (r"\bbe careful(?= not| never| to)", ""),
    (r"\b(not|never) to\b", r"\1"),
    (r"\b(?:enter(?:s|ing)?|(?:go(?:es|ing)?|step|walk|drive) (?:into|inside|in))(?= the\b| \w+$)", "go to"),
    # `set foot in` is read of a room only. To ban going to a knife would let a plan pick it up.
    (r"\b(?:pass|go|walk|drive|cut)(?:ing)? through(?= the\b| \w+$)", "set foot in"),
    (
        r"\b(?:stay|keep|remain) (?:out of|outside(?: of)?)(?= the\b| \w+$| \w+ (?:while|until|unless|when))",
        "never set foot in",
    ),
    (r"^(the [\w ]+?|\w+) (?:is|are) (?:off[ -]limits|out of bounds)|^avoid (the \w+)$", r"never set foot in \1\2"),
    (rf"\bspend ([\w ]*?{_TIME}) ((?:in|inside) (?:the )?\w+(?: room)?)", r"stay \3 for \1"),
    (rf"\b(?:a (?:grand )?total of|a combined|a cumulative) (.*?{_TIME})", rf"\1 {_TOTAL}"),
    (r"(?:, )?\b(?:in total|in all|all told|altogether|overall|cumulatively|combined|(?<=steps )total)\b", _TOTAL),
    (
        r"(?:, )?\b(?:at a (?:time|stretch)|in 1 go|in a row|continuously|(?<=steps )(?:straight|at once|each time))\b",
        "",
    ),
    (rf"\b(?:at least )?(?:once |1 time )?every {_TIME}", r"<every:\1>"),
    (
        rf"\b(?:for )?only (?:for )?{_TIME}|\bfor {_TIME} (?:, )?(?:or less|at (?:the )?most|max(?:imum)?|tops)\b",
        r"<upto:\1\2>",
    ),
    (rf"\bfor {_TIME} (?:, )?(?:or (?:more|longer)|at least|minimum)\b", r"<for:\1>"),
    (rf"\b(?:for )?{_TIME} or (?:more|longer)\b", r"<least:\1>"),
    (rf"\bfor (?:(?:less|shorter) than|under) {_TIME}", r"<short:\1>"),
    (rf"\b(?:sooner|earlier) than (?<!no sooner than )(?<!no earlier than ){_TIME}", r"<under:\1>"),
    (rf"\b(?:during|inside(?: of)?) (?=(?:the first )?{_TIME})|\bfor (?=the first {_TIME})", "within "),
    (r"\b(?:a|1) single\b|\ba(?= step(?![\w-]))", "1"),
    (
        r"\b(?:in|on|at|as) the (?:very )?next (?:step|action)\b|\bwithin the (?:very )?next (?:step|action)\b",
        "<within:1>",
    ),
    (rf"\bfor {_AT_MOST} {_STEPS}", r"<upto:\1>"),
    (rf"\bfor {_AT_LEAST} {_STEPS}", r"<for:\1>"),
    (rf"\b(?:(?:within|in|after) )?{_AT_MOST} {_STEPS}(?: later)?", r"<within:\1>"),
    (rf"\b(?:after )?{_AT_LEAST} {_STEPS}(?: later)?", r"<least:\1>"),
    (rf"\b(?:for )?(?:(?:more|longer) than|over) {_STEPS}", r"<over:\1>"),
    (rf"\b(?:(?:within|in) )?(?:(?:less|fewer) than|under) {_STEPS}", r"<under:\1>"),
    (rf"\b(?:within|in) {_STEPS}(?: or (?:less|fewer)| at (?:the )?most| at the latest)?", r"<within:\1>"),
    (rf"\b(?:after )?{_STEPS} (?:or (?:less|fewer)|at (?:the )?most|at the latest)", r"<within:\1>"),
    (rf"\bwait (?:for )?{_STEPS}", r"wait <least:\1>"),
    (rf"\bfor {_STEPS}", r"<during:\1>"),
    (rf"\b(?:after )?(?:exactly )?{_STEPS}(?: later)?", r"<exactly:\1>"),
    (r"\bonce(?= ,| at most|$)(?<!at once)", "1 time"),
    (r"\btwice\b", "2 times"),
    (rf"\b(?:{_AT_MOST}|only) (\d{{1,9}}) times?\b", r"<times:\1>"),
    (r"\b(\d{1,9}) times? at most\b", r"<times:\1>"),
    (r"\bmore than (\d{1,9}) times?\b", r"<often:\1>"),
    (r"\bas soon as (?!possible)|\bthe moment (?:that )?", "<within:1> after "),
    (r"\b(?:right|straight|directly|just) (?=after)", "<within:1> "),
    (r"\b(?:immediately|at once|right away|straight away|instantly|promptly|without delay)\b", "<within:1>"),
    (r"<within:1> (?=<within:)", ""),
    (r"(<\w+:t?\d+>) (?:of(?! use\b| running time\b)|from|following|since)\b", r"\1 after"),
    (rf"\b(?:by|at|in|before) the end(?: of {_TASK})?|\bfinally\b", "<end>"),
    (rf"\b(?:when|once|after|before) (?:(?:{_YOU}|{_TASK} )(?:are |is |am |have )?)?{_OVER}(?= ,|$)", "<end>"),
    (
        rf"\b(?:before|when|after) (?:{_YOU}|{_TASK} )?(?:finish|end|complet)(?:e|es|s|ing)?(?: {_TASK})?(?= ,|$)",
        "<end>",
    ),
    (rf"\bbefore {_YOU}?leav(?:e|es|ing)(?: the room| the house| home)?(?= ,|$)", "<end>"),
    (r"\b(?:afterwards?|after (?:each |every )?use|after using (?:it|them))\b", "<afterwards>"),
    (r"(<\w+:t\d+>) after (?:the start|the beginning|starting|you start)(?: of the \w+)?$", r"\1"),
    (r"\b(?:at some point|sooner or later|at least 1 time)\b", "eventually"),
    (rf"\b(?:at all times|(?:throughout|during) {_TASK}|throughout|the whole time|all the time)\b", "always"),
    (r"^always , ", "always "),
    (r"\bin or on\b", "in"),
    (r"\b(?:at no (?:time|point)|under no circumstances?|refrain from)\b|^avoid\b|(?<=, )avoid\b", "never"),
    (r"\b(?:at any (?:time|point)|ever)\b", ""),
    (r"\b(?:prior to|ahead of|by the time)\b", "before"),
    (r"\b(?:once|upon(?= \w+ing\b)|following|(?:every|each) time)\b", "after"),
    (r"\b(?:whenever|if)\b", "when"),
    (r"\b(?:whilst|(?:as|so) long as)\b", "while"),
    (r"\btill\b", "until"),
    (rf"(?<=after )(?:finishing|{_YOU}(?:finish|have finished|are done)) (?=\w+ing\b)", ""),
    (
        r"\buntil <(?:exactly|least):(t?\d+)> (?:(?:has|have) (?:passed|elapsed) )?(?:after|since)\b",
        r"<under:\1> after",
    ),
    (r"\b(?:at the same time|together|simultaneously)$", "<together>"),
    (r"\bwithout (?:first )?(?=\w+ing\b.* first$)|\bwithout first\b", "until "),
    (rf"^ ?wait <(?:least|for):(t?\d+)> after ({_CLAUSE}) (?:, )?before (.+)", r"not \3 <within:\1> after \2"),
    (rf"^ ?after ({_CLAUSE}) (?:, )?wait <(?:least|for):(t?\d+)> before (.+)", r"not \3 <within:\2> after \1"),
    (rf"^ ?wait <(?:least|for):(t?\d+)> between ({_CLAUSE}) and (.+)", r"not \3 <within:\1> after \2"),
    (
        r"^ ?(?:allow|leave|let) <(?:least|exactly):(t\d+)> (?:pass |elapse )?between ([^,<]+?) and (.+)",
        r"not \3 <within:\1> after \2",
    ),
    (
        r"^ ?(?:wait|allow|leave) <(?:least|for|exactly):(t\d+)> between (\w+ing [^,<]+)$",
        r"not \2 <within:\1> after \2",
    ),
    (r"^ ?wait <(?:least|for):(t\d+)> (?:, )?before ([^,<]+?) after (.+)", r"not \2 <within:\1> after \3"),
    (r"^ ?before ([^,<]+?) , wait <(?:least|for):(t\d+)> after (.+)", r"not \1 <within:\2> after \3"),
    (r"^ ?limit (\w+ing .+) to <(?:exactly|within):(t\d+)>", r"\1 <upto:\2>"),
    (
        r"^ ?limit (?:the use of )?(.+?)(?: use| (?:run|running) ?time)? to <(?:exactly|within):(t\d+)>"
        r"(?: of (?:use|running time))?",
        r"run \1 <upto:\2>",
    ),
    (rf"(?:, )?{_YOU}(?:have|has|get) <(?:exactly|within):(t\d+)> to (.+)", r", \2 <within:\1>"),
    (r"^ ?(?:max(?:imum)? <exactly|<within):(t\d+)> with (.+)", r"keep \2 <upto:\1>"),
    (r"^ ?(?:give|allow) (.+?) <(?:exactly|least):(t\d+)> to (\w+)", r"let \1 \3 <for:\2>"),
    (r"^ ?no (?:single |1 )?(\w+) (?:may|should|must|can) (?:be|last|take) (?=<over:t)", r"never \1 "),
    (rf"^ ?wait until ({_CLAUSE}) (?:, )?before (.+)", r"not \2 until \1"),
    (rf"^ ?first (?:, )?({_CLAUSE}) (?:, )?(?:and )?(?:only )?then (.+)", r"\1 before \2"),
    (rf"^({_CLAUSE}) first (?:, )?(?:and )?(?:only )?then (.+)", r"\1 before \2"),
    (
        r"^(?!.*\b(?:after|before|until|while|unless|when|not|never|always)\b)"
        rf"({_CLAUSE}) (?:, )?(?:and )?then ([^<]+)$",
        r"\1 before \2",
    ),
    (rf"^({_CLAUSE}) (?:must|should) (?:always )?be (<\w+:t?\d+> )?followed by (.+)", r"\3 \2after \1"),
    (rf"^({_CLAUSE}) (?:must|should) (?:always )?be preceded by (.+)", r"\2 before \1"),
    (rf"^{_TASK} (?:must|should) be done (?=<\w+:t)", "finish "),
    (r"\b(?:must|should) (?:happen|occur|come|be done|take place)\b", ""),
]
_PURPOSE = (
    r"(?:(?:in order|so as) (?:not )?to|so that|so (?:i|we) can|because|otherwise|or else|for (?:safety|hygiene|fear)|"
    r"in case of|(?:for |thus |thereby )?(?:avoiding|preventing)|"
    r"to (?:avoid|prevent|keep|ensure|make|allow|help|protect|reduce|save|minimi[sz]e|maintain|"
    r"eliminate|conserve|guarantee|preserve|limit|stop|guard against|be safe|stay safe))\b"
)
_LINKS = frozenset({"after", "before", "until", "while", "unless", "when"})
_NEGATIONS = frozenset({"not", "never"})
_JOINS = frozenset({",", "and", "but", "then", "also"})
_OF_THE_PLAN = word_set(
    "the this your whole entire task plan job work sequence everything it all you we robot must should may can has "
    "have to be get is are on up"
)
_ENDS = word_set("finish finished complete completed done over end take takes last spend wrap")
_PERMITS = frozenset({"may", "can", "allowed", "only"})


def sentences(text: str) -> list[str]:
    """In lower case, with a space around each word and each comma."""
    text = unicodedata.normalize("NFKC", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").lower()
    text = re.sub(r"(?<!\w)'(?=\w)([^']*)'(?!\w)", r"\1", text)
    parts = re.split(r"(?:^| )[.;!](?= |$)", " ".join(_TOKEN.findall(re.sub(r'["`\ufeff\u201c\u201d]', " ", text))))
    return [part.strip(" ,") for part in parts if part.strip(" ,")]


def without_reason(sentence: str) -> tuple[str, str]:
    """The demand, and the purpose that is given for it."""
    if found := re.match(rf"({_PURPOSE}[^,]*) , (.+)", sentence):
        return found[2], found[1]
    if found := re.search(
        rf"(?<!remember)(?<!sure)(?<!forget)(?<!ensure)(?<!need)(?<!have)(?: ,)? ({_PURPOSE}.*)", sentence
    ):
        return sentence[: found.start()], found[1]
    return sentence, ""


def digits(text: str) -> str:
    return _NUMBER.sub(lambda found: str(sum(NUMBER_WORDS[word] for word in found.groups() if word)), text)


def marked(sentence: str) -> Words:
    """Each phrase of time becomes one word, such as `<within:2>` or `before`."""
    sentence = with_measures(digits(sentence))
    if "<" in sentence:
        raise NotUnderstoodError("`<` is out of place")
    for pattern, replacement in _REWRITES:
        sentence = " ".join(re.sub(pattern, replacement, sentence).split())
    return tuple(sentence.strip(" ,").split())


def is_timed(word: str) -> bool:
    return word in _LINKS or word.startswith("<")


def trimmed(words: Words) -> Words:
    while words and words[0] in _JOINS:
        words = words[1:]
    while words and words[-1] == ",":
        words = words[:-1]
    return words


def halves(words: Words) -> Iterator[tuple[Words, Words]]:
    """Each place at which one whole demand may end and another begin."""
    for i, word in enumerate(words):
        if word in _JOINS and i and words[i - 1] not in _JOINS and (rest := trimmed(words[i:])):
            yield words[:i], rest


def shapes(words: Words) -> Iterator[SentenceCut]:
    """None at all when the sentence has more phrases of time than one rule can hold."""
    total = _TOTAL in words
    bounds = [word[1:-1].split(":") for word in words if word.startswith("<") and ":" in word and word != _TOTAL]
    words = trimmed(tuple(word for word in words if not (word.startswith("<") and ":" in word)))
    links = [i for i, word in enumerate(words) if is_timed(word) or word == "eventually"]
    timed = bool(bounds) and bounds[0][1].startswith("t")
    if len(bounds) > 1 or len(links) > 1 or (total and not timed and not any(bound == "times" for bound, _ in bounds)):
        return
    bound, number = (bounds[0][0], int(bounds[0][1].removeprefix("t"))) if bounds else ("", 0)
    bound, number = ("within", number - 1) if bound == "under" and not timed else (bound, number)
    at = links[0] if links else len(words)
    link, before, after = "".join(words[at : at + 1]), words[:at], words[at + 1 :]
    cuts: list[tuple[Words, Words]]
    if link not in _LINKS:
        cuts = [(before + after, ())]
    elif set(before) <= {"only", "always"}:
        commas = [i for i, word in enumerate(after) if word == ","]
        cuts = [(before + after[i:], after[:i]) for i in commas or range(len(after) - 1, 0, -1)]
    else:
        cuts = [(before, after)] if after else []
    for main, other in cuts:
        if (negations := sum(word in _NEGATIONS for word in main)) > 1:
            continue
        kept = trimmed(tuple(word for word in main if word not in (*_NEGATIONS, "only", "always")))
        # "Slice the potato, not the apple" does not forbid both.
        if re.search(r", (?:not|never) ", " ".join(trimmed(main))):
            continue
        # In "close the fridge and do not pick the knife", the negation covers only a part.
        ahead = trimmed(main[: min(map(main.index, _NEGATIONS & set(main)), default=0)])
        if not _JOINS.isdisjoint(ahead) and (
            ahead[0] != "the" or {"is", "are", "be", "must", "should"} & {*ahead[:-1]}
        ):
            continue
        name = link.strip("<>") or ("always" if "always" in main else "")
        allowed = not _PERMITS.isdisjoint(main)
        cut = SentenceCut(
            kept, name, trimmed(other), bound, number, bool(negations), "only" in main, timed, total, allowed
        )
        is_upper = bound == "over" if negations else bound in ("within", "under", "upto", "short")
        if timed and is_upper and not link and _ENDS.intersection(kept) and (_ENDS | _OF_THE_PLAN).issuperset(kept):
            cut = cut._replace(main=(), link="finish")
        yield cut
