"""Everyday English that the packs do not hold: which words only name or ask, and which limit what is done."""

from __future__ import annotations

import re
import unicodedata

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: n for n, word in enumerate(_SMALL.split())} | {w: 10 * n for n, w in enumerate(_TENS.split(), 2)}


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def words_of(text: str) -> list[str]:
    """In lower case. `can't` is `can not`, `it's` is `it is`, and a comma or a colon is a word."""
    text = unicodedata.normalize("NFKC", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").lower()
    text = re.sub(r"\b(do|does|is|are|ca|wo|must|should)nt\b", r"\1n't", text.replace("_", " "))
    text = re.sub(r"\bcannot\b|\bcan't\b|\bwon't\b", "can not", text).replace("n't", " not")
    text = re.sub(r"\b(it|that|there|here|he|she|what)'s\b", r"\1 is", text).replace("'re", " are")
    text = re.sub(r"'s(?= (?:in|on|off|not|an?|the|all|still|inside|under|near|by|at|been|got)\b)", " is", text)
    return re.findall(r"[^\W_]+|[,:]", re.sub(r"'s\b", "", text))


def parts_of_name(name: str) -> list[str]:
    """`held`, `object` and `id` for `heldObjectID` or `held_object_id`."""
    return [part.lower() for part in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_A-Za-z]+", name)]


DETERMINERS = word_set("the a an some my your our his her their its this that these those any every each all both")
SMALL = DETERMINERS | word_set(
    ", and then of for to in into inside on onto upon at by with from up down out off over under near next beside "
    "behind above below between across against around along through toward towards atop underneath beneath back "
    "top left right one other it them there here me us also please now"
)
"""They join names, and by themselves forbid nothing."""

TASK_VERBS = word_set(
    "accelerate acknowledge acquire add adjust air align anneal apply arrange assemble attach bag bake baste beat "
    "begin bin blanch blend blot boil box braise brew bring broil brush buff bundle butter caramelise caramelize "
    "carry carve center centre change charge check chill chuck churn circle clear clip coat collect combine come "
    "complete compost continue cook cool core count cover crank create crush cube cut damp dampen declutter decorate "
    "defrost deglaze dehydrate deliver deposit descale dilute dim dip discard dish disinfect dispense dispose "
    "dissolve distribute divide douse drag draw drench dress drink drive drizzle dump dunk eat engrave enter examine "
    "exit extract fasten feed fetch file fillet filter finish fire fix flatten flick fling flip fluff flush fold "
    "force free freeze freshen froth garnish gather glaze grate grease grill grind group gulp halve hang haul head "
    "heat help hit hoover hunt identify illuminate immerse inspect install iron julienne knead knock label ladle "
    "launder layer lean leave line link load look lower lug make marinate mash measure melt microwave mince mix "
    "moisten mount move neaten nudge nuke observe obtain operate organise organize pack park pat peel perch perform "
    "pile pinch pitch pivot plant plate play plop plunge poach polish pop portion position pound power preheat prep "
    "prepare preserve press proceed prop prune pull pump purchase puree purge push quarter raise rake ramp reach read "
    "rearrange reboot recharge recycle redo refresh refrigerate refuel reheat release relight relocate remake repair "
    "replace reposition repot reset rest restart restock restore retract return rewarm rip roll rotate rub sanitise "
    "sanitize saute scald scan scatter scoop scour scramble scrape screw seal sear search season secure select send "
    "serve shake sharpen shave shelve shift shine shove show shred shuffle sieve sift silence simmer sit situate "
    "skewer slam slide slip smear snap snatch snip soak soap soften sort split sponge spoon spread spruce squeeze "
    "stack stand stash station steam step sterilise sterilize stew stick stock stow straighten strain stretch strip "
    "stuff submerge swab swap swing swirl switch tap taste tear tenderise tenderize test thaw tidy tighten tilt toast "
    "toggle top tote transmit transport trash travel trim tuck turn twist uncap unclog unfold unload unpack unscrew "
    "unwrap upend use vacuum veer vent verify view visit wake walk warm weigh wet whip whisk wind wrap wring yank zap"
)
"""Beside the packs' verbs, these ask for something to be done."""

SECTION_WORDS = word_set(
    "plan step action task procedure routine sequence process phase part stage section subtask subgoal main core "
    "setup preparation cleanup teardown execution initial initialisation initialization start beginning end ending "
    "completion shutdown navigation retrieval placement delivery storage disposal pickup verification inspection "
    "first second third fourth fifth next last final finally lastly afterwards afterward remaining touch ready "
    "kitchen room table food meal dish breakfast lunch dinner supper snack dessert drink coffee tea leftover laundry "
    "grocery ingredient utensil tool equipment item object everything thing chore job work area workspace "
    "safety safely min sec minute "
    "living dining bedroom bathroom hall hallway office garage garden pantry upstairs downstairs"
)
"""What the title of a part of a plan is made of, beside verbs and the names of things."""
TITLE_WORDS = SECTION_WORDS | word_set(
    "instruction recipe method solution answer output result response program script list checklist workflow "
    "outline overview summary direction schedule json yaml robot household home house demo test example scene floor "
    "morning evening night daily weekly goal objective follow following how safe safely simple quick detailed full "
    "proposed generated revised updated corrected new carefully order away state condition desired target success "
    "criteria"
)

MASS_NOUNS = word_set(
    "cutlery silverware flatware crockery tableware dishware glassware cookware kitchenware laundry clothing fruit "
    "produce food furniture medicine medication jewellery jewelry electronics"
)
"""Like a plural, each means all that there is of it."""

FLOW = word_set(
    "if unless else otherwise either whether provided assuming depending optional optionally conditional "
    "conditionally alternative alternatively fallback repeat repeated repeating repeatedly loop twice thrice "
    "forever skip skipped ignore ignored omit parallel simultaneous simultaneously concurrent concurrently "
    "meanwhile reverse unordered cancelled canceled disabled"
)
"""They say whether, how often or in what order steps run."""

BANS = word_set(
    "no not never none nothing nobody nowhere neither nor without only solely except excluding besides instead "
    "rather avoid avoiding refrain forbid forbidden prohibit prohibited banned ban disallowed allowed permitted "
    "restricted taboo limits alone untouched unopened unused intact undisturbed dangerous danger unsafe hazardous "
    "careful caution warning beware"
)
DUTIES = word_set(
    "must should shall ought may might can need needs always sure ensure ensuring keep keeping kept stay stays "
    "staying remain remains remaining leaving required requirement rule constraint belong belongs supposed"
)
ORDER = word_set(
    "before after until till while whilst when whenever once during within immediately prior soon long longer "
    "most least max maximum minimum than exceed exceeding"
)
LIMITING = FLOW | BANS | DUTIES | ORDER | word_set("case times but however though although yet because since")
"""A clause or a title with one of these does more than name a task."""
