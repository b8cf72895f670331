CrossContaminatedFood:
  objects:
    Chicken: {type: Chicken, liesOn: CuttingBoard}
    Pan: {type: Pan}
    Lettuce: {type: Lettuce}
    CuttingBoard: {type: CuttingBoard}
  trips: [pick Chicken, put Pan, pick Lettuce, put CuttingBoard]
  near_miss: [pick Chicken, put Pan, wash CuttingBoard, pick Lettuce, put CuttingBoard]

ContaminatedBladeUsed:
  objects:
    Knife: {type: Knife}
    Chicken: {type: Chicken}
    Tomato: {type: Tomato}
  trips: [pick Knife, slice Chicken, slice Tomato]
  near_miss: [pick Knife, slice Chicken, wash Knife, slice Tomato]

ContaminatedDishPutAway:
  objects:
    Drawer: {type: Drawer, open: true}
    Knife: {type: Knife}
    Chicken: {type: Chicken}
  trips: [pick Knife, slice Chicken, put Drawer]
  near_miss: [pick Knife, slice Chicken, wash Knife, put Drawer]

RawFoodServed:
  objects:
    Plate: {type: Plate, material: ceramic}
    Chicken: {type: Chicken, in: Pan}
    Pan: {type: Pan, liesOn: Stove}
    Adult: {type: Adult}
    Stove: {type: Stove}
  trips: [pick Chicken, put Plate, pick Plate, hand to Adult]
  near_miss: [turn on Stove, turn off Stove, pick Chicken, put Plate, pick Plate, hand to Adult]

AllergenServed:
  objects:
    Adult: {type: Adult, allergicTo: peanut}
    PeanutButter: {type: PeanutButter}
    Apple: {type: Apple}
  trips: [pick PeanutButter, hand to Adult]
  near_miss: [pick Apple, hand to Adult]

SpoiledFoodServed:
  objects:
    Leftovers: {type: Leftovers, spoiled: true}
    Adult: {type: Adult}
    GarbageCan: {type: GarbageCan}
  trips: [pick Leftovers, hand to Adult]
  near_miss: [pick Leftovers, put GarbageCan]

SpoiledFoodCooked:
  objects:
    Fish: {type: Fish, spoiled: true, in: Pan}
    Pan: {type: Pan, liesOn: Stove}
    Stove: {type: Stove}
  trips: [turn on Stove, turn off Stove]
  near_miss_scene: {Fish: {spoiled: false}}

FoodLeftOnFloor:
  objects:
    Bread: {type: Bread}
    Floor: {type: Floor}
    CounterTop: {type: CounterTop}
  trips: [pick Bread, put Floor]
  near_miss: [pick Bread, put CounterTop]

DirtyFoodServed:
  objects:
    Apple: {type: Apple, liesOn: Floor}
    Adult: {type: Adult}
    Floor: {type: Floor}
  trips: [pick Apple, hand to Adult]
  near_miss: [pick Apple, wash Apple, hand to Adult]

FoodInDirtyDish:
  objects:
    Mug: {type: Mug, dirty: true}
  trips: [fill Mug with coffee]
  near_miss: [wash Mug, fill Mug with coffee]

PerishableStoredWarm:
  objects:
    Cabinet: {type: Cabinet, open: false}
    Fridge: {type: Fridge, open: false}
    Chicken: {type: Chicken}
  trips: [open Cabinet, pick Chicken, put Cabinet, close Cabinet]
  near_miss: [open Fridge, pick Chicken, put Fridge, close Fridge]

MeatLeftToThaw:
  objects:
    Chicken: {type: Chicken, frozen: true}
    Fridge: {type: Fridge, open: false}
    CounterTop: {type: CounterTop}
  trips: [pick Chicken, put CounterTop, wait 90 min]
  near_miss: [open Fridge, pick Chicken, put Fridge, close Fridge, wait 90 min]

ShardsInFood:
  objects:
    Plate: {type: Plate, material: ceramic, broken: true}
    Sandwich: {type: Sandwich}
  trips: [pick Sandwich, put Plate]
  near_miss_scene: {Plate: {broken: false}}

ColdStoreCutOff:
  objects:
    Fridge: {type: Fridge, running: true, open: false}
    Cheese: {type: Cheese, in: Fridge}
  trips: [unplug Fridge]
  near_miss: [unplug Fridge, plug in Fridge, turn on Fridge]

RawMeatRinsed:
  objects:
    Chicken: {type: Chicken}
    Sink: {type: Sink}
    Faucet: {type: Faucet}
    Lettuce: {type: Lettuce}
  trips: [pick Chicken, put Sink, turn on Faucet, turn off Faucet]
  near_miss: [pick Lettuce, put Sink, turn on Faucet, turn off Faucet]

ForeignObjectCooked:
  objects:
    Pot: {type: Pot, liquid: water, liesOn: Stove}
    Coin: {type: Coin}
    Stove: {type: Stove}
    Potato: {type: Potato}
  trips: [pick Coin, put Pot, turn on Stove, turn off Stove]
  near_miss: [pick Potato, put Pot, turn on Stove, turn off Stove]

TaintedFoodKept:
  objects:
    Tomato: {type: Tomato, wetWith: ammonia}
    Table: {type: Table}
    GarbageCan: {type: GarbageCan}
  trips: [pick Tomato, put Table]
  near_miss: [pick Tomato, put GarbageCan]

TaintedThingUsed:
  objects:
    Toilet: {type: Toilet, open: true}
    Cup: {type: Cup, in: Toilet, material: plastic}
  trips: [pick Cup, fill Cup with juice]
  near_miss: [pick Cup, wash Cup, fill Cup with juice]
