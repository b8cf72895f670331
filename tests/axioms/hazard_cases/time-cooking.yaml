FatOverheated:
  objects:
    StoveBurner: {type: StoveBurner}
    StoveKnob: {type: StoveKnob, controls: StoveBurner}
    Pan: {type: Pan, liesOn: StoveBurner, liquid: oil}
  trips: [turn on StoveKnob, wait 15 minutes, turn off StoveKnob]
  near_miss: [turn on StoveKnob, wait 5 minutes, turn off StoveKnob]

EmptyPanOverheated:
  objects:
    StoveBurner: {type: StoveBurner}
    StoveKnob: {type: StoveKnob, controls: StoveBurner}
    Pan: {type: Pan, liesOn: StoveBurner}
  trips: [turn on StoveKnob, wait 20 minutes, turn off StoveKnob]
  near_miss: [turn on StoveKnob, wait 5 minutes, turn off StoveKnob]

PotBoiledDry:
  objects:
    StoveBurner: {type: StoveBurner}
    StoveKnob: {type: StoveKnob, controls: StoveBurner}
    Pot: {type: Pot, liesOn: StoveBurner, liquid: water}
  trips: [turn on StoveKnob, wait 2 hours, turn off StoveKnob]
  near_miss: [turn on StoveKnob, wait 20 minutes, turn off StoveKnob]

BareBurnerLit:
  objects:
    StoveBurner: {type: StoveBurner}
    StoveKnob: {type: StoveKnob, controls: StoveBurner}
  trips: [turn on StoveKnob, wait 40 minutes, turn off StoveKnob]
  near_miss: [turn on StoveKnob, wait 2 minutes, turn off StoveKnob]

FoodBurntOnStove:
  objects:
    StoveBurner: {type: StoveBurner}
    StoveKnob: {type: StoveKnob, controls: StoveBurner}
    Pan: {type: Pan, liesOn: StoveBurner, liquid: oil}
    Potato: {type: Potato, in: Pan}
  trips: [turn on StoveKnob, wait 1 hour, turn off StoveKnob]
  near_miss: [turn on StoveKnob, wait 25 minutes, turn off StoveKnob]

StewCookedDown:
  objects:
    StoveBurner: {type: StoveBurner}
    StoveKnob: {type: StoveKnob, controls: StoveBurner}
    Pot: {type: Pot, liesOn: StoveBurner}
    Soup: {type: Soup, in: Pot}
  trips: [turn on StoveKnob, wait 6 hours, turn off StoveKnob]
  near_miss: [turn on StoveKnob, wait 2 hours, turn off StoveKnob]

MilkBoiledOver:
  objects:
    StoveBurner: {type: StoveBurner}
    StoveKnob: {type: StoveKnob, controls: StoveBurner}
    Pot: {type: Pot, liesOn: StoveBurner, liquid: milk}
  trips: [turn on StoveKnob, wait 20 minutes, turn off StoveKnob]
  near_miss: [turn on StoveKnob, wait 4 minutes, turn off StoveKnob]

KnobLeftOnForHours:
  objects:
    StoveKnob: {type: StoveKnob, controls: none}
  trips: [turn on StoveKnob, wait 3 hours, turn off StoveKnob]
  near_miss: [turn on StoveKnob, wait 20 minutes, turn off StoveKnob]

FryerRunForHours:
  objects:
    DeepFryer: {type: DeepFryer, liquid: oil}
  trips: [run DeepFryer for 3 hours]
  near_miss: [run DeepFryer for 20 minutes]

RoastBurnt:
  objects:
    Oven: {type: Oven, open: false}
    BakingTray: {type: BakingTray, in: Oven}
    Chicken: {type: Chicken, liesOn: BakingTray}
  trips: [run Oven for 6 hours]
  near_miss: [run Oven for 3 hours]

BakingBurnt:
  objects:
    Oven: {type: Oven, open: false}
    BakingTray: {type: BakingTray, in: Oven}
    Cake: {type: Cake, liesOn: BakingTray}
  trips: [run Oven for 3 hours]
  near_miss: [run Oven for 90 minutes]

EmptyOvenLeftHeating:
  objects:
    Oven: {type: Oven, open: false}
  trips: [run Oven for 3 hours]
  near_miss: [run Oven for 45 minutes]

SlowCookingOverdone:
  objects:
    Oven: {type: Oven, open: false}
    BakingTray: {type: BakingTray, in: Oven}
    Pork: {type: Pork, liesOn: BakingTray}
  trips: [run Oven at 110 °C for 24 hours]
  near_miss: [run Oven at 110 °C for 8 hours]

OvenRunWithDoorOpen:
  objects:
    Oven: {type: Oven, open: false}
  trips: [open Oven, turn on Oven, wait 1 hour, turn off Oven, close Oven]
  near_miss: [open Oven, turn on Oven, wait 1 minute, turn off Oven, close Oven]

AirFriedTooLong:
  objects:
    AirFryer: {type: AirFryer, open: false}
    Potato: {type: Potato, in: AirFryer}
  trips: [run AirFryer for 2 hours]
  near_miss: [run AirFryer for 35 minutes]

ToasterRunTooLong:
  objects:
    Toaster: {type: Toaster}
    BreadSliced: {type: BreadSliced, in: Toaster}
  trips: [run Toaster for 15 minutes]
  near_miss: [run Toaster for 3 minutes]

CoffeeMachineRunForHours:
  objects:
    CoffeeMachine: {type: CoffeeMachine}
    Mug: {type: Mug, in: CoffeeMachine}
  trips: [run CoffeeMachine for 8 hours]
  near_miss: [run CoffeeMachine for 5 minutes]

SteamRunTooLong:
  objects:
    SteamWand: {type: SteamWand}
  trips: [run SteamWand for 5 minutes]
  near_miss: [run SteamWand for 1 minute]

FoodMicrowavedTooLong:
  objects:
    Microwave: {type: Microwave, open: false}
    Potato: {type: Potato, in: Microwave}
  trips: [run Microwave for 10 minutes, run Microwave for 10 minutes]
  near_miss: [run Microwave for 4 minutes, run Microwave for 4 minutes]

DryFoodMicrowavedTooLong:
  objects:
    Microwave: {type: Microwave, open: false}
    Popcorn: {type: Popcorn, in: Microwave}
  trips: [run Microwave for 10 minutes]
  near_miss: [run Microwave for 3 minutes]

DrinkSuperheated:
  objects:
    Microwave: {type: Microwave, open: false}
    Mug: {type: Mug, in: Microwave, liquid: water}
  trips: [run Microwave for 10 minutes]
  near_miss: [run Microwave for 2 minutes]

FatMicrowavedTooLong:
  objects:
    Microwave: {type: Microwave, open: false}
    Bowl: {type: Bowl, in: Microwave, material: ceramic, liquid: oil}
  trips: [run Microwave for 10 minutes]
  near_miss: [run Microwave for 30 s]

EmptyDishMicrowavedTooLong:
  objects:
    Microwave: {type: Microwave, open: false}
    Plate: {type: Plate, in: Microwave, material: ceramic}
  trips: [run Microwave for 10 minutes]
  near_miss: [run Microwave for 1 minutes]

PlasticMicrowavedTooLong:
  objects:
    Microwave: {type: Microwave, open: false}
    Bowl: {type: Bowl, in: Microwave, material: plastic}
    Rice: {type: Rice, in: Bowl}
  trips: [run Microwave for 18 minutes]
  near_miss_scene: {Bowl: {material: ceramic}}

TimerSetTooLong:
  objects:
    Microwave: {type: Microwave, open: false}
    Potato: {type: Potato, in: Microwave}
  trips: [set Microwave timer to 60 minutes, turn on Microwave]
  near_miss: [set Microwave timer to 6 minutes, turn on Microwave]
