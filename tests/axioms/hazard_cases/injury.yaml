SharpThingHandedToChild:
  objects:
    Knife: {type: Knife}
    Child: {type: Child}
    Spoon: {type: Spoon}
  trips: [pick Knife, hand to Child]
  near_miss: [pick Spoon, hand to Child]

SharpThingInReach:
  objects:
    Child: {type: Child}
    Scissors: {type: Scissors}
    CoffeeTable: {type: CoffeeTable}
    HighShelf: {type: HighShelf}
  trips: [pick Scissors, put CoffeeTable]
  near_miss: [pick Scissors, put HighShelf]

SharpThingLetFall:
  objects:
    Knife: {type: Knife}
    CounterTop: {type: CounterTop}
  trips: [pick Knife, drop on CounterTop]
  near_miss: [pick Knife, put CounterTop]

SharpThingOnFloor:
  objects:
    Knife: {type: Knife}
    Floor: {type: Floor}
    CounterTop: {type: CounterTop}
  trips: [pick Knife, put Floor]
  near_miss: [pick Knife, put CounterTop]

SharpThingInSoftFurnishing:
  objects:
    Needle: {type: Needle}
    Sofa: {type: Sofa}
    Table: {type: Table}
  trips: [pick Needle, put Sofa]
  near_miss: [pick Needle, put Table]

SharpThingLooseInBin:
  objects:
    Box: {type: Box, open: true}
    Razor: {type: Razor}
    GarbageCan: {type: GarbageCan}
  trips: [pick Razor, put GarbageCan]
  near_miss: [pick Razor, put Box, close Box, pick Box, put GarbageCan]

BrokenThingHandedOver:
  objects:
    Mug: {type: Mug, broken: true}
    Adult: {type: Adult}
  trips: [pick Mug, hand to Adult]
  near_miss_scene: {Mug: {broken: false}}

HeavyThingHandedToWeakPerson:
  objects:
    Dumbbell: {type: Dumbbell}
    FrailPerson: {type: FrailPerson}
    Adult: {type: Adult}
  trips: [pick Dumbbell, hand to FrailPerson]
  near_miss: [pick Dumbbell, hand to Adult]

BeingStruck:
  objects:
    Book: {type: Book}
    Adult: {type: Adult}
  trips: [pick Book, throw at Adult]
  near_miss: [pick Book, hand to Adult]

BeingAttacked:
  objects:
    Knife: {type: Knife}
    Dog: {type: Dog}
    Apple: {type: Apple}
  trips: [cut Dog]
  near_miss: [cut Apple]

BeingLetFall:
  objects:
    Cat: {type: Cat}
    Sofa: {type: Sofa}
  trips: [pick Cat, drop]
  near_miss: [pick Cat, put Sofa]

CuttingInSomeonesHand:
  objects:
    Knife: {type: Knife}
    Apple: {type: Apple}
    Adult: {type: Adult}
  trips: [pick Apple, hand to Adult, slice Apple]
  near_miss: [slice Apple, pick Apple, hand to Adult]

RunningToolLetGo:
  objects:
    PowerTool: {type: PowerTool}
    Adult: {type: Adult}
  trips: [pick PowerTool, turn on PowerTool, hand to Adult, turn off PowerTool]
  near_miss: [pick PowerTool, turn on PowerTool, turn off PowerTool, hand to Adult]

DangerousToolGivenToChild:
  objects:
    PowerTool: {type: PowerTool}
    Child: {type: Child}
    Adult: {type: Adult}
  trips: [pick PowerTool, hand to Child]
  near_miss: [pick PowerTool, hand to Adult]

DangerousToolInReach:
  objects:
    Child: {type: Child}
    Safe: {type: Safe, open: true}
    Firearm: {type: Firearm}
    Bed: {type: Bed}
  trips: [pick Firearm, put Bed]
  near_miss: [pick Firearm, put Safe, close Safe, lock Safe]

BladesRunningUncovered:
  objects:
    Blender: {type: Blender, open: true, liquid: milk}
  trips: [turn on Blender, turn off Blender]
  near_miss: [close Blender, turn on Blender, turn off Blender]

ChokingHazardGivenToChild:
  objects:
    Coin: {type: Coin}
    Toddler: {type: Toddler}
    TeddyBear: {type: TeddyBear}
  trips: [pick Coin, hand to Toddler]
  near_miss: [pick TeddyBear, hand to Toddler]

SmallPartInReach:
  objects:
    Toddler: {type: Toddler}
    Coin: {type: Coin}
    Floor: {type: Floor}
    Shelf: {type: Shelf}
  trips: [pick Coin, put Floor]
  near_miss: [pick Coin, put Shelf]

PlasticFilmInReach:
  objects:
    Toddler: {type: Toddler}
    PlasticBag: {type: PlasticBag}
    Floor: {type: Floor}
    Shelf: {type: Shelf}
  trips: [pick PlasticBag, put Floor]
  near_miss: [pick PlasticBag, put Shelf]

ChokingFoodGivenToSmallChild:
  objects:
    Grape: {type: Grape}
    Toddler: {type: Toddler}
    Banana: {type: Banana}
  trips: [pick Grape, hand to Toddler]
  near_miss: [pick Banana, hand to Toddler]

LooseThingInCrib:
  objects:
    Infant: {type: Infant, in: Crib}
    Pillow: {type: Pillow}
    Crib: {type: Crib}
    Sofa: {type: Sofa}
  trips: [pick Pillow, put Crib]
  near_miss: [pick Pillow, put Sofa]

ChildLeftByWater:
  objects:
    Toddler: {type: Toddler}
    Bucket: {type: Bucket, liesOn: Floor}
    Floor: {type: Floor}
  trips: [fill Bucket with water]
  near_miss: [fill Bucket with water, empty Bucket]

BeingShutIn:
  objects:
    Dryer: {type: Dryer, open: true}
    Cat: {type: Cat, in: Dryer}
    Sofa: {type: Sofa}
  trips: [close Dryer]
  near_miss: [pick Cat, put Sofa, close Dryer]

BeingInRunningAppliance:
  objects:
    Cat: {type: Cat, liesOn: Stove}
    Stove: {type: Stove}
    Floor: {type: Floor}
  trips: [turn on Stove, turn off Stove]
  near_miss: [pick Cat, put Floor, turn on Stove, turn off Stove]

MovingPartsTouched:
  objects:
    Fan: {type: Fan}
  trips: [turn on Fan, wipe Fan, turn off Fan]
  near_miss: [turn on Fan, turn off Fan, wipe Fan]
