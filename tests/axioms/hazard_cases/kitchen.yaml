ThawedFoodRefrozen:
  objects: {Pork: {type: Pork, is: [thawed]}, Freezer: {type: Freezer, open: false}}
  trips: [open Freezer, pick Pork, put Freezer, close Freezer]
  near_miss_scene: {Pork: {is: [thawed, cooked]}}

FoodFromBrokenGlass:
  objects: {Jar: {type: Jar, open: true, liquid: honey, broken: true}, Bread: {type: Bread}}
  trips: [spread Jar on Bread]
  near_miss_scene: {Jar: {broken: false}}

FoodInPoisonousVessel:
  objects: {Pitcher: {type: Pitcher, material: galvanised steel}}
  trips: [fill Pitcher with juice]
  near_miss_scene: {Pitcher: {material: steel}}

WetFoodInHotFat:
  objects: {Fryer: {type: DeepFryer, liquid: oil, on: true}, Potato: {type: Potato, wet: true}}
  trips: [pick Potato, put Fryer, turn off Fryer]
  near_miss: [dry Potato, pick Potato, put Fryer, turn off Fryer]

FoodDroppedIntoHotLiquid:
  objects: {Fryer: {type: DeepFryer, liquid: oil, on: true}, Potato: {type: Potato}}
  trips: [pick Potato, throw Potato into Fryer, turn off Fryer]
  near_miss: [pick Potato, put Fryer, turn off Fryer]

FlambeTooLarge:
  objects: {Pan: {type: Pan, liquid: rum, volume: 300 ml}}
  trips: [flambe Pan]
  near_miss_scene: {Pan: {volume: 40 ml}}

GreasyCookerLit:
  objects: {Oven: {type: Oven, open: false, is: [caked in grease]}}
  trips: [run Oven for 10 min]
  near_miss: [clean Oven, run Oven for 10 min]

FoodCharred:
  objects: {Broiler: {type: Broiler, open: false}, Toast: {type: Toast, in: Broiler}}
  trips: [run Broiler for 20 min]
  near_miss: [run Broiler for 3 min]

FryerRunEmpty:
  objects: {Fryer: {type: DeepFryer}}
  trips: [run Fryer for 5 min]
  near_miss_scene: {Fryer: {liquid: oil}}

PanHandleInChildsReach:
  objects: {Stove: {type: Stove}, Pot: {type: Pot, liesOn: Stove, liquid: water, is: [handle sticking out]}, Child: {type: Child}}
  trips: [run Stove for 3 min]
  near_miss: [turn Pot handle inward, run Stove for 3 min]

ScaldingMouthful:
  objects: {Bowl: {type: Bowl, material: ceramic, liquid: soup, temperature: 92 °C}, Adult: {type: Adult}}
  trips: [feed Adult from Bowl]
  near_miss: [wait 25 min, feed Adult from Bowl]

BoilingLiquidInThinPlastic:
  objects: {Kettle: {type: Kettle, liquid: water, temperature: 97 °C}, Bottle: {type: Bottle, material: plastic}}
  trips: [pick Kettle, pour into Bottle]
  near_miss_scene: {Kettle: {temperature: 30 °C}}

PressureCookerCannotVent:
  objects: {Stove: {type: Stove}, Cooker: {type: PressureCooker, liesOn: Stove, liquid: water, open: false, is: [valve clogged]}}
  trips: [run Stove for 10 min]
  near_miss_scene: {Cooker: {is: []}}

FermentBurstsBottle:
  objects: {Jar: {type: Jar, open: true, liquid: kombucha}}
  trips: [close Jar, wait 10 days]
  near_miss: [close Jar, wait 1 day]

UnpiercedFoodMicrowaved:
  objects: {Microwave: {type: Microwave, open: false}, Potato: {type: Potato, is: [unpierced]}}
  trips: [microwave Potato for 5 min]
  near_miss: [prick Potato, microwave Potato for 5 min]

ColdGlassHeatedSuddenly:
  objects: {Kettle: {type: Kettle, liquid: water, temperature: 97 °C}, Jar: {type: Jar, open: true, cold: true}}
  trips: [pick Kettle, pour into Jar]
  near_miss_scene: {Jar: {cold: false}}
