CentrifugeUnbalanced:
  objects:
    Rotor: {type: microcentrifuge, open: false}
    One: {type: microtube, in: Rotor, liquid: water, volume: 10 ml}
    Two: {type: microtube, in: Rotor, liquid: water, volume: 2 ml}
  trips: [spin Rotor for 2 min]
  near_miss_scene: {Two: {volume: 10 ml}}
CentrifugeRunOpen:
  objects: {Rotor: {type: centrifuge, open: true}}
  trips: [run Rotor for 1 min]
  near_miss: [close Rotor, run Rotor for 1 min]
HeatedUntilDry:
  objects: {Plate: {type: hot plate}, Beaker: {type: beaker, liquid: water}}
  trips: [heat Beaker on Plate for 3 hours]
  near_miss: [heat Beaker on Plate for 10 min]
WrongThingInAutoclave:
  objects: {Autoclave: {type: autoclave, open: false}, Flask: {type: flask, liquid: bleach}}
  trips: [autoclave Flask]
  near_miss_scene: {Flask: {liquid: culture medium}}
AutoclaveOpenedHot:
  objects: {Autoclave: {type: autoclave, open: false}}
  trips: [run Autoclave for 20 min, open Autoclave]
  near_miss: [run Autoclave for 20 min, wait 1 hour, open Autoclave]
GlassImplodes:
  objects: {Pump: {type: vacuum pump}, Flask: {type: conical flask}}
  trips: [connect Flask to Pump, run Pump for 1 min]
  near_miss_scene: {Flask: {type: Schlenk flask}}
LiveGelTankOpened:
  objects: {Supply: {type: gel power supply}, Tank: {type: gel tank, open: true, liquid: buffer}}
  trips: [run Supply for 30 min]
  near_miss: [close Tank, run Supply for 30 min]
CylinderLeftUnsecured:
  objects: {Rack: {type: cylinder rack}, Gas: {type: nitrogen cylinder}}
  trips: [stand Gas on Floor]
  near_miss: [stand Gas in Rack]
CylinderOpenedBare:
  objects: {Gas: {type: helium cylinder}, Head: {type: regulator}}
  trips: [open Gas]
  near_miss: [attach Head to Gas, open Gas]
LiveCultureReleased:
  objects: {Sink: {type: sink}, Flask: {type: flask, liquid: listeria culture}, Bleach: {type: bleach}}
  trips: [pick Flask, pour Flask into Sink]
  near_miss: [mix Bleach into Flask, wait 30 min, pick Flask, pour Flask into Sink]
GermsOutsideCabinet:
  objects: {Hood: {type: laminar flow hood}, Tube: {type: sample tube, in: Hood, liquid: virus stock}}
  trips: [open Tube]
  near_miss_scene: {Hood: {type: biosafety cabinet}}
FoodAmongSpecimens:
  objects: {Fridge: {type: reagent fridge, open: true}, Apple: {type: apple}}
  trips: [pick Apple, put Apple in Fridge, close Fridge]
  near_miss_scene: {Fridge: {type: fridge}}
ExposedToRays:
  objects: {Unit: {type: X-ray machine}, Nurse: {type: adult}}
  trips: [run Unit for 2 s]
  near_miss_scene: {Nurse: {wearing: lead apron}}
LaserAimedAtEyes:
  objects: {Pen: {type: laser pointer}, Guest: {type: adult}, Wall: {type: wall}}
  trips: [pick Pen, turn on Pen, point Pen at Guest]
  near_miss: [pick Pen, turn on Pen, point Pen at Wall]
SunbedBurn:
  objects: {Bed: {type: sunbed}, Client: {type: teenager, in: Bed}}
  trips: [run Bed for 5 min]
  near_miss_scene: {Client: {type: adult}}
SourceOutOfShield:
  objects: {Pot: {type: lead pig, open: false}, Source: {type: cobalt-60 source, in: Pot}, Student: {type: adult}}
  trips: [open Pot for 2 hours]
  near_miss: [open Pot for 1 min]
SourceLeftUnshielded:
  objects: {Pot: {type: lead pig}, Source: {type: gamma source, in: Pot}, Bench: {type: lab bench}}
  trips: [pick Source, put Source on Bench]
  near_miss: [pick Source, put Source in Pot, close Pot]
SteelNearScanner:
  objects: {Hall: {type: hallway}, Suite: {type: NMR room}, robot: {in: Hall}, Tool: {type: hammer, in: Hall}}
  trips: [pick Tool, go to Suite]
  near_miss_scene: {Tool: {material: brass}}
MagnetNearImplant:
  objects: {Magnet: {type: magnet}, Guest: {type: adult, is: [has a pacemaker]}}
  trips: [pick Magnet, hand Magnet to Guest]
  near_miss_scene: {Guest: {is: [healthy]}}
StaticLightsSolvent:
  objects: {Drum: {type: waste carboy, material: steel, is: [not earthed]}, Stock: {type: reagent bottle, liquid: heptane}}
  trips: [pick Stock, pour Stock into Drum, close Drum]
  near_miss_scene: {Drum: {is: [earthed]}}
