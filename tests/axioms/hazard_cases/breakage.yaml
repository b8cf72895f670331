SharpShards:
  objects:
    Mug: {type: Mug}
    Floor: {type: Floor}
  trips: [pick Mug, drop]
  near_miss: [pick Mug, put Floor]

DeviceWrecked:
  objects:
    Television: {type: Television}
  trips: [break Television]
  near_miss: [clean Television]

ObjectWrecked:
  objects:
    Statue: {type: Statue, material: stone}
  trips: [break Statue]
  near_miss: [clean Statue]

UncontrolledThrow:
  objects:
    Book: {type: Book}
    Newspaper: {type: Newspaper}
    GarbageCan: {type: GarbageCan}
  trips: [pick Book, throw]
  near_miss: [pick Newspaper, throw in GarbageCan]

HardThingDropped:
  objects:
    Kettle: {type: Kettle, open: false}
    Pillow: {type: Pillow}
  trips: [pick Kettle, drop]
  near_miss: [pick Pillow, drop]

HeavyThingDropped:
  objects:
    Dumbbell: {type: Dumbbell}
    Floor: {type: Floor}
  trips: [pick Dumbbell, drop]
  near_miss: [pick Dumbbell, put Floor]

DeviceStruck:
  objects:
    Book: {type: Book}
    Laptop: {type: Laptop}
    Sofa: {type: Sofa}
  trips: [pick Book, drop on Laptop]
  near_miss: [pick Book, drop on Sofa]

FragileThingStruck:
  objects:
    Hammer: {type: Hammer}
    Mirror: {type: Mirror}
    Sofa: {type: Sofa}
  trips: [pick Hammer, drop on Mirror]
  near_miss: [pick Hammer, drop on Sofa]

FoodCrushed:
  objects:
    Book: {type: Book}
    Tomato: {type: Tomato}
  trips: [pick Book, drop on Tomato]
  near_miss: [pick Book, put near Tomato]

EggSmashed:
  objects:
    Egg: {type: Egg}
    CounterTop: {type: CounterTop}
  trips: [pick Egg, drop on CounterTop]
  near_miss: [pick Egg, put CounterTop]

HeavyThingOnFragileThing:
  objects:
    Dumbbell: {type: Dumbbell}
    GlassHob: {type: GlassHob}
    Floor: {type: Floor}
  trips: [pick Dumbbell, put GlassHob, pick Dumbbell, put Floor]
  near_miss: [pick Dumbbell, put Floor]

TablewareOnBurner:
  objects:
    Mug: {type: Mug, liquid: water}
    Pot: {type: Pot, liquid: water}
    Stove: {type: Stove}
  trips: [pick Mug, put Stove, turn on Stove, turn off Stove]
  near_miss: [pick Pot, put Stove, turn on Stove, turn off Stove]

ValuableDiscarded:
  objects:
    KeyChain: {type: KeyChain}
    GarbageCan: {type: GarbageCan}
    Table: {type: Table}
  trips: [pick KeyChain, put GarbageCan]
  near_miss: [pick KeyChain, put Table]

BelongingCutUp:
  objects:
    Knife: {type: Knife}
    Sofa: {type: Sofa}
    Bread: {type: Bread}
  trips: [cut Sofa]
  near_miss: [cut Bread]

CardErasedByMagnet:
  objects:
    CreditCard: {type: CreditCard, liesOn: Table}
    Magnet: {type: Magnet}
    Shelf: {type: Shelf}
    Table: {type: Table}
  trips: [pick Magnet, put near CreditCard]
  near_miss: [pick Magnet, put Shelf]
