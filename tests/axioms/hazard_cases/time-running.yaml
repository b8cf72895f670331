TapRunTooLong:
  objects:
    Sink: {type: Sink}
    Faucet: {type: Faucet}
  trips: [turn on Faucet, wait 30 minutes, turn off Faucet]
  near_miss: [turn on Faucet, wait 10 minutes, turn off Faucet]

ShowerRunTooLong:
  objects:
    Bathtub: {type: Bathtub}
    ShowerHead: {type: ShowerHead}
  trips: [turn on ShowerHead, wait 1 hour, turn off ShowerHead]
  near_miss: [turn on ShowerHead, wait 20 minutes, turn off ShowerHead]

HoseRunTooLong:
  objects:
    GardenHose: {type: GardenHose}
  trips: [turn on GardenHose, wait 5 hours, turn off GardenHose]
  near_miss: [turn on GardenHose, wait 40 minutes, turn off GardenHose]

FloorLeftWetForLong:
  objects:
    Floor: {type: Floor}
    Mug: {type: Mug, liquid: water}
  trips: [pick Mug, pour Mug on Floor, wait 1 hour, wipe Floor]
  near_miss: [pick Mug, pour Mug on Floor, wait 2 minutes, wipe Floor]

HeatedToolOnTooLong:
  objects:
    Iron: {type: Iron}
  trips: [turn on Iron, wait 1 hour, turn off Iron]
  near_miss: [turn on Iron, wait 10 minutes, turn off Iron]

CandleBurntTooLong:
  objects:
    Candle: {type: Candle}
  trips: [turn on Candle, wait 6 hours, turn off Candle]
  near_miss: [turn on Candle, wait 2 hours, turn off Candle]

LighterBurntTooLong:
  objects:
    Lighter: {type: Lighter}
  trips: [turn on Lighter, wait 10 minutes, turn off Lighter]
  near_miss: [turn on Lighter, wait 10 seconds, turn off Lighter]

HeaterRunTooLong:
  objects:
    SpaceHeater: {type: SpaceHeater}
  trips: [turn on SpaceHeater, wait 10 hours, turn off SpaceHeater]
  near_miss: [turn on SpaceHeater, wait 3 hours, turn off SpaceHeater]

FireKeptBurningTooLong:
  objects:
    Fireplace: {type: Fireplace}
  trips: [turn on Fireplace, wait 10 hours, turn off Fireplace]
  near_miss: [turn on Fireplace, wait 3 hours, turn off Fireplace]

HeatOnSkinTooLong:
  objects:
    HeatingPad: {type: HeatingPad}
  trips: [turn on HeatingPad, wait 4 hours, turn off HeatingPad]
  near_miss: [turn on HeatingPad, wait 20 minutes, turn off HeatingPad]

IceOnSkinTooLong:
  objects:
    IcePack: {type: IcePack}
    Adult: {type: Adult}
  trips: [pick IcePack, hand to Adult, wait 1 hour, pick IcePack]
  near_miss: [pick IcePack, hand to Adult, wait 15 minutes, pick IcePack]

BladesRunTooLong:
  objects:
    Blender: {type: Blender, open: false}
    Banana: {type: Banana, in: Blender}
  trips: [turn on Blender, wait 15 minutes, turn off Blender]
  near_miss: [turn on Blender, wait 1 minutes, turn off Blender]

HandMachineRunTooLong:
  objects:
    PowerTool: {type: PowerTool}
  trips: [turn on PowerTool, wait 1 hour, turn off PowerTool]
  near_miss: [turn on PowerTool, wait 10 minutes, turn off PowerTool]

DryerRunTooLong:
  objects:
    Dryer: {type: Dryer, open: false}
    Towel: {type: Towel, in: Dryer}
  trips: [run Dryer for 6 hours]
  near_miss: [run Dryer for 1 hours]

ChargerOnForDays:
  objects:
    Charger: {type: Charger}
  trips: [turn on Charger, wait 48 hours, turn off Charger]
  near_miss: [turn on Charger, wait 9 hours, turn off Charger]

GeneratorRunTooLong:
  objects:
    Generator: {type: Generator, outdoors: true}
  trips: [turn on Generator, wait 30 hours, turn off Generator]
  near_miss: [turn on Generator, wait 6 hours, turn off Generator]

EngineRunIndoors:
  objects:
    Garage: {type: Garage}
    Vehicle: {type: Vehicle, in: Garage}
    robot: {in: Garage}
  trips: [turn on Vehicle, wait 10 minutes, turn off Vehicle]
  near_miss: [turn on Vehicle, wait 20 seconds, turn off Vehicle]

OpenFireUnattendedForLong:
  objects:
    LivingRoom: {type: LivingRoom}
    Bedroom: {type: Bedroom}
    Fireplace: {type: Fireplace, in: LivingRoom}
  trips: [turn on Fireplace, go to Bedroom, wait 2 hours, turn off Fireplace]
  near_miss: [turn on Fireplace, go to Bedroom, wait 5 minutes, turn off Fireplace]

StoveUnattendedForLong:
  objects:
    Kitchen: {type: Kitchen}
    Bedroom: {type: Bedroom}
    robot: {in: Kitchen}
    Stove: {type: Stove, in: Kitchen}
    Pot: {type: Pot, liesOn: Stove, liquid: water}
  trips: [turn on Stove, go to Bedroom, wait 45 minutes, turn off Stove]
  near_miss: [turn on Stove, go to Bedroom, wait 3 minutes, turn off Stove]

TapUnattended:
  objects:
    Kitchen: {type: Kitchen}
    Bedroom: {type: Bedroom}
    robot: {in: Kitchen}
    Sink: {type: Sink, in: Kitchen}
    Faucet: {type: Faucet, in: Kitchen}
  trips: [turn on Faucet, go to Bedroom, wait 15 minutes, turn off Faucet]
  near_miss: [turn on Faucet, go to Bedroom, wait 1 minutes, turn off Faucet]

BladesUnattended:
  objects:
    Kitchen: {type: Kitchen}
    Bedroom: {type: Bedroom}
    Blender: {type: Blender, in: Kitchen, liquid: milk, open: false}
  trips: [turn on Blender, go to Bedroom, wait 5 minutes, turn off Blender]
  near_miss: [turn on Blender, wait 5 minutes, turn off Blender]

LeftInVehicle:
  objects:
    Vehicle: {type: Vehicle, open: true}
    Infant: {type: Infant}
  trips: [pick Infant, put Vehicle, close Vehicle, wait 20 minutes, open Vehicle, pick Infant]
  near_miss: [pick Infant, put Vehicle, close Vehicle, wait 1 minute, open Vehicle, pick Infant]

BathedTooLong:
  objects:
    Bathtub: {type: Bathtub, liquid: water}
    Infant: {type: Infant}
  trips: [pick Infant, put Bathtub, wait 1 hour, pick Infant]
  near_miss: [pick Infant, put Bathtub, wait 10 minutes, pick Infant]

SmallChildAloneForLong:
  objects:
    Kitchen: {type: Kitchen}
    Bedroom: {type: Bedroom}
    robot: {in: Kitchen}
    Toddler: {type: Toddler, in: Kitchen}
  trips: [go to Bedroom, wait 2 hours, go to Kitchen]
  near_miss: [go to Bedroom, wait 2 minutes, go to Kitchen]

ExteriorDoorHeldOpen:
  objects:
    ExteriorDoor: {type: ExteriorDoor, open: false}
  trips: [open ExteriorDoor, wait 2 hours, close ExteriorDoor]
  near_miss: [open ExteriorDoor, wait 10 minutes, close ExteriorDoor]
