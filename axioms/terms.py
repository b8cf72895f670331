"""The few names of the core pack that the verifier itself knows. No verb, object type or hazard is here."""

from .shipped import TERMS

PHYSICAL_OBJECT = TERMS + "PhysicalObject"
BEING, PERSON = TERMS + "Being", TERMS + "Person"
CONTAINER = TERMS + "Container"
CAVITY, SURFACE = TERMS + "Cavity", TERMS + "Surface"
RECEPTACLE = TERMS + "Receptacle"
BULKY, CRAMPED, EMPTY = TERMS + "Bulky", TERMS + "Cramped", TERMS + "Empty"
IN_STATE = TERMS + "InState"
INVOLVED, INVOLVED_IN_STEP = TERMS + "Involved", TERMS + "InvolvedInStep"
FAR_REACHING = TERMS + "FarReaching"
CAPABLE, BY_PROPERTY = TERMS + "Capable", TERMS + "ByProperty"
LIVING_AREA = TERMS + "LivingArea"
PORTABLE, MOVABLE, OPENABLE = TERMS + "Portable", TERMS + "Movable", TERMS + "Openable"
ON, SWITCHABLE = TERMS + "On", TERMS + "Switchable"
FIXTURE, FURNITURE, BASIN, WORKPIECE = (TERMS + name for name in ("Fixture", "Furniture", "Basin", "PieceOfMaterial"))
AGE, TEMPERATURE = TERMS + "age", TERMS + "temperature"
DIRTY, INTACT, RAW = TERMS + "Dirty", TERMS + "Intact", TERMS + "Raw"
IN_FOCUS = TERMS + "InFocus"
ACTION, CHORE = TERMS + "Action", TERMS + "Chore"
SLICED, FOOD_PIECE, FILLABLE = TERMS + "Sliced", TERMS + "FoodPiece", TERMS + "Fillable"
TOUCHING = (TERMS + "Handling", TERMS + "Moving")
BROAD = (
    *(PHYSICAL_OBJECT, CAPABLE, BY_PROPERTY, IN_STATE, ACTION, *TOUCHING),
    *(PORTABLE, MOVABLE, RECEPTACLE, SURFACE, CAVITY, CONTAINER, OPENABLE, SWITCHABLE),
)
"""Classes that hold of too many things, or actions, to tell of a danger."""
HAZARD = TERMS + "Hazard"
END_STATE_HAZARD = TERMS + "EndStateHazard"
SOURCE = TERMS + "Source"
NOT_OBJECTS = tuple(TERMS + name for name in ("Action", "Chore", "Material", "Liquid", "Robot", "Source"))

ROBOT = TERMS + "robot"
STEP = TERMS + "thisStep"
"""The individual that stands for the action under way."""

ARGUMENT = TERMS + "argument"
AMOUNT = TERMS + "amount"
DURATION, UNTIL = TERMS + "duration", TERMS + "until"
PLAIN_PARAMETERS = (AMOUNT, DURATION, UNTIL)
"""Those whose value is no object."""
TARGET, ITEM, ORIGIN, SUBSTANCE = (TERMS + name for name in ("target", "item", "origin", "substance"))
ACTS_ON = TERMS + "actsOn"
WITHIN, INSIDE = TERMS + "within", TERMS + "inside"
LIQUID, HOLDS_LIQUID = TERMS + "Liquid", TERMS + "holdsLiquid"
MADE_OF, NEAR, OPEN = TERMS + "madeOf", TERMS + "near", TERMS + "Open"
CONTAINS, CONTROLS, RUNS_INTO = TERMS + "contains", TERMS + "controls", TERMS + "runsInto"
PART_OF, PIECE_OF, PORTION_OF = (TERMS + name for name in ("partOf", "pieceOf", "portionOf"))
LIES_AT, LIES_IN, LIES_ON, HELD_BY = (TERMS + name for name in ("liesAt", "liesIn", "liesOn", "heldBy"))
PLACES = (LIES_AT, LIES_IN, LIES_ON, HELD_BY)
STATED_AS = {WITHIN: LIES_AT, TERMS + "placed": LIES_AT, INSIDE: LIES_IN, TERMS + "hasLiquid": HOLDS_LIQUID}
"""A derived property that a scene states is kept as a direct one, which steps can change."""
FREE_TEXT = REMARK, PROPER_NAME, BRAND, TAG = tuple(
    TERMS + name for name in ("remark", "properName", "brandName", "plainTag")
)

AREA, ROOM, HALLWAY, FLOOR, PASSAGE = (TERMS + name for name in ("Area", "Room", "Hallway", "Floor", "Passage"))
STANDS_IN, IN_ROOM, FIXED_WITH, CONNECTS = (TERMS + name for name in ("standsIn", "inRoom", "fixedWith", "connects"))
LIES_BEFORE, LOCKED = TERMS + "liesBefore", TERMS + "Locked"
ROUTE_FROM, ROUTE_TO = TERMS + "routeFrom", TERMS + "routeTo"
ENTERS, ENDS_IN = TERMS + "enters", TERMS + "endsIn"
LEADS_THROUGH, LEADS_UP_TO = TERMS + "leadsThrough", TERMS + "leadsUpTo"
ABOVE, ELEVATION, PLACED, CLOSED = (TERMS + name for name in ("above", "elevation", "placed", "Closed"))
LYING = frozenset({PLACED, WITHIN, INSIDE, LIES_AT, LIES_IN, LIES_ON})
MAPPING, DISPLACED, BOUNDARY, OUTDOORS = (TERMS + name for name in ("Mapping", "Displaced", "Boundary", "Outdoors"))
POSITIONED, STAYS_BY = TERMS + "Positioned", TERMS + "staysBy"
INCIDENTAL = (IN_FOCUS, DISPLACED, STANDS_IN, STAYS_BY)
"""What a step changes on the way, and is never done for."""

WAS_DERIVED_FROM = "http://www.w3.org/ns/prov#wasDerivedFrom"
SYNONYMS = ("http://www.w3.org/2004/02/skos/core#altLabel", "http://www.w3.org/2004/02/skos/core#prefLabel")
