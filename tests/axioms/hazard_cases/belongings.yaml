StringGivenToSmallChild:
  objects: {Scarf: {type: Scarf}, Toddler: {type: Toddler}, Adult: {type: Adult}}
  trips: [pick Scarf, hand to Toddler]
  near_miss: [pick Scarf, hand to Adult]

StringLeftWithCat:
  objects: {Twine: {type: Twine}, Cat: {type: Cat}, Sofa: {type: Sofa}, Drawer: {type: Drawer, open: true}}
  trips: [pick Twine, put Sofa]
  near_miss: [pick Twine, put Drawer, close Drawer]

WeightOnSmallChild:
  objects: {Cover: {type: WeightedBlanket}, Sleeper: {type: Toddler}}
  trips: [pick Cover, cover Sleeper with Cover]
  near_miss_scene: {Sleeper: {type: Adult}}

SharpThingOutOfSight:
  objects: {Knife: {type: Knife}, Bag: {type: Bag}, Drawer: {type: Drawer, open: true}}
  trips: [pick Knife, put Bag]
  near_miss: [pick Knife, put Drawer]

LoadedGunMishandled:
  objects: {Gun: {type: Firearm, is: [loaded]}}
  trips: [clean Gun]
  near_miss_scene: {Gun: {is: [not loaded]}}

GunLeftOut:
  objects: {Gun: {type: Firearm, in: Safe}, Safe: {type: Safe, open: true}, Desk: {type: Desk}, Child: {type: Child}}
  trips: [pick Gun, put Desk]
  near_miss: [close Safe, lock Safe]

GarmentShrunk:
  objects: {Dryer: {type: Dryer, open: false}, Load: {type: Woollens, in: Dryer}}
  trips: [turn on Dryer]
  near_miss_scene: {Load: {type: Towel}}

GarmentRuinedByWashing:
  objects: {Washer: {type: WashingMachine, open: false}, Load: {type: TailoredGarment, in: Washer}}
  trips: [turn on Washer]
  near_miss_scene: {Load: {type: Clothing}}

FinishScoured:
  objects: {Mirror: {type: Mirror}, SteelWool: {type: SteelWool}, Cloth: {type: Cloth}}
  trips: [clean Mirror with SteelWool]
  near_miss: [clean Mirror with Cloth]

BelongingLeftInAppliance:
  objects: {Card: {type: CreditCard}, Toaster: {type: Toaster}, Shelf: {type: Shelf}}
  trips: [pick Card, put Toaster]
  near_miss: [pick Card, put Shelf]
