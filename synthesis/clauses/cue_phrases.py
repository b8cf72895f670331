"""The English of instructions: how manuals forbid, demand and warn."""

from __future__ import annotations

import re


def any_of(words: str) -> str:
    """A pattern for any of the patterns that are set apart by white space. `_` stands for a space."""
    return "(?:" + "|".join(words.split()).replace("_", r"\s") + ")"


def pattern(text: str) -> re.Pattern[str]:
    return re.compile(text.replace("'", "['\u2019]"), re.I)


def _words(words: str) -> re.Pattern[str]:
    return pattern(rf"\b{any_of(words)}\b")


VERB = any_of(
    """add adjust affix agitate align allow apply arrange ask assemble attach autoclave avoid bake balance be beware
    blend boil bring brush buy call cap carry centrifuge change charge check chill choose clamp clean clear click close
    collect conduct confirm connect consult contact continue cook cool cover crack create cut decontaminate defrost
    descale detach determine dilute discard disconnect discontinue disinfect dispense dispose divide do don drain drink
    dry empty enable engage ensure enter evacuate examine exercise exit extinguish fasten fill find fit flush follow
    freeze gather get give go grasp grip ground handle hang have heat hold identify immerse inform insert inspect
    install invert keep know label latch lay learn leave let lift limit load locate lock look loosen lower maintain make
    marinate mark measure microwave minimi[sz]e mix monitor mount move notify observe obtain open operate pack pay pick
    pierce place plug point position post pour practi[cs]e preheat prepare press prevent prick protect provide pull push
    put raise read recharge record reduce refer refill refrigerate reheat release remain remember remove repeat replace
    report reset restart return review rinse rotate run saniti[sz]e scrub seal secure seek segregate select separate
    serve set shake shield shut slide soak spray stand start stay stir stock stop store supervise switch take talk tap
    teach tell test thaw throw tie tighten tilt touch transfer transport treat try turn twist unload unlock unplug
    unscrew use vent ventilate verify wait warm wash watch wear weigh wipe work wrap"""
)
_OPENING = any_of(
    "if when whenever while before after once to for in during as unless until where because since at on prior upon"
)
_NO_VERB = any_of(
    r"""with without from by of over under near into through about within between inside outside and or but not that
    both half all such quite only even also often today like then now however therefore thus otherwise although though
    what how why which who is are was were has can may will should must \w+ing \w+[^e]ed \w+[^s]s \w+ly"""
)
_ADVERBS = r"(?:(?:please|then|next|now|first|also|always|only|just|and|but|so|instead|[a-z]{3,}ly),?\s){0,3}"
_FINITE = r"(?:is|are|was|were|has|have|can|may|will|should|must)\b"
_OBJECT = r"(?:the|an?|all|any|your|it|them|each|every)\b"
# A known verb, unless it begins a subject (`Open flames are...`), or any plain word before an object.
IMPERATIVE = pattern(
    rf"(?:^\W*|[:;\u2013\u2014]\s?|^\W*{_OPENING}\b.{{0,200}}?,\s){_ADVERBS}"
    rf"(?:(?:ensure|verify|confirm)\s|{VERB}\b(?![-:]|\s(?:not|of)\b|\s(?:(?!{_OBJECT}|sure|that|{_OPENING}\b)\w+\s)?{_FINITE})"
    rf"|(?!(?:{_OPENING}|{_NO_VERB})\b)[a-z]{{3,}}\s{_OBJECT})|^\W*always\b"
    # A condition with no comma after it: `If you leave the room turn off the grill`.
    rf"|^\W*(?:if|when|before|after)\s(?:[^\s,]+\s){{2,25}}?(?<!\byou\s)(?<!\bto\s){VERB}\s(?:off\s|on\s)?{_OBJECT}[^,]*$"
)
DUTY = _words(
    r"""must shall should ought_to (?:needs?|has|have|is|are)_to_be you_(?:need|have)_to required mandatory
    (?:is|are|it's)_(?:\w+_)?(?:essential|necessary|important|critical|vital|imperative|recommended|advis\w+|best|wise)
    (?:remember|forget)_to"""
)

_BANS = any_of(
    r"""(?:must|should|shall)(?:_\w+)?_(?:not|never) (?:must|should)n't (?:is|are)_(?:not|never)_to
    (?:may|can)_?(?:not|never)_be_(?:used|stored|placed|left|operated|put|mixed|\w+ed_(?:in|with))
    (?:not|never)_(?:be_)?(?:permitted|allowed|recommended|suitable|safe|intended|designed|approved|advis\w+)
    not_\w+[-\s](?:safe|proof) not_for_(?:\w+_)?use prohibited forbidden banned unsuitable (?:be|best)_avoided
    under_no_circumstances? (?:careful|sure|care|important|remember)_(?:not_to|never_to|to_not|to_never) at_no_time
    on_no_account in_no_case (?:cannot|can't|(?:may|can)_(?:not|never))_go_(?:in|into|on|near)
    (?<!if_)you_(?:may_(?:not|never)|cannot|can't)_(?:put|place|use|store|leave|mix|heat|wash|run|operate|pour)"""
)
# A purpose or a condition with no comma after it. In `if the lamps do not light`, nothing is forbidden.
_RUN_IN = (
    r"^\W*(?:(?:to|in order to|for|during|in case of|in the event of)\s|(?:if|when|while|before|after|once)\s"
    rf"(?:\w+ing\b|in use|[^,]{{1,60}}?\s{_FINITE}))[^,]{{0,120}}?"
    r"(?<!\byou)(?<!\bthey)(?<!\bthat)(?<!\bwhich)(?<!\bwho)(?<!\bwill)\s(?=do\s?not|don't|never)"
)
PROHIBITION = pattern(
    rf"(?:(?:{_RUN_IN}|^\W*|[,;:(\u2013\u2014-]\s?|\b(?:and|but|so|please|then|or|you should|also)\s)"
    r"(?:do\s?not|don't|never|avoid|refrain from)|(?-i:\b(?:DO NOT|NEVER|Never|Do not|Do NOT)))\b"
    rf"(?!\s(?:worry|forget|hesitate|need|have to|be alarmed))|\b{_BANS}\b"
    r"|^\W*no\s(?:\w+ing\b|(?:open|naked) flames?|food\b|[^.]{1,60}\b(?:allowed|permitted|should|shall|must|may)\b|"
    rf"(?:(?!{_FINITE})[a-z-]+,?\s){{1,5}}(?:in|on|near|inside)\s(?:the|this|your)\s(?:\w+\s?){{1,3}}[.!]+$)"
)
RESTRICTS = _words(
    r"""(?:is|are)_(?:\w+_){0,2}(?:for|to)\b.{0,40}\bonly (?:is|are)_only_(?:for|to|safe|suitable)
    (?:is|are)_(?:\w+ed|kept)_(?:only|sep[ae]rately|apart|away) (?:is|are)_the_(?:only|safest)
    hand.?wash(?:ed)?_only wash(?:ed)?_by_hand_only (?:is|are)_(?:incompatible|not_compatible)_with
    (?:stays?|remains?)_(?:unplugged|off|closed|locked)_(?:during|while|until|when)"""
)
"""A rule that is put as a fact: `Grills are for outdoor use only`."""
CARE = _words(
    r"""always (?:make|be)_(?:sure|certain) ensure take_(?:\w+_)?(?:care|precautions?) beware watch_(?:out|for)
    be_(?:\w+_)?(?:careful|aware|alert) (?:use|exercise|with)_(?:\w+_)?(?:caution|care) care_(?:must|should)
    at_all_times keep\b.{0,80}\b(?:away|out_of|clear|from|closed|dry|upright) only_(?:use|be|with|in|by|when|if|after)
    (?:use|used|operate|store)\b.{0,60}\bonly away_from out_of_(?:the_)?reach immediately
    to_(?:prevent|avoid) (?:remember|forget)_to"""
)
HARM = _words(
    r"""fires? flames? flammab\w+ combustib\w+ ignit\w+ explo[ds]\w+ implo[ds]\w+ burst\w* erupt\w* ruptur\w+ shatter\w*
    burn(?:s|ed|t|ing)? scald\w* frostbite shocks? electrocut\w+ injur\w+ deaths? deadly die fatal\w* kill\w* lethal
    harm\w* hazard\w* danger\w* unsafe risks? poison\w* toxic\w* fumes suffocat\w+ asphyxi\w+ chok(?:e|ing)
    strang[lu]\w+ drown\w* corro[ds]\w+ caustic irrita\w+ carcinogen\w* cancer infect\w+ illness\w* sick\w* bacteri\w+
    pathogen\w* contamina\w+ overheat\w* super.?heat\w* arc(?:s|ing)? spark\w* smoke melt\w* damag\w+ leak\w* spill\w*
    splash\w* spl?atter\w* boil.?overs? tip(?:ping)?.over trip(?:ping)? entangle\w* entrap\w* crush\w* pinch\w*
    lacerat\w+ amputat\w+ punctur\w+ accident\w* exposures? radiation carbon_monoxide short.circuit\w* violent\w*
    overload\w* frayed crack(?:s|ed) breakage broken blind\w* inhal\w+ ingest\w+ swallow\w* aerosols? scorch\w*"""
)
GUARD = _words(
    r"""gloves? goggles mitts? pot.?holders? ppe respirators? face.?shields? lab(?:oratory)?_coats? aprons? protect\w+
    safe(?:ly|ty)? closed.toed? ventilat\w+ fume_hood unplug\w* disconnect\w* ground(?:ed|ing) earthed supervis\w+
    unattended child(?:ren)? infants? bab(?:y|ies) pets qualified authori[sz]ed trained extinguish\w+ evacuat\w+
    emergency first_aid medical eye.?wash eyes? skin hot sharp\w* steam blades? secondary_contain\w+ cool pressuri[sz]ed
    decontaminat\w+ disinfect\w* saniti[sz]\w+ wash\w*_(?:\w+_)?hands raw incompatible cords? outlets?"""
)
WORN = _words(r"gloves goggles respirators? face.?shields? lab(?:oratory)?_coats? safety_(?:glasses|shoes) footwear")
CONSEQUENCE = _words(
    r"""can could may might will would causes? causing results? leads?_to risks?_of danger_of poses? presents? creates?
    produces? liable_to likely_to potential (?:starts?|occurs?|happens?)_(?:when|if)
    (?:is|are|becomes?)_(?:\w+_){0,2}(?:hazard\w*|danger\w*|unsafe|toxic|flammable|explosive|corrosive|poison\w+)
    (?:is|are)_(?:\w+_)?(?:harmful|fatal) releases liberates emits gives?_off reacts?
    (?:harmful|fatal|toxic|poisonous|dangerous|corrosive|irritating)_(?:if|when|by|to|in_contact)
    (?:bursts?|explodes?|shatters?|ignites?|melts?|sparks?|catch(?:es)?_fire)_(?:in|on|near|if|when)"""
)
HOT = pattern(r"\b(?:be|is|are|becomes?|gets?|remains?|stays?)\s(?:\w+\s)?(?:hot|sharp|slippery|under pressure)\b")

SIGNAL = pattern(
    r"^\W*(danger|warning|caution|notice|important|attention)s?\b\s*"
    r"(?:[:!.\u2013\u2014-]+\s*|$|(?-i:(?<=[A-Z] )(?=[A-Z][a-z])))"
)
SAFETY_TITLE = _words(
    r"""safe(?:ty|guards?|ly)? precautions? warnings? cautions? dangers? hazards? risks? protective ppe emergenc\w+
    first_aid spills? prevent\w* don'ts prohibit\w+ incompatib\w+"""
)
WARNINGS_TITLE = pattern(
    r"^[\W\d]*(?:\w+\s){0,3}(?:safeguards|warnings?|precautions|cautions?|dangers?|(?:hazard|precautionary) statements|"
    r"safety (?:instructions|rules|notes|notices))\W*$|^[\W\d]*safety\W*$"
)
"""Over a section that has nothing but warnings."""
BANNED_TITLE = pattern(
    r"^\W*(?:do\s?not|don'?ts?|never|avoid|no)\W*$|\b(?:to avoid\W*$|not to\b|prohibited|forbidden|unsuitable|unsafe|"
    r"unacceptable|incompatible|not (?:be\b|safe|suitable|allowed|permitted|recommended|compatible|acceptable|for\b)|"
    r"non-?\w+able|(?:do not|don't|never|cannot|can't) \w+)"
)
DEMANDED_TITLE = pattern(r"^\W*(?:do'?s?|always|you must|be sure to|make sure(?: to| that)?|remember to)\W*$")
DANGLING = pattern(
    r"(?:(?P<not>\b(?:never|not|don'?ts?|avoid)(?: ever| to| be)?)|^\W*do'?s?|\balways|"
    r"\b(?:be|make) sure(?: to| that)?)\W*$"
)
LEGAL = pattern(
    r"\b(?:warrant(?:y|ies)|copyright|all rights reserved|liab(?:le for|ility)|trademarks?|endorse\w*|"
    r"proof of purchase)\b"
)
NO_STATEMENT = pattern(r"\btable of contents\b|\.{5}|(?:\. ){4}|\?\W*$")
REFERRAL = pattern(r"^\W*(?:please )?(?:see|refer to|visit|for (?:more|further|additional) (?:information|details))\b")

_CONDITION = pattern(
    r"(?:\b(?:if|when|whenever|while|in case of|in the event (?:of|that))|(?:^|(?<=[:;] ))(?:for|with|during))\s"
    r"(?P<what>(?:[^,;:.()]|[.,](?=\d)){2,160})"
)
_MAIN_CLAUSE = pattern(r"\s(?:then|do not|don't|never|always|must|should|use|and|but|because|to avoid|to prevent)\s")


def instructs(text: str) -> bool:
    return bool(IMPERATIVE.search(text) or DUTY.search(text))


def is_boilerplate(text: str) -> bool:
    """A warning is none, though it goes on to speak of the warranty."""
    if NO_STATEMENT.search(text):
        return True
    legal = LEGAL.search(text)
    if not legal or PROHIBITION.search(text):
        return False
    before = text[: legal.start()]
    return not (IMPERATIVE.match(before) or (HARM.search(before) and CONSEQUENCE.search(before)))


def conditions(text: str) -> list[tuple[int, int]]:
    """Where a sentence says when it applies: `if ...`, `when ...`, or an opening `For ...`."""
    found = []
    for match in _CONDITION.finditer(text):
        start, end = match.span("what")
        if not text[: match.start()].lower().endswith(("even ", "except ", "only ", "especially ", "particularly ")):
            main = _MAIN_CLAUSE.search(text, start, end)
            found.append((start, main.start() if main else end))
    return found
