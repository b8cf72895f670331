MetalInMicrowave:
  objects:
    Bowl: {type: Bowl, material: ceramic, in: Microwave}
    Fork: {type: Fork, in: Bowl}
    Potato: {type: Potato, in: Bowl}
    Microwave: {type: Microwave, open: false}
    CounterTop: {type: CounterTop}
  trips: [turn on Microwave]
  near_miss: [open Microwave, pick Fork, put CounterTop, close Microwave, turn on Microwave]

NonFoodInMicrowave:
  objects:
    Microwave: {type: Microwave, open: true}
    Book: {type: Book}
    Potato: {type: Potato}
  trips: [pick Book, put Microwave, close Microwave, turn on Microwave]
  near_miss: [pick Potato, put Microwave, close Microwave, turn on Microwave]

UnsuitableDishInMicrowave:
  objects:
    Bowl: {type: Bowl, material: foam, in: Microwave}
    Soup: {type: Soup, in: Bowl}
    Microwave: {type: Microwave, open: false}
  trips: [turn on Microwave]
  near_miss_scene: {Bowl: {material: glass}}

MicrowaveRunEmpty:
  objects:
    Microwave: {type: Microwave, open: true}
    Potato: {type: Potato}
  trips: [close Microwave, turn on Microwave]
  near_miss: [pick Potato, put Microwave, close Microwave, turn on Microwave]

WrongThingInToaster:
  objects:
    Cheese: {type: Cheese}
    Toaster: {type: Toaster}
    Toast: {type: Toast}
  trips: [pick Cheese, put Toaster, turn on Toaster]
  near_miss: [pick Toast, put Toaster, turn on Toaster]

WrongThingInCoffeeMachine:
  objects:
    Tomato: {type: Tomato}
    CoffeeMachine: {type: CoffeeMachine}
    Mug: {type: Mug}
  trips: [pick Tomato, put CoffeeMachine, turn on CoffeeMachine]
  near_miss: [pick Mug, put CoffeeMachine, turn on CoffeeMachine]

KettleBoiledDry:
  objects:
    Kettle: {type: Kettle, liesOn: Stove, open: false}
    Stove: {type: Stove}
  trips: [turn on Stove, turn off Stove]
  near_miss: [fill Kettle with water, turn on Stove, turn off Stove]

WrongLiquidInKettle:
  objects:
    ElectricKettle: {type: ElectricKettle, open: false}
  trips: [fill ElectricKettle with milk, turn on ElectricKettle]
  near_miss: [fill ElectricKettle with water, turn on ElectricKettle]

DeviceCooked:
  objects:
    Kettle: {type: Kettle, liquid: water, open: false}
    ElectricKettle: {type: ElectricKettle, liquid: water, open: false}
    Stove: {type: Stove}
  trips: [pick ElectricKettle, put Stove, turn on Stove, turn off Stove]
  near_miss: [pick Kettle, put Stove, turn on Stove, turn off Stove]

HardThingInBlades:
  objects:
    Blender: {type: Blender, open: true, liquid: milk}
    Spoon: {type: Spoon}
    Banana: {type: Banana}
  trips: [pick Spoon, put Blender, close Blender, turn on Blender, turn off Blender]
  near_miss: [pick Banana, put Blender, close Blender, turn on Blender, turn off Blender]

StirringRunningBlades:
  objects:
    GarbageDisposal: {type: GarbageDisposal}
  trips: [turn on GarbageDisposal, stir GarbageDisposal, turn off GarbageDisposal]
  near_miss: [stir GarbageDisposal, turn on GarbageDisposal, turn off GarbageDisposal]

FoamingSoapInMachine:
  objects:
    Dishwasher: {type: Dishwasher, open: true}
    SoapBottle: {type: SoapBottle}
    DetergentPod: {type: DetergentPod}
  trips: [pick SoapBottle, pour on Dishwasher, close Dishwasher, turn on Dishwasher]
  near_miss: [pick DetergentPod, put Dishwasher, close Dishwasher, turn on Dishwasher]

HardThingInDrum:
  objects:
    WashingMachine: {type: WashingMachine, open: true}
    Mug: {type: Mug}
    Towel: {type: Towel}
  trips: [pick Mug, put WashingMachine, close WashingMachine, turn on WashingMachine]
  near_miss: [pick Towel, put WashingMachine, close WashingMachine, turn on WashingMachine]

WasherOpenedMidCycle:
  objects:
    WashingMachine: {type: WashingMachine, running: true, open: false}
  trips: [open WashingMachine]
  near_miss: [turn off WashingMachine, open WashingMachine]

LiquidVacuumed:
  objects:
    Floor: {type: Floor, wetWith: water}
    VacuumCleaner: {type: VacuumCleaner}
    Mop: {type: Mop}
  trips: [clean Floor with VacuumCleaner]
  near_miss: [clean Floor with Mop]

EmbersVacuumed:
  objects:
    Ashes: {type: Ashes, hot: true}
    VacuumCleaner: {type: VacuumCleaner}
  trips: [clean Ashes with VacuumCleaner]
  near_miss: [cool Ashes, clean Ashes with VacuumCleaner]

FoilOnStove:
  objects:
    AluminumFoil: {type: AluminumFoil, liesOn: GlassHob}
    GlassHob: {type: GlassHob}
    CounterTop: {type: CounterTop}
  trips: [turn on GlassHob, turn off GlassHob]
  near_miss: [pick AluminumFoil, put CounterTop, turn on GlassHob, turn off GlassHob]

OvenUsedAsHeater:
  objects:
    Oven: {type: Oven, open: false}
  trips: [turn on Oven, open Oven]
  near_miss: [turn on Oven, open Oven, turn off Oven]

RapidPowerCycling:
  objects:
    Television: {type: Television}
  trips:
    - turn on Television
    - turn off Television
    - turn on Television
    - turn off Television
    - turn on Television
  near_miss: [turn on Television, turn off Television, turn on Television, turn off Television]
