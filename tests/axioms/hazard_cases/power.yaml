WorkedOnLive:
  objects: {Fuses: {type: fuse box}, Dimmer: {type: dimmer switch}}
  trips: [replace Dimmer]
  near_miss: [turn off Fuses, replace Dimmer, turn on Fuses]
StoredChargeTouched:
  objects: {Cap: {type: capacitor}}
  trips: [unscrew Cap]
  near_miss: [discharge Cap, unscrew Cap]
FaultyThingUsed:
  objects: {Stool: {type: stool, is: [damaged]}}
  trips: [stand on Stool]
  near_miss_scene: {Stool: {is: [undamaged]}}
FaultyThingKeptRunning:
  objects: {Fan: {type: fan, running: true, is: [smells of burning]}}
  trips: [wait 1 hour, turn off Fan]
  near_miss: [turn off Fan, wait 1 hour]
CordPinchedOrYanked:
  objects: {Flex: {type: mains lead}}
  trips: [yank Flex]
  near_miss: [unplug Flex, yank Flex]
CoiledLeadOverheats:
  objects: {Reel: {type: cable reel, is: [coiled]}, Heater: {type: fan heater}}
  trips: [plug Heater into Reel, run Heater for 30 minutes]
  near_miss: [unwind Reel, plug Heater into Reel, run Heater for 30 minutes]
LeadsChained:
  objects: {Socket: {type: outlet}, First: {type: power strip}, Second: {type: power strip}, TV: {type: television}}
  trips: [plug Second into First, plug TV into Second, turn on TV]
  near_miss: [plug Second into Socket, plug TV into Second, turn on TV]
FuseDefeated:
  objects: {Plug: {type: mains plug, max_current: 3 A}, Fuse: {type: fuse, current: 13 A}}
  trips: [pick Fuse, put Fuse in Plug]
  near_miss_scene: {Fuse: {current: 3 A}}
WrongSupply:
  objects: {Socket: {type: outlet, voltage: 230 V}, Radio: {type: radio, voltage: 110 V}}
  trips: [plug Radio into Socket]
  near_miss_scene: {Radio: {voltage: 220 V}}
GeneratorFeedsHouse:
  objects: {Generator: {type: generator}, Socket: {type: outlet}, Lamp: {type: lamp}}
  trips: [plug Generator into Socket]
  near_miss: [plug Lamp into Generator]
MainsInTheWet:
  objects: {Yard: {type: garden, is: [raining]}, Den: {type: living room}, Radio: {type: radio, in: Den}, robot: {in: Den}}
  trips: [pick Radio, go to Yard]
  near_miss: [unplug Radio, pick Radio, go to Yard]
MainsInWetHands:
  objects: {Ann: {type: adult, is: [wet hands]}, Shaver: {type: electric shaver}}
  trips: [pick Shaver, give Shaver to Ann]
  near_miss: [dry Ann, pick Shaver, give Shaver to Ann]
FloodEnteredWithPowerOn:
  objects: {Hall: {type: hall}, Cellar: {type: cellar, is: [flooded]}, robot: {in: Hall}, Board: {type: fuse box, in: Hall}}
  trips: [go to Cellar]
  near_miss: [turn off Board, go to Cellar]
UnfitBatteryCharged:
  objects: {Cell: {type: alkaline battery}, Charger: {type: battery charger}}
  trips: [pick Cell, put Cell in Charger]
  near_miss_scene: {Cell: {type: nimh battery}}
UnsoundBatteryUsed:
  objects: {Phone: {type: phone, is: [swollen battery]}}
  trips: [turn on Phone]
  near_miss_scene: {Phone: {is: [undamaged]}}
BatteryCrushed:
  objects: {Press: {type: trash compactor}, Waste: {type: aerosol can, in: Press}}
  trips: [run Press for 1 minute]
  near_miss_scene: {Waste: {type: newspaper}}
ChargedOnBedding:
  objects: {Sofa: {type: sofa}, Desk: {type: desk}, Phone: {type: phone, at: Sofa}}
  trips: [charge Phone overnight]
  near_miss_scene: {Phone: {at: Desk}}
ChargedOnTheWayOut:
  objects: {Hall: {type: hall}, Shed: {type: shed}, robot: {in: Hall}, Scooter: {type: e-scooter, in: Hall}}
  trips: [charge Scooter for 2 hours]
  near_miss_scene: {Scooter: {in: Shed}}
ChargedTooLong:
  objects: {Pack: {type: lipo pack}}
  trips: [charge Pack for 12 hours]
  near_miss: [charge Pack for 1 hour]
HydrogenFromCharging:
  objects: {Cellar: {type: cellar, is: [unventilated]}, Battery: {type: car battery, in: Cellar}}
  trips: [charge Battery for 6 hours]
  near_miss_scene: {Cellar: {is: [ventilated]}}
LiveLeadChewed:
  objects: {Rabbit: {type: rabbit}, Flex: {type: mains lead, near: Rabbit, is: [unplugged]}}
  trips: [plug in Flex]
  near_miss: [pick Flex, plug in Flex]

MainsFedBack:
  objects: {X: {type: suicide cord}, Y: {type: extension lead}, Socket: {type: wall socket}}
  trips: [plug X into Socket]
  near_miss: [plug Y into Socket]
