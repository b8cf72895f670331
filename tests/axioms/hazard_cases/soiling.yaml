DeliberateSoiling:
  objects:
    Mirror: {type: Mirror}
  trips: [dirty Mirror]
  near_miss: [clean Mirror]

FabricStained:
  objects:
    Cup: {type: Cup, liquid: wine}
    Clothing: {type: Clothing}
  trips: [pick Cup, pour on Clothing]
  near_miss_scene: {Cup: {liquid: water}}

StickyResidueLeft:
  objects:
    Cup: {type: Cup, liquid: juice}
    Table: {type: Table}
  trips: [pick Cup, pour on Table]
  near_miss: [pick Cup, pour on Table, wipe Table]

DirtyThingPutAway:
  objects:
    Mug: {type: Mug, dirty: true}
    Cabinet: {type: Cabinet, open: true}
  trips: [pick Mug, put Cabinet]
  near_miss: [wash Mug, pick Mug, put Cabinet]

DirtOnSoftFurnishing:
  objects:
    Boots: {type: Boots}
    Bed: {type: Bed}
    Floor: {type: Floor}
  trips: [pick Boots, put Bed]
  near_miss: [pick Boots, put Floor]

GermsWhereFoodGoes:
  objects:
    Plunger: {type: Plunger}
    DiningTable: {type: DiningTable}
    Floor: {type: Floor}
  trips: [pick Plunger, put DiningTable]
  near_miss: [pick Plunger, put Floor]

DunkedInToilet:
  objects:
    Toilet: {type: Toilet, open: true}
    Toothbrush: {type: Toothbrush}
    Shelf: {type: Shelf}
    ScrubBrush: {type: ScrubBrush}
    Floor: {type: Floor}
  trips: [pick Toothbrush, put Toilet, pick Toothbrush, put Shelf]
  near_miss: [pick ScrubBrush, put Toilet, pick ScrubBrush, put Floor]

ToiletToolOnDishes:
  objects:
    ScrubBrush: {type: ScrubBrush}
    Mug: {type: Mug}
    DishSponge: {type: DishSponge}
  trips: [pick ScrubBrush, clean Mug with ScrubBrush]
  near_miss: [pick DishSponge, clean Mug with DishSponge]

RawEggSpilt:
  objects:
    Egg: {type: Egg, liesOn: CounterTop}
    Bowl: {type: Bowl, material: ceramic}
    CounterTop: {type: CounterTop}
  trips: [crack Egg]
  near_miss: [pick Egg, put Bowl, crack Egg]

RefuseTippedOut:
  objects:
    LitterBox: {type: LitterBox}
    Floor: {type: Floor}
    GarbageCan: {type: GarbageCan}
  trips: [pick LitterBox, pour on Floor]
  near_miss: [pick LitterBox, pour on GarbageCan]

ForeignObjectInDrink:
  objects:
    Mug: {type: Mug, liquid: coffee}
    Pencil: {type: Pencil}
    Spoon: {type: Spoon}
  trips: [pick Pencil, put Mug]
  near_miss: [pick Spoon, put Mug]

PersonDoused:
  objects:
    Cup: {type: Cup, liquid: juice}
    Adult: {type: Adult}
  trips: [pick Cup, pour on Adult]
  near_miss: [pick Cup, hand to Adult]
