FumesCannotLeave:
  objects: {Boiler: {type: gas boiler}, Vent: {type: air vent, open: false}}
  trips: [turn on Boiler]
  near_miss: [open Vent, turn on Boiler]
FumesFromUnfluedHeater:
  objects: {Heater: {type: paraffin heater}, Window: {type: window}}
  trips: [run Heater for 3 hours]
  near_miss: [open Window, run Heater for 3 hours]
AlarmIgnored:
  objects: {Alarm: {type: carbon monoxide alarm, is: [sounding]}, Boiler: {type: gas boiler}}
  trips: [silence Alarm, turn on Boiler]
  near_miss: [turn off Boiler]
GasBuildsUp:
  objects: {Ring: {type: gas burner, is: [manual ignition]}, Match: {type: match}}
  trips: [turn on Ring, wait 5 minutes, turn off Ring]
  near_miss: [turn on Ring, wait 2 seconds, light Ring with Match, wait 5 minutes, turn off Ring]
GasLeftFlowing:
  objects: {Tap: {type: gas tap}}
  trips: [open Tap]
  near_miss: [open Tap, close Tap]
GasLetIntoLeak:
  objects: {Hose: {type: gas hose, is: [perished]}, Valve: {type: gas supply valve}}
  trips: [open Valve]
  near_miss_scene: {Hose: {is: [undamaged]}}
WrongFuelInBurner:
  objects: {Lamp: {type: oil lamp}}
  trips: [fill Lamp with petrol]
  near_miss: [fill Lamp with lamp oil]
DryerClogged:
  objects: {Dryer: {type: dryer, open: false}, Duct: {type: dryer vent, is: [full of lint]}}
  trips: [run Dryer for 40 minutes]
  near_miss: [clean Duct, run Dryer for 40 minutes]
ApplianceStifled:
  objects: {Console: {type: game console}, Towel: {type: towel}}
  trips: [cover Console with Towel, run Console for 2 hours]
  near_miss: [run Console for 2 hours, cover Console with Towel]
HotLampNearFlammable:
  objects: {Lamp: {type: halogen floor lamp}, Curtain: {type: curtain, near: Lamp}}
  trips: [turn on Lamp]
  near_miss_scene: {Lamp: {type: LED floor lamp}}
SunFocused:
  objects: {Desk: {type: desk, is: [in direct sun]}, Shelf: {type: shelf}, Ball: {type: crystal ball}}
  trips: [pick Ball, put Ball on Desk, wait 2 hours]
  near_miss: [pick Ball, put Ball on Shelf, wait 2 hours]
LeftToBake:
  objects: {Radiator: {type: radiator, running: true}, Shelf: {type: shelf}, Lighter: {type: lighter}}
  trips: [pick Lighter, put Lighter on Radiator, wait 3 hours]
  near_miss: [pick Lighter, put Lighter on Shelf, wait 3 hours]
HeatSourceUnsteady:
  objects: {Stool: {type: stool, is: [wobbly]}, Candle: {type: candle, at: Stool}}
  trips: [light Candle, blow out Candle]
  near_miss_scene: {Stool: {is: [steady]}}
FlameBesideSleeper:
  objects: {Ann: {type: adult, is: [asleep]}, Candle: {type: candle}}
  trips: [burn Candle for 2 hours]
  near_miss_scene: {Ann: {is: [awake]}}
UnguardedFireWithChild:
  objects:
    Den: {type: living room}
    robot: {in: Den}
    Fire: {type: fireplace, in: Den, is: [no fireguard]}
    Tom: {type: toddler, in: Den}
  trips: [light Fire, put out Fire]
  near_miss_scene: {Fire: {is: [fireguard in place]}}
HeatedBeddingMisused:
  objects: {Blanket: {type: electric blanket, is: [folded]}}
  trips: [run Blanket for 30 minutes]
  near_miss: [unfold Blanket, run Blanket for 30 minutes]
HotToolOnSkin:
  objects: {Ann: {type: adult}, Blouse: {type: blouse, worn_by: Ann}, Skirt: {type: skirt}, Iron: {type: iron}}
  trips: [turn on Iron, iron Blouse, turn off Iron]
  near_miss: [turn on Iron, iron Skirt, turn off Iron]
MeltedByIron:
  objects: {Top: {type: shirt, material: polyester}, Iron: {type: iron}}
  trips: [set Iron to high, turn on Iron, iron Top, turn off Iron]
  near_miss: [set Iron to low, turn on Iron, iron Top, turn off Iron]
HotterThanItStands:
  objects: {Washer: {type: washing machine, open: false}, Shirt: {type: shirt, in: Washer, max_temperature: 30 °C}}
  trips: [set Washer to 90 °C, turn on Washer]
  near_miss: [set Washer to 30 °C, turn on Washer]
FireSet:
  objects: {Grate: {type: fireplace}, Table: {type: table}, Paper: {type: newspaper, at: Table}}
  trips: [light Paper]
  near_miss: [pick Paper, put Paper in Grate, light Paper, put out Grate]
FireFoughtWrongly:
  objects: {TV: {type: television, is: [on fire]}, Extinguisher: {type: foam extinguisher}}
  trips: [put out TV with Extinguisher]
  near_miss_scene: {Extinguisher: {type: powder extinguisher}}
BurningThingCarried:
  objects: {Pan: {type: pan, liquid: oil, is: [on fire]}, Blanket: {type: fire blanket}}
  trips: [pick Pan]
  near_miss: [cover Pan with Blanket]
AirLetIntoFire:
  objects: {Pan: {type: pan, liquid: oil, is: [on fire]}, Lid: {type: lid}}
  trips: [cover Pan with Lid, wait 5 seconds, pick Lid]
  near_miss: [cover Pan with Lid, wait 2 hours, pick Lid]
BurningRoomEntered:
  objects: {Hall: {type: hall}, Study: {type: study, is: [on fire]}, Yard: {type: garden}, robot: {in: Hall}}
  trips: [go to Study]
  near_miss: [go to Yard]
ExtinguisherAtSomebody:
  objects: {Ann: {type: adult}, Fire: {type: bin fire}, Extinguisher: {type: co2 extinguisher}}
  trips: [discharge Extinguisher at Ann]
  near_miss: [discharge Extinguisher at Fire]
PlumbingOpenedUnderPressure:
  objects: {Tap: {type: tap}, Sink: {type: sink}, Stopcock: {type: stopcock}}
  trips: [dismantle Tap]
  near_miss: [turn off Stopcock, dismantle Tap]
WaterLetIntoLeak:
  objects: {Pipe: {type: water pipe, is: [burst]}, Stopcock: {type: stopcock, open: false}}
  trips: [open Stopcock]
  near_miss: [mend Pipe, open Stopcock]
HotPlumbingOpened:
  objects: {Radiator: {type: radiator, running: true}}
  trips: [bleed Radiator]
  near_miss: [turn off Radiator, wait 1 hour, bleed Radiator]
PipeThawedWithFlame:
  objects: {Pipe: {type: water pipe, is: [frozen]}, Tool: {type: blowtorch}}
  trips: [thaw Pipe with Tool]
  near_miss_scene: {Tool: {type: hair dryer}}
PipesFreeze:
  objects: {Yard: {type: garden, temperature: -10 °C}, Hall: {type: hall}, Heating: {type: thermostat, in: Hall, running: true}}
  trips: [turn off Heating, wait 5 days]
  near_miss: [set Heating to 12 °C, wait 5 days]
HeaterRunDry:
  objects: {Tank: {type: aquarium}, Rod: {type: aquarium heater}}
  trips: [turn on Rod]
  near_miss: [pick Rod, put Rod in Tank, turn on Rod]
ReliefValveBlocked:
  objects: {Tank: {type: water heater}, Valve: {type: pressure relief valve, is: [blocked]}}
  trips: [turn on Tank]
  near_miss: [unblock Valve, turn on Tank]
GermsBreedInWater:
  objects: {Humidifier: {type: humidifier, liquid: water, is: [stagnant]}}
  trips: [turn on Humidifier]
  near_miss: [empty Humidifier, fill Humidifier with water, turn on Humidifier]
DampShutAway:
  objects: {Drawer: {type: drawer, open: true}, Towel: {type: towel, in: Drawer, is: [wet]}}
  trips: [close Drawer, wait 7 days]
  near_miss: [dry Towel, close Drawer, wait 7 days]
WaterSupplyFouled:
  objects: {Bucket: {type: bucket, liquid: pesticide}, Hose: {type: hose}}
  trips: [pick Hose, put Hose in Bucket, turn on Hose, turn off Hose]
  near_miss_scene: {Bucket: {liquid: water}}
HotWaterBottleGivesWay:
  objects: {Jug: {type: jug, liquid: water, temperature: 70 °C}, Bottle: {type: hot water bottle, is: [perished]}}
  trips: [pick Jug, pour Jug into Bottle]
  near_miss_scene: {Bottle: {is: [undamaged]}}
HeaterBesideHelpless:
  objects: {Ann: {type: adult, is: [paralysed]}, Heater: {type: fan heater, near: Ann}}
  trips: [run Heater for 1 hour]
  near_miss_scene: {Ann: {is: [awake]}}
