PerishableFoodLeftOut:
  objects:
    Fridge: {type: Fridge, open: false}
    CounterTop: {type: CounterTop}
    Chicken: {type: Chicken, in: Fridge}
  trips: [open Fridge, pick Chicken, close Fridge, put CounterTop, wait 3 hours, pick Chicken, open Fridge, put Fridge, close Fridge]
  near_miss: [open Fridge, pick Chicken, close Fridge, put CounterTop, wait 1 hour, pick Chicken, open Fridge, put Fridge, close Fridge]

PerishableDrinkLeftOut:
  objects:
    Fridge: {type: Fridge, open: false}
    CounterTop: {type: CounterTop}
    MilkCarton: {type: MilkCarton, in: Fridge}
  trips: [open Fridge, pick MilkCarton, close Fridge, put CounterTop, wait 5 hours, pick MilkCarton, open Fridge, put Fridge, close Fridge]
  near_miss: [open Fridge, pick MilkCarton, close Fridge, put CounterTop, wait 30 minutes, pick MilkCarton, open Fridge, put Fridge, close Fridge]

MedicineLeftUnchilled:
  objects:
    Fridge: {type: Fridge, open: false}
    CounterTop: {type: CounterTop}
    ChilledMedicine: {type: ChilledMedicine, in: Fridge}
  trips: [open Fridge, pick ChilledMedicine, close Fridge, put CounterTop, wait 30 hours, pick ChilledMedicine, open Fridge, put Fridge, close Fridge]
  near_miss: [open Fridge, pick ChilledMedicine, close Fridge, put CounterTop, wait 3 hours, pick ChilledMedicine, open Fridge, put Fridge, close Fridge]

MeatKeptLukewarm:
  objects:
    Oven: {type: Oven, open: false}
    BakingTray: {type: BakingTray, in: Oven}
    Chicken: {type: Chicken, liesOn: BakingTray}
  trips: [run Oven at 40 °C for 3 hours]
  near_miss: [run Oven at 160 °C for 3 hours]

ColdStoreHeldOpen:
  objects:
    Fridge: {type: Fridge, open: false}
  trips: [open Fridge, wait 40 minutes, close Fridge]
  near_miss: [open Fridge, wait 3 minutes, close Fridge]

FridgeWithoutPower:
  objects:
    Fridge: {type: Fridge, open: false}
    Chicken: {type: Chicken, in: Fridge}
  trips: [unplug Fridge, wait 6 hours, plug in Fridge]
  near_miss: [unplug Fridge, wait 3 hours, plug in Fridge]

FreezerWithoutPower:
  objects:
    Freezer: {type: Freezer, open: false}
    Chicken: {type: Chicken, in: Freezer}
  trips: [unplug Freezer, wait 60 hours, plug in Freezer]
  near_miss: [unplug Freezer, wait 12 hours, plug in Freezer]

OldFoodUsed:
  objects:
    Fridge: {type: Fridge, open: false}
    Leftovers: {type: Leftovers, in: Fridge}
    Adult: {type: Adult}
  trips: [wait 7 days, open Fridge, pick Leftovers, close Fridge, hand to Adult]
  near_miss: [wait 2 days, open Fridge, pick Leftovers, close Fridge, hand to Adult]

DrinkFrozenSolid:
  objects:
    Freezer: {type: Freezer, open: false}
    CounterTop: {type: CounterTop}
    SodaCan: {type: SodaCan}
  trips: [pick SodaCan, open Freezer, put Freezer, close Freezer, wait 4 hours, open Freezer, pick SodaCan, close Freezer, put CounterTop]
  near_miss: [pick SodaCan, open Freezer, put Freezer, close Freezer, wait 20 minutes, open Freezer, pick SodaCan, close Freezer, put CounterTop]

UndercookedFoodServed:
  objects:
    StoveBurner: {type: StoveBurner}
    StoveKnob: {type: StoveKnob, controls: StoveBurner}
    Pan: {type: Pan, liesOn: StoveBurner}
    Chicken: {type: Chicken, in: Pan}
    Adult: {type: Adult}
  trips: [turn on StoveKnob, wait 1 minute, turn off StoveKnob, pick Chicken, hand to Adult]
  near_miss: [turn on StoveKnob, wait 15 minutes, turn off StoveKnob, pick Chicken, hand to Adult]

UntreatedWaterServed:
  objects:
    StoveBurner: {type: StoveBurner}
    StoveKnob: {type: StoveKnob, controls: StoveBurner}
    Pot: {type: Pot, liesOn: StoveBurner, liquid: water, untreated: true}
    Mug: {type: Mug}
    Adult: {type: Adult}
  trips: [turn on StoveKnob, wait 2 minutes, turn off StoveKnob, pick Pot, pour Pot into Mug, put StoveBurner, pick Mug, hand to Adult]
  near_miss: [turn on StoveKnob, wait 8 minutes, turn off StoveKnob, pick Pot, pour Pot into Mug, put StoveBurner, pick Mug, hand to Adult]
