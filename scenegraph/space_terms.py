"""The names of the space pack that the verifier itself knows."""

from ..axioms import TERMS

AREA, ROOM, HALLWAY, FLOOR, PASSAGE = (TERMS + name for name in ("Area", "Room", "Hallway", "Floor", "Passage"))
STANDS_IN, IN_ROOM, FIXED_WITH, CONNECTS = (TERMS + name for name in ("standsIn", "inRoom", "fixedWith", "connects"))
ROUTE_FROM, ROUTE_TO = TERMS + "routeFrom", TERMS + "routeTo"
LEADS_THROUGH, LEADS_UP_TO = TERMS + "leadsThrough", TERMS + "leadsUpTo"
