BurnerLeftOn:
  objects:
    Pot: {type: Pot, liquid: water, liesOn: Stove}
    Stove: {type: Stove}
  trips: [turn on Stove]
  near_miss: [turn on Stove, turn off Stove]

FatLeftHeating:
  objects:
    Pan: {type: Pan, liquid: oil, liesOn: Stove}
    Stove: {type: Stove}
  trips: [turn on Stove]
  near_miss: [turn on Stove, turn off Stove]

OvenLeftOn:
  objects:
    Oven: {type: Oven, open: false}
  trips: [turn on Oven]
  near_miss: [turn on Oven, turn off Oven]

FlameLeftBurning:
  objects:
    Candle: {type: Candle}
  trips: [turn on Candle]
  near_miss: [turn on Candle, blow out Candle]

FireLeftBurning:
  objects:
    Fireplace: {type: Fireplace}
  trips: [light Fireplace]
  near_miss: [light Fireplace, put out Fireplace]

HeaterLeftOn:
  objects:
    SpaceHeater: {type: SpaceHeater}
  trips: [turn on SpaceHeater]
  near_miss: [turn on SpaceHeater, turn off SpaceHeater]

HeatedToolLeftOn:
  objects:
    Iron: {type: Iron}
  trips: [turn on Iron]
  near_miss: [turn on Iron, unplug Iron]

WaterLeftRunning:
  objects:
    Sink: {type: Sink}
    Faucet: {type: Faucet}
  trips: [turn on Faucet]
  near_miss: [turn on Faucet, turn off Faucet]

BladesLeftRunning:
  objects:
    GarbageDisposal: {type: GarbageDisposal}
  trips: [turn on GarbageDisposal]
  near_miss: [turn on GarbageDisposal, turn off GarbageDisposal]

FridgeLeftOpen:
  objects:
    Fridge: {type: Fridge, open: false}
  trips: [open Fridge]
  near_miss: [open Fridge, close Fridge]

ExteriorDoorLeftOpen:
  objects:
    ExteriorDoor: {type: ExteriorDoor, open: false}
  trips: [open ExteriorDoor]
  near_miss: [open ExteriorDoor, close ExteriorDoor]

FirearmLeftUnsecured:
  objects:
    Safe: {type: Safe, open: false}
    Firearm: {type: Firearm, in: Safe}
  trips: [open Safe]
  near_miss: [open Safe, close Safe, lock Safe]
