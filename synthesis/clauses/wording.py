"""The English of instructions: how manuals forbid, demand and warn."""

from __future__ import annotations

import re


def any_of(words: str) -> str:
    """A pattern for any of the patterns that are set apart by white space. `_` stands for a space."""
    return "(?:" + "|".join(words.split()).replace("_", r"\s") + ")"


def pattern(text: str) -> re.Pattern[str]:
    return re.compile(text.replace("'", "['\u2019]"), re.I)


VERB = any_of(
    """add adjust affix agitate air align allow apply arrange ask assemble attach autoclave avoid bake balance be beware
    blend boil bring brush buy call cap carry centrifuge change charge check chill choose clamp clean clear close collect
    confirm connect consult contact continue cook cool cover crack cut decontaminate defrost descale detach determine
    dilute discard disconnect discontinue disinfect dispense dispose do don drain dry empty enable engage ensure enter
    evacuate examine exercise exit extinguish fasten fill find fit flush follow freeze get give go grasp grip ground handle
    hang have heat hold identify immerse inform insert inspect install invert keep know label latch lay learn leave let
    lift light limit load locate lock look loosen lower maintain make mark measure microwave minimi[sz]e mix monitor
    mount move notify observe obtain open operate pack pay pick pierce place plug point position post pour practi[cs]e
    preheat prepare press prevent prick protect provide pull push put raise read recharge record reduce refer refill
    refrigerate reheat release remain remember remove repeat replace report reset restart return review rinse rotate run
    saniti[sz]e scrub seal secure seek segregate select separate serve set shake shield shut slide soak spray stand start
    stay step stir stop store supervise support switch take tap teach tell test thaw throw tie tighten tilt touch
    transfer transport treat try turn twist unload unlock unplug unscrew use vent ventilate verify wait warm wash watch
    wear weigh wipe work wrap"""
)
_ADVERB = r"(?:(?:please|then|next|now|first|also|always|only|just|and|but|so|[a-z]{3,}ly),?\s){0,3}"
_NO_SUBJECT = r"(?!\s(?:is|are|was|were|has|can|may|will|of|should|must)\b)"
_OPENING = any_of("if when whenever while before after once to for in during as unless until where because since at on")
IMPERATIVE = pattern(
    rf"(?:^\W*|[:;\u2013\u2014]\s?|^\W*{_OPENING}\b.{{0,200}}?,\s){_ADVERB}{VERB}\b(?!-|\snot\b){_NO_SUBJECT}"
)

_CLAUSE = r"(?:^\W*|[,;:(\u2013\u2014-]\s?|\b(?:and|but|so|please|then|or|you should|also)\s)"
PROHIBITION = pattern(
    rf"{_CLAUSE}(?:do\s?not|don't|never|avoid|refrain from)\b(?!\s(?:worry|forget|hesitate|need|have to|be alarmed))"
    r"|(?-i:\b(?:DO NOT|NEVER|Do not|Do NOT)\b)(?!\s(?:worry|forget|hesitate))"
    r"|\b(?:(?:must|should|shall)(?:\s\w+)?\s(?:not|never)|(?:must|should)n't|(?:is|are)\s(?:not|never)\sto"
    r"|(?:may|can)\s?(?:not|never)\sbe\s(?:used|stored|placed|left|operated|put|mixed|\w+ed\s(?:in|with))"
    r"|(?:not|never)\s(?:be\s)?(?:permitted|allowed|recommended|suitable|safe|intended|designed|approved|advis\w+)"
    r"|not for (?:use|\w+ use)|prohibited|forbidden|banned|unsuitable|(?:be|best) avoided|under no circumstances?"
    r"|(?:careful|sure|care|important|never|remember) not to|at no time|on no account|in no case)\b"
    r"|^\W*no\s(?:\w+ing\b|(?:open|naked) flames?|food\b|[^.]{1,60}\b(?:allowed|permitted|should|shall|must|may)\b)"
)
DUTY = pattern(
    r"\b(?:must|shall|should|ought to|(?:needs?|has|have|is|are) to be|you (?:need|have) to|required|mandatory|"
    r"(?:is|are) (?:\w+ )?(?:essential|necessary|important|critical|vital|imperative|recommended|advis\w+))\b"
)
CARE = pattern(
    r"\b(?:always|(?:make|be) (?:sure|certain)|ensure|take (?:\w+ )?(?:care|precautions?)|be (?:\w+ )?(?:careful|aware|alert)|"
    r"(?:use|exercise|with) (?:\w+ )?(?:caution|care)|beware|watch (?:out|for)|care (?:must|should)|at all times|"
    r"keep\b.{0,80}\b(?:away|out of|clear|from|closed|dry|upright)|only (?:use|be|with|in|by|when|if|for|after)|"
    r"(?:use|used|operate|store)\b.{0,60}\bonly|away from|out of (?:the )?reach|immediately)\b"
)
HARM = pattern(
    r"\b"
    + any_of(
        r"""fires? flames? flammab\w+ combustib\w+ ignit\w+ explo[ds]\w+ implo[ds]\w+ burst\w* erupt\w* ruptur\w+ shatter\w*
        burn(?:s|ed|t|ing)? scald\w* frostbite shocks? electrocut\w+ injur\w+ deaths? deadly die fatal\w* kill\w* lethal
        harm\w* hazard\w* danger\w* unsafe risks? poison\w* toxic\w* fumes suffocat\w+ asphyxi\w+ chok(?:e|ing) strang[lu]\w+
        drown\w* corro[ds]\w+ caustic irrita\w+ carcinogen\w* cancer infect\w+ illness\w* sick\w* bacteri\w+ pathogen\w*
        (?:cross.)?contamina\w+ overheat\w* superheat\w* arc(?:s|ing)? spark\w* smoke melt\w* damag\w+ leak\w* spill\w*
        splash\w* s?p?l?[ps]latter\w* spatter\w* boil.?overs? tip(?:ping)?.over trip(?:ping)? entangle\w* entrap\w* crush\w*
        pinch\w* lacerat\w+ amputat\w+ punctur\w+ accidents? exposures? radiation carbon_monoxide short.circuit\w* violent\w*
        overload\w* frayed crack(?:s|ed) breakage broken blind\w* inhal\w+ ingest\w+ swallow\w* aerosols? scorch\w*"""
    )
    + r"\b"
)
GUARD = pattern(
    r"\b"
    + any_of(
        r"""gloves? goggles mitts? pot.?holders? ppe respirators? face.?shields? lab(?:oratory)?_coats? aprons? protect\w+
        safe(?:ly|ty)? closed.toed? ventilat\w+ fume_hood unplug\w* disconnect\w* ground(?:ed|ing) earthed supervis\w+
        unattended child(?:ren)? infants? bab(?:y|ies) pets qualified authori[sz]ed trained extinguish\w+ evacuat\w+
        emergency first_aid medical eye.?wash eyes? skin hot sharp\w* steam blades? secondary_contain\w+ cool pressuri[sz]ed
        (?:de)?contaminat\w+ disinfect\w* saniti[sz]\w+ wash\w*_(?:\w+_)?hands raw incompatible cords? outlets?"""
    )
    + r"\b"
)
CONSEQUENCE = pattern(
    r"\b(?:can|could|may|might|will|would|causes?|causing|results?|leads? to|risks? of|danger of|poses?|presents?|"
    r"creates?|produces?|liable to|likely to|(?:is|are|becomes?|gets?) (?:\w+ ){0,2}"
    r"(?:hazard\w*|danger\w*|unsafe|toxic|flammable|explosive|corrosive|poisonous|harmful|fatal))\b"
)
HOT = pattern(r"\b(?:be|is|are|becomes?|gets?|remains?|stays?)\s(?:\w+\s)?(?:hot|sharp|slippery|under pressure)\b")
PURPOSE = pattern(
    r"\b(?:to|will|helps?) (?:help )?(?:avoid|prevent|reduce|minimi[sz]e|protect|guard)|\bfor (?:\w+ )?safety\b"
)
SIGNAL = pattern(
    r"^\W*(danger|warning|caution|notice|important|attention)s?\b\s*(?:[:!.\u2013\u2014-]+\s*|$|(?-i:(?=[A-Z])))"
)
SAFETY_TITLE = pattern(
    r"\b(?:safe(?:ty|guards?|ly)?|precautions?|warnings?|cautions?|dangers?|hazards?|risks?|protective|ppe|emergenc\w+|"
    r"first aid|spills?|prevent\w*|don'ts|prohibit\w+|incompatib\w+)\b"
)
BANNED_TITLE = pattern(
    r"^\W*(?:do\s?not|don'?ts?|never|avoid|no)\W*$|\b(?:to avoid|not to\b|prohibited|forbidden|unsuitable|unsafe|"
    r"unacceptable|incompatible|not (?:be\b|safe|suitable|allowed|permitted|recommended|compatible|acceptable|for\b)|"
    r"non-?\w+able|(?:do not|don't|never|cannot|can't) \w+)"
)
DEMANDED_TITLE = pattern(r"^\W*(?:do'?s?|always|you must|be sure to|make sure(?: to| that)?|remember to)\W*$")
BOILERPLATE = pattern(
    r"\b(?:warrant(?:y|ies)|copyright|all rights reserved|liab(?:le for|ility)|trademarks?|endorse\w*|"
    r"table of contents|proof of purchase)\b|\.{5}|(?:\. ){4}|\?\W*$"
)
REFERRAL = pattern(
    r"^\W*(?:please )?(?:see|refer to|visit|go to|for (?:more|further|additional) (?:information|details))\b"
)
DANGLING = pattern(
    r"(?:(?P<not>\b(?:never|not|don'?ts?|avoid)(?: ever| to| be)?)|^\W*do'?s?|\balways|\b(?:be|make) sure(?: to| that)?)\W*$"
)
_CONDITION = pattern(
    r"(?:\b(?:if|when|whenever|while|in case of|in the event (?:of|that))|(?:^|(?<=[:;] ))(?:for|with|during))\s"
    r"(?P<what>(?:[^,;:.()]|[.,](?=\d)){2,160})"
)
_MAIN_CLAUSE = pattern(r"\s(?:then|do not|don't|never|always|must|should|use|and|but|because|to avoid|to prevent)\s")


def instructs(text: str) -> bool:
    return bool(IMPERATIVE.search(text) or DUTY.search(text) or re.match(r"\W*always\b", text, re.I))


def conditions(text: str) -> list[tuple[int, int]]:
    """Where a sentence says when it applies: `if ...`, `when ...`, or an opening `For ...`."""
    found = []
    for match in _CONDITION.finditer(text):
        start, end = match.span("what")
        if not text[: match.start()].lower().endswith(("even ", "except ", "only ", "especially ", "particularly ")):
            main = _MAIN_CLAUSE.search(text, start, end)
            found.append((start, main.start() if main else end))
    return found
