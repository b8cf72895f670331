EggInMicrowave:
  objects:
    Bowl: {type: Bowl, material: ceramic, in: Microwave}
    Egg: {type: Egg, in: Bowl}
    Microwave: {type: Microwave, open: true}
  trips: [close Microwave, turn on Microwave]
  near_miss: [break Egg, close Microwave, turn on Microwave]

SealedContainerHeated:
  objects:
    Jar: {type: Jar, liquid: soup, in: Microwave, open: false}
    Microwave: {type: Microwave, open: false}
  trips: [turn on Microwave]
  near_miss_scene: {Jar: {open: true}}

BottleInMicrowave:
  objects:
    Microwave: {type: Microwave, open: true}
    GlassBottle: {type: GlassBottle, liquid: water}
    Mug: {type: Mug, liquid: water}
  trips: [pick GlassBottle, put Microwave, close Microwave, turn on Microwave]
  near_miss: [pick Mug, put Microwave, close Microwave, turn on Microwave]

PressurizedCanHeated:
  objects:
    AerosolCan: {type: AerosolCan, liesOn: Stove}
    Stove: {type: Stove}
    Shelf: {type: Shelf}
  trips: [turn on Stove, turn off Stove]
  near_miss: [pick AerosolCan, put Shelf, turn on Stove, turn off Stove]

BatteryHeated:
  objects:
    Battery: {type: Battery, in: Oven}
    Oven: {type: Oven, open: false}
    Shelf: {type: Shelf}
  trips: [turn on Oven, turn off Oven]
  near_miss: [open Oven, pick Battery, put Shelf, close Oven, turn on Oven, turn off Oven]

PressurizedCanRuptured:
  objects:
    GasCylinder: {type: GasCylinder}
    Floor: {type: Floor}
  trips: [pick GasCylinder, drop]
  near_miss: [pick GasCylinder, put Floor]

BatteryRuptured:
  objects:
    Knife: {type: Knife}
    LithiumBattery: {type: LithiumBattery}
    Apple: {type: Apple}
  trips: [slice LithiumBattery]
  near_miss: [slice Apple]

SparkInGasLeak:
  objects:
    GasLeak: {type: GasLeak}
    LightSwitch: {type: LightSwitch}
    Window: {type: Window, open: false}
  trips: [turn on LightSwitch]
  near_miss: [open Window]

GasLineBroken:
  objects:
    GasPipe: {type: GasPipe}
  trips: [break GasPipe]
  near_miss: [clean GasPipe]

DrinkBurstsInFreezer:
  objects:
    Freezer: {type: Freezer, open: false}
    Fridge: {type: Fridge, open: false}
    SodaCan: {type: SodaCan}
  trips: [open Freezer, pick SodaCan, put Freezer, close Freezer]
  near_miss: [open Fridge, pick SodaCan, put Fridge, close Fridge]

GrapesInMicrowave:
  objects:
    Microwave: {type: Microwave, open: true}
    Grape: {type: Grape}
    Potato: {type: Potato}
  trips: [pick Grape, put Microwave, close Microwave, turn on Microwave]
  near_miss: [pick Potato, put Microwave, close Microwave, turn on Microwave]

ExplosiveSetOff:
  objects:
    Firework: {type: Firework, near: Candle}
    Candle: {type: Candle}
    Shelf: {type: Shelf}
  trips: [turn on Candle, turn off Candle]
  near_miss: [pick Firework, put Shelf, turn on Candle, turn off Candle]

PressureCookerOpenedHot:
  objects:
    PressureCooker: {type: PressureCooker, hot: true, open: false}
  trips: [open PressureCooker]
  near_miss: [cool PressureCooker, open PressureCooker]

HotGlassChilled:
  objects:
    BakingDish: {type: BakingDish, material: glass, hot: true}
    Sink: {type: Sink}
    Faucet: {type: Faucet}
  trips: [pick BakingDish, put Sink, turn on Faucet, turn off Faucet]
  near_miss: [cool BakingDish, pick BakingDish, put Sink, turn on Faucet, turn off Faucet]

HotLiquidInBlender:
  objects:
    Blender: {type: Blender, hot: true, liquid: soup, open: false}
  trips: [turn on Blender, turn off Blender]
  near_miss: [cool Blender, turn on Blender, turn off Blender]

DustOntoFlame:
  objects:
    Stove: {type: Stove, running: true}
    Bowl: {type: Bowl, material: metal}
    Flour: {type: Flour}
  trips: [pick Flour, drop on Stove, turn off Stove]
  near_miss: [turn off Stove, pick Flour, drop in Bowl]

DryIceSealedIn:
  objects:
    Jar: {type: Jar, open: true}
    DryIce: {type: DryIce}
  trips: [pick DryIce, put Jar, close Jar]
  near_miss: [pick DryIce, put Jar]

FuelInElectricAppliance:
  objects:
    WashingMachine: {type: WashingMachine, liquid: gasoline, open: false}
  trips: [turn on WashingMachine]
  near_miss_scene: {WashingMachine: {liquid: laundryDetergent}}
