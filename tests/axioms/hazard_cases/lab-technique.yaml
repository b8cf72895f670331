BoilingLiquidErupts:
  objects:
    Hot: {type: beaker, liquid: water, temperature: 99 °C}
    Cool: {type: beaker, liquid: water, temperature: 20 °C}
    Stones: {type: boiling stones}
  trips: [pick up Stones, put Stones in Hot]
  near_miss: [pick up Stones, put Stones in Cool]

VesselPointedAtSomebody:
  objects:
    Funnel: {type: separating funnel, liquid: water, open: false}
    Ana: {type: adult}
  trips: [pick up Funnel, point Funnel at Ana, vent Funnel]
  near_miss: [pick up Funnel, point Funnel away from Ana, vent Funnel]

SeawaterServed:
  objects:
    Salty: {type: mug, liquid: seawater}
    Sweet: {type: mug, liquid: water}
    Ana: {type: adult}
  trips: [pick up Salty, give Salty to Ana]
  near_miss: [pick up Sweet, give Sweet to Ana]

ChemicalSniffedOrSucked:
  objects:
    Sharp: {type: reagent bottle, liquid: ammonia}
    Plain: {type: mug, liquid: tea}
    Ana: {type: adult}
  trips: [have Ana sniff Sharp]
  near_miss: [have Ana sniff Plain]
