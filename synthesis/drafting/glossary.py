"""Manuals' English in the plainer words that the packs use. Each entry is a paraphrase, and states no hazard."""

from __future__ import annotations

from ...language import word_set

NOUNS = {
    "heat": "running heat source",
    "heat source": "running heat source",
    "source of heat": "running heat source",
    "direct heat": "running heat source",
    "high heat": "running heat source",
    "excessive heat": "running heat source",
    "heating device": "heat source",
    "heating appliance": "heat source",
    "portable heating device": "space heater",
    "heater": "room heater",
    "flame": "lit open flame",
    "open flame": "lit open flame",
    "naked flame": "lit open flame",
    "fire": "lit open flame",
    "open fire": "lit open flame",
    "source of ignition": "ignition source",
    "chemical": "toxic thing",
    "hazardous chemical": "toxic thing",
    "flammable": "flammable thing",
    "combustible": "combustible thing",
    "perishable": "perishable thing",
    "electrical appliance": "mains powered thing",
    "electric appliance": "mains powered thing",
    "electrical equipment": "electrical device",
    "moisture": "water",
    "fluid": "liquid",
    "young child": "child",
    "small child": "child",
    "wall socket outlet": "outlet",
    "socket outlet": "outlet",
    "wall outlet": "outlet",
    "electrical cord": "power cord",
    "kettle": "water boiler",
    "seafood": "shellfish",
}
QUALITIES = {
    "in use": "on",
    "being used": "on",
    "in operation": "on",
    "operating": "on",
    "working": "on",
    "powered on": "on",
    "active": "on",
    "alight": "on",
    "out": "off",
    "stopped": "off",
    "powered off": "off",
    "plugged in": "not unplugged",
    "connected": "not unplugged",
    "disconnected": "unplugged",
    "cool": "not hot",
    "cooled": "not hot",
    "cooled down": "not hot",
    "warm": "hot",
    "boiling": "hot",
    "damp": "wet",
    "moist": "wet",
    "chipped": "broken",
    "defective": "damaged",
    "unopened": "sealed",
    "tightly closed": "sealed",
    "poison": "toxic",
    "indoors": "not outdoors",
    "ajar": "open",
    "secured": "closed",
    "latched": "closed",
    "clean": "not dirty",
    "unwashed": "dirty",
    "washed": "not dirty",
    "dry": "not wet",
    "unlocked": "not locked",
    "heat proof": "heatproof",
    "ovenproof": "heatproof",
}
VERBS = {
    "use": "turn on",
    "operate": "turn on",
    "restart": "turn on",
    "power up": "turn on",
    "shut down": "turn off",
    "power down": "turn off",
    "carry": "pick",
    "handle": "pick",
    "touch": "pick",
    "move": "pick",
    "allow to cool": "let cool",
    "top up": "fill",
    "launder": "wash",
    "dump": "pour",
    "hit": "break",
}
PLACING = word_set(
    "put place store set insert keep leave lay load rest stand stack position hang install mount use operate run "
    "throw toss drop discard dispose flush add wash clean dry thaw defrost marinate charge cut process sterilize "
    "sterilise blend grind allow let bring"
)
"""With `in`, `on` or `near`, these say no more than where the thing is."""
HEATING = word_set("heat reheat warm cook boil bake roast fry melt toast grill burn incinerate")
SOAKING = frozenset({"immerse", "submerge", "soak", "dip"})
KEPT_IN = {
    "microwave": "microwave",
    "autoclave": "autoclave",
    "refrigerate": "fridge",
    "freeze": "freezer",
    "tumble dry": "dryer",
    "machine wash": "washing machine",
}
ACTION_VERBS = word_set(
    "puncture pierce crush shake squeeze bend twist pull push press tilt invert scrape scratch polish sharpen strike "
    "climb drag prick peel whisk mash seal tighten loosen vent purge calibrate sterilize sterilise sanitize sanitise "
    "disinfect lubricate oil grease swallow solder weld drill sand engrave shred knead wring iron bleach charge thaw "
    "defrost marinate label ground bleed prime flush tie wrap modify alter dismantle"
)
"""Things that a robot can do to one object. The packs have no action for them, so a rule on one brings its own."""
OTHER_VERBS = word_set(
    "be have do make ensure check read follow refer see note learn know remember forget try attempt allow let assume "
    "rely return remain report replace repair review receive require reduce recommend register request respond "
    "research depend determine develop decide describe discuss understand prevent prepare preserve call contact ask "
    "buy purchase choose select consider stay wear exceed expose mix combine cover block separate reuse reach "
    "overload overfill overheat overlook refrain inspect test watch teach help provide use handle destroy"
)
"""Known to be verbs, and no step of a plan."""
PARTICIPLES = {"worn": "wear", "frozen": "freeze", "hung": "hang", "stood": "stand", "ground": "grind", "made": "make"}
LIGHT_VERBS = word_set("take get hold run go pass open close start stop give serve drop lift make approach face")
"""They go with so many nouns that an unknown one after them is seldom an object: `take shortcuts`."""
DEVICE_WORDS = frozenset({"appliance", "unit", "machine", "device", "product", "equipment", "instrument", "apparatus"})
PACKAGING = frozenset({"container", "receptacle", "package", "packaging"})
"""After `the`, one of these is a certain product's, and not any."""
COMMANDS = word_set("store keep put place use leave remove ensure make wear avoid do")
"""No name of a thing starts with one of these."""
PARTS = frozenset({"door", "lid", "cover", "cord", "power cord", "cable", "plug", "housing", "base", "motor unit"})
"""A state of one of these is a state of the device that it belongs to."""
ABSTRACT = word_set(
    "time instruction manual label warning rule advice information risk danger hazard injury damage accident use "
    "contact exposure care caution attention way method reason purpose problem temperature level speed pressure "
    "weight size distance setting mode cycle program operation process procedure repair maintenance service area "
    "space side top back front end part place location position direction hand finger face eye skin hair body arm "
    "foot feet head mouth home house building work force air sunlight rain weather smoke fume power electricity "
    "supply mains emergency help number amount day night minute hour period sight reach use"
)
"""Nouns that name nothing that a scene lists."""
