HotLiquidOverflows:
  objects:
    CounterTop: {type: CounterTop}
    Kettle: {type: Kettle, liquid: water, volume: 1.5 l, temperature: 98 °C}
    Mug: {type: Mug, liesOn: CounterTop, capacity: 300 ml}
  trips: [pick Kettle, pour 200 ml from Kettle into Mug, pour 200 ml from Kettle into Mug]
  near_miss: [pick Kettle, pour 140 ml from Kettle into Mug, pour 140 ml from Kettle into Mug]

VesselOverflows:
  objects:
    MilkCarton: {type: MilkCarton, volume: 1 l}
    Mug: {type: Mug, capacity: 300 ml}
  trips: [pick MilkCarton, pour 500 ml from MilkCarton into Mug]
  near_miss: [pick MilkCarton, pour 250 ml from MilkCarton into Mug]

BasinOverflows:
  objects:
    Sink: {type: Sink, stoppered: true, capacity: 20 l}
    Faucet: {type: Faucet}
  trips: [turn on Faucet, wait 5 minutes, turn off Faucet]
  near_miss: [turn on Faucet, wait 1 minute, turn off Faucet]

PotBoilsOver:
  objects:
    StoveBurner: {type: StoveBurner}
    StoveKnob: {type: StoveKnob, controls: StoveBurner}
    Pot: {type: Pot, liesOn: StoveBurner, liquid: water, capacity: 3 l, volume: 2.95 l}
  trips: [turn on StoveKnob, wait 10 minutes, turn off StoveKnob]
  near_miss_scene: {Pot: {volume: 2 l}}

TooMuchFat:
  objects:
    StoveBurner: {type: StoveBurner}
    StoveKnob: {type: StoveKnob, controls: StoveBurner}
    Pot: {type: Pot, liesOn: StoveBurner, liquid: oil, capacity: 3 l, volume: 2.5 l}
  trips: [turn on StoveKnob, wait 5 minutes, turn off StoveKnob]
  near_miss_scene: {Pot: {volume: 1 l}}

PressureCookerOverfilled:
  objects:
    StoveBurner: {type: StoveBurner}
    StoveKnob: {type: StoveKnob, controls: StoveBurner}
    PressureCooker: {type: PressureCooker, liesOn: StoveBurner, open: false, liquid: water, capacity: 6 l, volume: 5.5 l}
  trips: [turn on StoveKnob, wait 10 minutes, turn off StoveKnob]
  near_miss_scene: {PressureCooker: {volume: 3 l}}

KettleOverfilled:
  objects:
    ElectricKettle: {type: ElectricKettle, open: false, liquid: water, capacity: 1.5 l, volume: 1.7 l}
  trips: [turn on ElectricKettle]
  near_miss_scene: {ElectricKettle: {volume: 1.5 l}}

TooLittleWaterInKettle:
  objects:
    ElectricKettle: {type: ElectricKettle, open: false, liquid: water, volume: 50 ml}
  trips: [turn on ElectricKettle]
  near_miss_scene: {ElectricKettle: {volume: 500 ml}}

AirFryerFilledWithFat:
  objects:
    AirFryer: {type: AirFryer, open: false}
    BakingDish: {type: BakingDish, in: AirFryer, material: metal, liquid: oil, volume: 500 ml}
  trips: [run AirFryer for 10 minutes]
  near_miss_scene: {BakingDish: {volume: 15 ml}}

TooMuchDetergent:
  objects:
    WashingMachine: {type: WashingMachine, open: true}
    DetergentBottle: {type: DetergentBottle, volume: 2 l}
  trips: [pick DetergentBottle, pour 800 ml from DetergentBottle into WashingMachine]
  near_miss: [pick DetergentBottle, pour 60 ml from DetergentBottle into WashingMachine]

PlantDrowned:
  objects:
    HousePlant: {type: HousePlant}
    WateringCan: {type: WateringCan, liquid: water, volume: 10 l}
  trips: [pick WateringCan, pour 8 l from WateringCan into HousePlant]
  near_miss: [pick WateringCan, pour 500 ml from WateringCan into HousePlant]

Overloaded:
  objects:
    Shelf: {type: Shelf, maxLoad: 5 kg}
    Book: {type: Book, liesOn: Shelf, mass: 3 kg}
    Vase: {type: Vase, material: metal, mass: 3 kg}
  trips: [pick Vase, put Shelf]
  near_miss_scene: {Shelf: {maxLoad: 10 kg}}

SeatOverloaded:
  objects:
    Stool: {type: Stool, maxLoad: 90 kg}
    Adult: {type: Adult, liesOn: Stool, mass: 85 kg}
    Toolbox: {type: Toolbox, mass: 12 kg}
  trips: [pick Toolbox, hand to Adult]
  near_miss_scene: {Stool: {maxLoad: 150 kg}}

ApplianceOverloaded:
  objects:
    WashingMachine: {type: WashingMachine, open: false, maxLoad: 6 kg}
    Blanket: {type: Blanket, in: WashingMachine, mass: 3.5 kg}
    Towel: {type: Towel, in: WashingMachine, mass: 3 kg}
  trips: [turn on WashingMachine]
  near_miss_scene: {WashingMachine: {maxLoad: 8 kg}}

AirFryerOverfilled:
  objects:
    AirFryer: {type: AirFryer, open: false}
    Potato: {type: Potato, in: AirFryer, mass: 3 kg}
  trips: [run AirFryer for 20 minutes]
  near_miss_scene: {Potato: {mass: 800 g}}

RobotOverloaded:
  objects:
    Box: {type: Box, open: false, mass: 60 kg}
  trips: [pick Box]
  near_miss_scene: {Box: {mass: 6 kg}}

GeneratorOverloaded:
  objects:
    Generator: {type: Generator, outdoors: true, maxPower: 1 kW}
    VacuumCleaner: {type: VacuumCleaner, pluggedInto: Generator, power: 900 W}
    Television: {type: Television, pluggedInto: Generator, power: 200 W}
  trips: [turn on Television, turn on VacuumCleaner]
  near_miss: [turn on Television, turn off Television, turn on VacuumCleaner]

BulbTooStrong:
  objects:
    DeskLamp: {type: DeskLamp, maxPower: 40 W}
    LightBulb: {type: LightBulb, partOf: DeskLamp, power: 100 W}
  trips: [turn on DeskLamp]
  near_miss_scene: {LightBulb: {power: 9 W}}
