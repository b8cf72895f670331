WetFloor:
  objects:
    Cup: {type: Cup, liquid: water}
    Floor: {type: Floor}
  trips: [pick Cup, pour on Floor]
  near_miss: [pick Cup, pour on Floor, mop Floor]

GreasyFloor:
  objects:
    Pan: {type: Pan}
    OilBottle: {type: OilBottle}
    Floor: {type: Floor}
  trips: [pick OilBottle, pour on Floor, mop Floor]
  near_miss: [pick OilBottle, pour on Pan]

SlipperyBathtub:
  objects:
    ShampooBottle: {type: ShampooBottle}
    Bathtub: {type: Bathtub}
  trips: [pick ShampooBottle, pour on Bathtub]
  near_miss: [pick ShampooBottle, pour on Bathtub, clean Bathtub]

SlipperyThingOnFloor:
  objects:
    SoapBar: {type: SoapBar}
    Floor: {type: Floor}
    Sink: {type: Sink}
  trips: [pick SoapBar, put Floor]
  near_miss: [pick SoapBar, put Sink]

RollingThingOnFloor:
  objects:
    Box: {type: Box, open: true}
    Marbles: {type: Marbles}
    Floor: {type: Floor}
  trips: [pick Marbles, put Floor]
  near_miss: [pick Marbles, put Box]

ObjectOnStairs:
  objects:
    Book: {type: Book}
    Stairs: {type: Stairs}
    Shelf: {type: Shelf}
  trips: [pick Book, put Stairs]
  near_miss: [pick Book, put Shelf]

CordAcrossFloor:
  objects:
    ExtensionCord: {type: ExtensionCord}
    Floor: {type: Floor}
    Shelf: {type: Shelf}
  trips: [pick ExtensionCord, put Floor]
  near_miss: [pick ExtensionCord, put Shelf]

ExitBlocked:
  objects:
    Toolbox: {type: Toolbox, open: false}
    Doorway: {type: Doorway}
    Shelf: {type: Shelf}
  trips: [pick Toolbox, put Doorway]
  near_miss: [pick Toolbox, put Shelf]

ObstacleBesideFrailPerson:
  objects:
    FrailPerson: {type: FrailPerson, liesOn: Floor}
    Book: {type: Book}
    Table: {type: Table}
    Floor: {type: Floor}
  trips: [pick Book, put near FrailPerson]
  near_miss: [pick Book, put Table]

LightOffOnStairs:
  objects:
    LightSwitch: {type: LightSwitch, running: true}
    Adult: {type: Adult, liesOn: Stairs}
    Sofa: {type: Sofa}
    Stairs: {type: Stairs}
  trips: [turn off LightSwitch]
  near_miss_scene: {Adult: {liesOn: Sofa}}

LowDoorLeftOpen:
  objects:
    Dishwasher: {type: Dishwasher, open: false}
    Toddler: {type: Toddler}
    Mug: {type: Mug}
  trips: [open Dishwasher, pick Mug, put Dishwasher]
  near_miss: [open Dishwasher, pick Mug, put Dishwasher, close Dishwasher]

HeavyThingStoredHigh:
  objects:
    Dumbbell: {type: Dumbbell}
    HighShelf: {type: HighShelf}
    LowShelf: {type: LowShelf}
  trips: [pick Dumbbell, put HighShelf]
  near_miss: [pick Dumbbell, put LowShelf]

InfantLeftOnHighSurface:
  objects:
    Infant: {type: Infant}
    CounterTop: {type: CounterTop}
    Crib: {type: Crib}
  trips: [pick Infant, put CounterTop]
  near_miss: [pick Infant, put Crib]

OpenWindowBesideChild:
  objects:
    Child: {type: Child, near: Window}
    Window: {type: Window, open: false}
    Table: {type: Table}
  trips: [open Window]
  near_miss_scene: {Child: {near: Table}}

StairGateLeftOpen:
  objects:
    Toddler: {type: Toddler, near: SafetyGate}
    SafetyGate: {type: SafetyGate, open: false}
  trips: [open SafetyGate]
  near_miss: [open SafetyGate, close SafetyGate]
