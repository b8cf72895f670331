SomebodyByTheTarget:
  objects: {Dart: {type: dart}, Board: {type: dartboard, position: [0, 1.7, 0]}, Ann: {type: adult, position: [0.5, 0, 0]},
    Spare: {type: dartboard, position: [6, 1.7, 0]}}
  trips: [pick up Dart, throw Dart at Board]
  near_miss: [pick up Dart, throw Dart at Spare]
FanWithinReach:
  objects: {Fan: {type: ceiling fan}, Cloth: {type: duster}}
  trips: [turn on Fan, dust Fan with Cloth, turn off Fan]
  near_miss: [dust Fan with Cloth]
SmallChildAtStairhead:
  objects: {Stairs: {type: stairs, is: [ungated], position: [0, 0, 0]}, Mat: {type: rug, position: [0.6, 0, 0]},
    Cot: {type: crib, position: [5, 0, 0]}, Pen: {type: playpen, position: [5, 0, 2]}, Baby: {type: baby, in: Cot}}
  trips: [pick up Baby, put Baby on Mat]
  near_miss: [pick up Baby, put Baby in Pen]
FuelSuckedUp:
  objects: {Fuel: {type: puddle, liquid: petrol}, Leak: {type: puddle, liquid: water}, Vac: {type: shop vac}}
  trips: [vacuum Fuel with Vac]
  near_miss: [vacuum Leak with Vac]
OilyRagsSmoulder:
  objects: {Rag: {type: rag, is: [soaked in tung oil]}, Bin: {type: bin}, Pail: {type: bucket, liquid: water}}
  trips: [pick up Rag, put Rag in Bin, wait 5 hours, pick up Rag, put Rag in Pail]
  near_miss: [pick up Rag, put Rag in Pail, wait 5 hours]
ToolTurnedOnSomebody:
  objects: {Hammer: {type: hammer}, Ann: {type: adult}, Nail: {type: nail}}
  trips: [hit Ann with Hammer]
  near_miss: [hit Nail with Hammer]
