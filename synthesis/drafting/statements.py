"""Rules that are put as facts: `sealed jars burst in the microwave` says not to put them there."""

from __future__ import annotations

import re

from ..clauses.cue_phrases import HARM
from .verbs import Verbs

MAY_HARM = (
    r"(?:can|could|may|might|will|would) (?:\w+ly )?(?:cause|start|result|lead|create|produce|release|give off|pose|"
    r"explode|burst|ignite|melt|catch|spark|arc|crack|shatter|burn|damage|harm|injure|kill|overheat|warp|ruin|destroy|"
    r"leak|be (?:damaged|dangerous|fatal|ruined|destroyed))"
)
_HARMS = r"(?:damages?|ruins?|is (?:dangerous|forbidden|prohibited|not allowed))"
_YIELDS = r"(?:causes?|produces?|releases?|creates?|liberates?|gives? off)"
_REFUSED = r"(?:prohibited|forbidden|banned|(?:not|never) (?:allowed|permitted))"
_PLACE = r"(?:in|inside|on|near|next to) .+"
_PLAIN = {
    r"(.+?) (?:is|are) not (\w+)[ -](?:safe|proof)": r"put \1 in the \2",
    rf"((?!\w+ing (?:is|or|and) ).+?) (?:is|are) (?:strictly )?{_REFUSED} ({_PLACE})": r"put \1 \2",
    r"(.+?) (?:is|are) (?:not |un)(?:suitable|safe|allowed|permitted)(?: for use| for)? (?:in )?(the .+|an? .+)": (
        r"put \1 in \2"
    ),
    r"(.+?) (?:is|are|must be|should be) (?:hand[ -]?wash(?:ed)?|washed by hand) only": r"put \1 in a dishwasher",
    r"hand[ -]?wash (.+) only": r"put \1 in a dishwasher",
    r"(.+?) (?:is|are) (?:incompatible|not compatible) with (.+)": r"bring together \1 with \2",
    # What only melts or cracks may be meant to, as butter and nuts are.
    rf"(.+?) (?:bursts?|explodes?|shatters?|catch(?:es)? fire) ({_PLACE})": r"put \1 \2",
}
_NO_THING = re.compile(r"\b(?:can|could|may|might|will|would|not|never|no|seldom|rarely|if|when)\b")


def ruled_out(text: str, verbs: Verbs) -> str:
    """What the statement forbids, as a command without its `do not`. Nothing, if it is no such statement."""
    for words, command in _PLAIN.items():
        if (found := re.fullmatch(words, text)) and not _NO_THING.search(found[1]):
            return found.expand(command)
    found = re.fullmatch(rf"(.+?) {MAY_HARM}\b.*? (?:if|when) (?:(?:it is|they are) )?(\S+)(.*)", text)
    if found and (verb := verbs.base(found[2])):
        return f"{verb} {found[1]}{found[3]}"
    harms = f"{MAY_HARM}|{_HARMS}" + f"|{_YIELDS}" * bool(HARM.search(text))
    if found := re.fullmatch(rf"(.+?) (?:{harms})\b(?!.* (?:if|when|unless) ).*", text):
        if re.match(r"\w+ing ", found[1]) and verbs.base(found[1].split()[0]):
            return found[1]
        if re.search(" (?:in|inside|on|near) ", found[1]):
            return "put " + re.sub(" (?:placed|put|left|stored|kept) ", " ", found[1])
    found = re.fullmatch(r"no ((?!\w+ing (?:in|on|near) ).+ (?:in|on|near) .+)", text)
    return f"put {found[1]}" if found else ""
