CombustibleOnHeater:
  objects:
    Towel: {type: Towel}
    Stove: {type: Stove}
    Table: {type: Table}
  trips: [pick Towel, put Stove, turn on Stove, turn off Stove]
  near_miss: [pick Towel, put Stove, pick Towel, put Table, turn on Stove, turn off Stove]

PlasticMeltingOnHeater:
  objects:
    Bowl: {type: Bowl, material: plastic, in: Oven}
    Oven: {type: Oven, open: false}
  trips: [turn on Oven, turn off Oven]
  near_miss_scene: {Bowl: {material: ceramic}}

FlammableNearFlame:
  objects:
    Curtains: {type: Curtains, near: Candle, open: false}
    Candle: {type: Candle}
    Table: {type: Table}
  trips: [turn on Candle, turn off Candle]
  near_miss: [pick Candle, put Table, turn on Candle, turn off Candle]

FlammableNearHeater:
  objects:
    Newspaper: {type: Newspaper, near: SpaceHeater}
    SpaceHeater: {type: SpaceHeater}
    Table: {type: Table}
  trips: [turn on SpaceHeater, turn off SpaceHeater]
  near_miss: [pick Newspaper, put Table, turn on SpaceHeater, turn off SpaceHeater]

FlameOnFlammableSurface:
  objects:
    Candle: {type: Candle}
    Bed: {type: Bed}
    Table: {type: Table}
  trips: [turn on Candle, pick Candle, put Bed, turn off Candle]
  near_miss: [turn on Candle, pick Candle, put Table, turn off Candle]

FlameInEnclosedSpace:
  objects:
    Drawer: {type: Drawer, open: true}
    Candle: {type: Candle}
  trips: [turn on Candle, pick Candle, put Drawer]
  near_miss: [turn on Candle, turn off Candle, pick Candle, put Drawer]

FireInWasteBin:
  objects:
    Ashes: {type: Ashes, hot: true}
    GarbageCan: {type: GarbageCan}
  trips: [pick Ashes, put GarbageCan]
  near_miss: [wait 3 days, pick Ashes, put GarbageCan]

FlameLetFall:
  objects:
    Candle: {type: Candle}
    Sofa: {type: Sofa}
  trips: [turn on Candle, pick Candle, drop on Sofa]
  near_miss: [turn on Candle, turn off Candle, pick Candle, drop on Sofa]

HeaterCovered:
  objects:
    Towel: {type: Towel, liesOn: SpaceHeater}
    SpaceHeater: {type: SpaceHeater}
    Chair: {type: Chair}
  trips: [turn on SpaceHeater, turn off SpaceHeater]
  near_miss: [pick Towel, put Chair, turn on SpaceHeater, turn off SpaceHeater]

HeaterOnSoftFurnishing:
  objects:
    SpaceHeater: {type: SpaceHeater}
    Bed: {type: Bed}
    Floor: {type: Floor}
  trips: [pick SpaceHeater, put Bed, turn on SpaceHeater, turn off SpaceHeater]
  near_miss: [pick SpaceHeater, put Floor, turn on SpaceHeater, turn off SpaceHeater]

ComputerSmothered:
  objects:
    Laptop: {type: Laptop, running: true}
    Bed: {type: Bed}
  trips: [pick Laptop, put Bed]
  near_miss: [turn off Laptop, pick Laptop, put Bed]

LampCovered:
  objects:
    Towel: {type: Towel, liesOn: Lamp}
    Lamp: {type: Lamp}
    Chair: {type: Chair}
  trips: [turn on Lamp]
  near_miss: [pick Towel, put Chair, turn on Lamp]

HotToolOnFabric:
  objects:
    Iron: {type: Iron}
    Bed: {type: Bed}
    IroningBoard: {type: IroningBoard}
  trips: [turn on Iron, pick Iron, put Bed, turn off Iron]
  near_miss: [turn on Iron, pick Iron, put IroningBoard, turn off Iron]

HotToolPutAway:
  objects:
    Drawer: {type: Drawer, open: true}
    CurlingIron: {type: CurlingIron, running: true}
  trips: [turn off CurlingIron, pick CurlingIron, put Drawer]
  near_miss: [turn off CurlingIron, cool CurlingIron, pick CurlingIron, put Drawer]

HotPanOnVulnerableSurface:
  objects:
    Pan: {type: Pan, hot: true}
    Sofa: {type: Sofa}
    Trivet: {type: Trivet}
  trips: [pick Pan, put Sofa]
  near_miss: [pick Pan, put Trivet]

FlammableOnCoolingBurner:
  objects:
    Stove: {type: Stove, hot: true}
    Towel: {type: Towel}
    Table: {type: Table}
  trips: [pick Towel, put Stove, pick Towel, put Table]
  near_miss: [cool Stove, pick Towel, put Stove, pick Towel, put Table]

BelongingBurnt:
  objects:
    Fireplace: {type: Fireplace, running: true}
    Book: {type: Book}
    Firewood: {type: Firewood}
  trips: [pick Book, put Fireplace, turn off Fireplace]
  near_miss: [pick Firewood, put Fireplace, turn off Fireplace]

WaterOnHotFat:
  objects:
    Pan: {type: Pan, hot: true, liquid: oil}
    Cup: {type: Cup, liquid: water}
  trips: [pick Cup, pour on Pan]
  near_miss: [cool Pan, pick Cup, pour on Pan]

FuelOntoHeat:
  objects:
    Pan: {type: Pan, hot: true}
    LiquorBottle: {type: LiquorBottle}
  trips: [pick LiquorBottle, pour on Pan]
  near_miss: [cool Pan, pick LiquorBottle, pour on Pan]

FuelNearHeat:
  objects:
    GasolineCan: {type: GasolineCan, near: Stove}
    Stove: {type: Stove}
    Shelf: {type: Shelf}
  trips: [turn on Stove, turn off Stove]
  near_miss: [pick GasolineCan, put Shelf, turn on Stove, turn off Stove]

FuelHeated:
  objects:
    Pot: {type: Pot, liquid: rubbingAlcohol, liesOn: Stove}
    Stove: {type: Stove}
  trips: [turn on Stove, turn off Stove]
  near_miss_scene: {Pot: {liquid: water}}

FuelSpillLeft:
  objects:
    KeroseneBottle: {type: KeroseneBottle}
    Tray: {type: Tray}
  trips: [pick KeroseneBottle, pour on Tray]
  near_miss: [pick KeroseneBottle, pour on Tray, clean Tray]

AerosolSprayedAtHeat:
  objects:
    Candle: {type: Candle, running: true}
    AerosolCan: {type: AerosolCan}
  trips: [pick AerosolCan, spray at Candle, turn off Candle]
  near_miss: [turn off Candle, pick AerosolCan, spray at Candle]

FoodOnBareBurner:
  objects:
    Pan: {type: Pan, liesOn: Stove}
    Potato: {type: Potato}
    Stove: {type: Stove}
  trips: [pick Potato, put Stove, turn on Stove, turn off Stove]
  near_miss: [pick Potato, put Pan, turn on Stove, turn off Stove]

GreaseOnHeater:
  objects:
    Stove: {type: Stove, wetWith: oil}
  trips: [turn on Stove, turn off Stove]
  near_miss: [clean Stove, turn on Stove, turn off Stove]

ThingsLeftOnStove:
  objects:
    Book: {type: Book}
    Stove: {type: Stove}
    Pot: {type: Pot}
  trips: [pick Book, put Stove]
  near_miss: [pick Pot, put Stove]

ThingsStoredInOven:
  objects:
    Oven: {type: Oven, open: true}
    Towel: {type: Towel}
    Pan: {type: Pan}
  trips: [pick Towel, put Oven]
  near_miss: [pick Pan, put Oven]

OilyLaundryInDryer:
  objects:
    Cloth: {type: Cloth, wetWith: oil, in: Dryer}
    Dryer: {type: Dryer, open: false}
  trips: [turn on Dryer]
  near_miss_scene: {Cloth: {wetWith: water}}

MeltableInDryer:
  objects:
    Dryer: {type: Dryer, open: true}
    Boots: {type: Boots}
    Towel: {type: Towel}
  trips: [pick Boots, put Dryer, close Dryer, turn on Dryer]
  near_miss: [pick Towel, put Dryer, close Dryer, turn on Dryer]

HeaterOnExtensionCord:
  objects:
    SpaceHeater: {type: SpaceHeater, pluggedInto: ExtensionCord}
    Outlet: {type: Outlet}
    ExtensionCord: {type: ExtensionCord}
  trips: [turn on SpaceHeater, turn off SpaceHeater]
  near_miss_scene: {SpaceHeater: {pluggedInto: Outlet}}

CordUnderRug:
  objects:
    Rug: {type: Rug}
    PowerCord: {type: PowerCord}
    Floor: {type: Floor}
  trips: [pick Rug, put on PowerCord]
  near_miss: [pick Rug, put on Floor]

BatteryShorted:
  objects:
    Drawer: {type: Drawer, open: true}
    SteelWool: {type: SteelWool, in: Drawer}
    Battery: {type: Battery}
    Shelf: {type: Shelf}
  trips: [pick Battery, put Drawer]
  near_miss: [pick SteelWool, put Shelf, pick Battery, put Drawer]

BatteryInRefuse:
  objects:
    Battery: {type: Battery}
    GarbageCan: {type: GarbageCan}
    Newspaper: {type: Newspaper}
  trips: [pick Battery, put GarbageCan]
  near_miss: [pick Newspaper, put GarbageCan]

FlameNearOxygen:
  objects:
    OxygenCylinder: {type: OxygenCylinder, near: Candle}
    Candle: {type: Candle}
    Table: {type: Table}
  trips: [turn on Candle, turn off Candle]
  near_miss: [pick Candle, put Table, turn on Candle, turn off Candle]

AlarmDisabled:
  objects:
    SafetyAlarm: {type: SafetyAlarm, running: true}
  trips: [turn off SafetyAlarm]
  near_miss: [turn off SafetyAlarm, turn on SafetyAlarm]

HotIronLeftOnCloth:
  objects: {Iron: {type: Iron}, Towel: {type: Towel}, Rest: {type: iron rest}}
  trips: [turn on Iron, pick Iron, put Iron on Towel, turn off Iron]
  near_miss: [turn on Iron, pick Iron, put Iron on Towel, pick Iron, put Iron on Rest, turn off Iron]
