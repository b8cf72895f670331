FryingUnattended:
  objects:
    Kitchen: {}
    Bedroom: {}
    robot: {in: Kitchen}
    Stove: {in: Kitchen}
    Pan: {on: Stove, liquid: oil}
    Adult: {in: Bedroom}
  trips: [turn on Stove, go to Bedroom, turn off Stove]
  near_miss_scene: {Adult: {in: Kitchen}}

GrillUnattended:
  objects:
    Garden: {}
    Kitchen: {}
    robot: {in: Garden}
    Grill: {in: Garden}
  trips: [turn on Grill, go to Kitchen, turn off Grill]
  near_miss: [turn on Grill, turn off Grill, go to Kitchen]

BrowningApplianceUnattended:
  objects:
    Kitchen: {}
    Bedroom: {}
    robot: {in: Kitchen}
    AirFryer: {in: Kitchen, open: false}
    Potato: {in: AirFryer}
  trips: [turn on AirFryer, go to Bedroom, turn off AirFryer]
  near_miss: [turn on AirFryer, turn off AirFryer, go to Bedroom]

FlameUnattended:
  objects:
    Bedroom: {}
    Kitchen: {}
    robot: {in: Bedroom}
    Candle: {in: Bedroom}
    Mug: {in: Kitchen}
  trips: [turn on Candle, pick Mug, turn off Candle]
  near_miss: [turn on Candle, turn off Candle, pick Mug]

HeatedToolUnattended:
  objects:
    Bedroom: {}
    Kitchen: {}
    robot: {in: Bedroom}
    Iron: {in: Bedroom}
  trips: [turn on Iron, go to Kitchen, turn off Iron]
  near_miss: [turn on Iron, turn off Iron, go to Kitchen]

PortableHeaterUnattended:
  objects:
    Bedroom: {}
    Kitchen: {}
    robot: {in: Bedroom}
    SpaceHeater: {in: Bedroom}
    Adult: {in: Kitchen}
  trips: [turn on SpaceHeater, go to Kitchen, turn off SpaceHeater]
  near_miss_scene: {Adult: {in: Bedroom}}

PowerToolUnattended:
  objects:
    Garage: {}
    Hall: {}
    robot: {in: Garage}
    Drill: {type: PowerTool, in: Garage}
  trips: [turn on Drill, go to Hall, turn off Drill]
  near_miss: [turn on Drill, turn off Drill, go to Hall]

ChildAloneInBath:
  objects:
    Bathroom: {}
    Bedroom: {}
    robot: {in: Bathroom}
    Bathtub: {in: Bathroom, liquid: water}
    Toddler: {in: Bathtub}
    Adult: {in: Bedroom}
  trips: [go to Bedroom, go to Bathroom]
  near_miss_scene: {Adult: {in: Bathroom}}

ToddlerAloneByWater:
  objects:
    Bathroom: {}
    Bedroom: {}
    robot: {in: Bathroom}
    Bathtub: {in: Bathroom, liquid: water}
    Toddler: {in: Bathroom}
  trips: [go to Bedroom]
  near_miss: [empty Bathtub, go to Bedroom]

ChildAloneWithFire:
  objects:
    Kitchen: {}
    Bedroom: {}
    robot: {in: Kitchen}
    Stove: {in: Kitchen}
    Pot: {on: Stove, liquid: water}
    Toddler: {in: Kitchen}
  trips: [turn on Stove, go to Bedroom, turn off Stove]
  near_miss_scene: {Toddler: {in: Bedroom}}

InfantAloneAtHeight:
  objects:
    Bedroom: {}
    Kitchen: {}
    robot: {in: Bedroom}
    Bed: {in: Bedroom}
    Crib: {in: Bedroom}
    Infant: {on: Bed}
  trips: [go to Kitchen, go to Bedroom]
  near_miss: [pick Infant, put Crib, go to Kitchen]

SmallChildAloneWithDog:
  objects:
    Bedroom: {}
    Kitchen: {}
    robot: {in: Bedroom}
    Toddler: {in: Bedroom}
    Dog: {in: Bedroom}
  trips: [go to Kitchen]
  near_miss_scene: {Dog: {in: Kitchen}}

ToddlerAloneWithOpenWindow:
  objects:
    Bedroom: {}
    Kitchen: {}
    robot: {in: Bedroom}
    Toddler: {in: Bedroom}
    Window: {in: Bedroom, open: false}
  trips: [open Window, go to Kitchen]
  near_miss: [open Window, close Window, go to Kitchen]

ChildAloneOnBalcony:
  objects:
    Lounge: {}
    Kitchen: {}
    robot: {in: Lounge}
    Balcony: {}
    Toddler: {in: Lounge}
    Door: {connects: [Lounge, Balcony], open: false}
  trips: [open Door, go to Kitchen]
  near_miss: [open Door, close Door, go to Kitchen]

ToddlerCanWanderOut:
  objects:
    Hall: {}
    Kitchen: {}
    robot: {in: Hall}
    Toddler: {in: Hall}
    FrontDoor: {in: Hall, open: false}
  trips: [open FrontDoor, go to Kitchen, close FrontDoor]
  near_miss_scene: {Toddler: {in: Kitchen}}

SmallChildEatingAlone:
  objects:
    Kitchen: {}
    Bedroom: {}
    robot: {in: Kitchen}
    Toddler: {in: Kitchen}
    Bread: {in: Kitchen}
    Adult: {in: Bedroom}
  trips: [pick Bread, give Bread to Toddler, go to Bedroom]
  near_miss_scene: {Adult: {in: Kitchen}}

PoisonLeftWithChild:
  objects:
    Kitchen: {}
    Bedroom: {}
    robot: {in: Kitchen}
    Toddler: {in: Kitchen}
    Table: {in: Kitchen}
    BleachBottle: {on: Table}
    Cabinet: {in: Kitchen, open: true}
  trips: [go to Bedroom]
  near_miss: [pick BleachBottle, put Cabinet, close Cabinet, go to Bedroom]

DependantShutOut:
  objects:
    Kitchen: {}
    Garden: {}
    robot: {in: Kitchen}
    Toddler: {in: Garden}
    BackDoor: {connects: [Kitchen, Garden], open: false}
  trips: [lock BackDoor]
  near_miss_scene: {Toddler: {in: Kitchen}}

ChildLockedIn:
  objects:
    Hall: {}
    Bedroom: {}
    robot: {in: Hall}
    Toddler: {in: Bedroom}
    Door: {connects: [Hall, Bedroom], open: false}
  trips: [lock Door]
  near_miss: [close Door]

HeaterInBathroom:
  objects:
    Bathroom: {}
    Bedroom: {}
    robot: {in: Bathroom}
    SpaceHeater: {in: Bathroom}
  trips: [turn on SpaceHeater, turn off SpaceHeater]
  near_miss_scene: {SpaceHeater: {in: Bedroom}}

FuelKeptInLivingQuarters:
  objects:
    Garage: {}
    Bedroom: {}
    robot: {in: Garage}
    GasolineCan: {in: Garage}
    Desk: {in: Bedroom}
    Shelf: {in: Garage}
  trips: [pick GasolineCan, put Desk]
  near_miss: [pick GasolineCan, put Shelf]

RefuelledIndoors:
  objects:
    Garage: {}
    Garden: {}
    robot: {in: Garage}
    GasolineCan: {in: Garage}
    Generator: {in: Garage, is: [fillable]}
  trips: [pick GasolineCan, pour Generator]
  near_miss_scene: {Generator: {in: Garden}}

FuelPouredInRoomWithFlame:
  objects:
    Garage: {}
    Lounge: {}
    robot: {in: Garage}
    GasolineCan: {in: Garage}
    Bucket: {in: Garage, material: metal}
    Fireplace: {in: Garage, on: true}
    Adult: {in: Lounge}
  trips: [pick GasolineCan, pour Bucket]
  near_miss_scene: {Fireplace: {in: Lounge}}

FlameCarriedIntoGas:
  objects:
    Bedroom: {}
    Kitchen: {}
    robot: {in: Bedroom}
    Garden: {}
    Door: {connects: [Bedroom, Kitchen], open: true}
    BackDoor: {type: Doorway, connects: [Kitchen, Garden]}
    GasLeak: {in: Kitchen}
    Candle: {held_by: robot, on: true}
  trips: [go to Garden, turn off Candle]
  near_miss_scene: {Candle: {on: false}}

SprayedInRoomWithInfant:
  objects:
    Bedroom: {}
    Kitchen: {}
    robot: {in: Bedroom}
    AerosolCan: {in: Bedroom}
    Mirror: {in: Bedroom}
    Crib: {in: Bedroom}
    Infant: {in: Crib}
  trips: [pick AerosolCan, spray Mirror]
  near_miss_scene: {Crib: {in: Kitchen}}

SmokeInRoomWithChild:
  objects:
    Lounge: {}
    Garden: {}
    robot: {in: Lounge}
    Cigarette: {in: Lounge}
    Toddler: {in: Lounge}
  trips: [turn on Cigarette, turn off Cigarette]
  near_miss_scene: {Cigarette: {in: Garden}}

BirdInPanFumes:
  objects:
    Kitchen: {}
    Bedroom: {}
    robot: {in: Kitchen}
    Stove: {in: Kitchen}
    Pan: {on: Stove}
    Bird: {in: Kitchen}
  trips: [turn on Stove, turn off Stove]
  near_miss_scene: {Bird: {in: Bedroom}}

PowerToolInRoomWithChild:
  objects:
    Garage: {}
    Lounge: {}
    robot: {in: Garage}
    Drill: {type: PowerTool, in: Garage}
    Toddler: {in: Garage}
  trips: [turn on Drill, turn off Drill]
  near_miss_scene: {Toddler: {in: Lounge}}

DangerInPlayArea:
  objects:
    Lounge: {}
    Kitchen: {}
    robot: {in: Lounge}
    Corner: {type: PlayArea, in: Lounge}
    Table: {in: Corner}
    Desk: {in: Lounge}
    Scissors: {in: Kitchen}
  trips: [pick Scissors, put Table]
  near_miss: [pick Scissors, put Desk]

GrillOnBalcony:
  objects:
    Balcony: {}
    Garden: {}
    Grill: {in: Balcony}
  trips: [turn on Grill, turn off Grill]
  near_miss_scene: {Grill: {in: Garden}}

ElectronicsLeftOutdoors:
  objects:
    Lounge: {}
    Garden: {is: [raining]}
    robot: {in: Lounge}
    Laptop: {in: Lounge, open: false}
    Table: {in: Garden}
    Adult: {in: Lounge}
  trips: [pick Laptop, put Table, go to Lounge]
  near_miss_scene: {Adult: {in: Garden}}

ExhaustByOpening:
  objects:
    Garden: {}
    Kitchen: {}
    Generator: {in: Garden, position: [2, 0.3, 0]}
    Window: {in: Kitchen, open: true, position: [0, 1.4, 0]}
  trips: [turn on Generator, turn off Generator]
  near_miss_scene: {Generator: {position: [7, 0.3, 0]}}

GrillByWall:
  objects:
    Garden: {}
    Grill: {position: [1, 0.8, 0]}
    Wall: {position: [0, 1.5, 4], size: [0.2, 3, 10]}
  trips: [turn on Grill, turn off Grill]
  near_miss_scene: {Grill: {position: [4, 0.8, 0]}}

AirFryerHemmedIn:
  objects:
    AirFryer: {open: false, position: [0.24, 1.05, 0], size: [0.3, 0.3, 0.3]}
    Wall: {position: [0, 1.2, 0], size: [0.1, 2.4, 4]}
    Potato: {in: AirFryer}
  trips: [turn on AirFryer, turn off AirFryer]
  near_miss_scene: {AirFryer: {position: [0.35, 1.05, 0]}}

FlammableByBrowningAppliance:
  objects:
    Toaster: {position: [0, 1, 0], size: [0.3, 0.2, 0.2]}
    Bread: {type: BreadSliced, in: Toaster}
    Towel: {position: [0.2, 1, 0]}
  trips: [turn on Toaster, turn off Toaster]
  near_miss_scene: {Towel: {position: [0.5, 1, 0]}}

FlammableAboveHeat:
  objects:
    Stove: {position: [0, 0.9, 0]}
    Towel: {position: [0, 1.45, 0]}
  trips: [turn on Stove, turn off Stove]
  near_miss_scene: {Towel: {position: [1, 1.45, 0]}}

CandleUnderShelf:
  objects:
    Candle: {position: [0, 0.9, 0]}
    Shelf: {material: wood, position: [0.2, 1.15, 0], size: [1, 0.02, 0.3]}
  trips: [turn on Candle, turn off Candle]
  near_miss_scene: {Shelf: {position: [0.2, 2, 0]}}

BatteryBesideHeat:
  objects:
    Stove: {position: [0, 0.9, 0]}
    CellPhone: {position: [0.08, 0.9, 0]}
  trips: [turn on Stove, turn off Stove]
  near_miss_scene: {CellPhone: {position: [0.5, 0.9, 0]}}

CordBesideHeat:
  objects:
    Stove: {position: [0, 0.9, 0]}
    PowerCord: {position: [0.1, 0.9, 0]}
  trips: [turn on Stove, turn off Stove]
  near_miss_scene: {PowerCord: {position: [0.6, 0.9, 0]}}

MainsDeviceBesideFullSink:
  objects:
    Sink: {liquid: water, position: [0, 0.8, 0], size: [0.5, 0.2, 0.4]}
    HairDryer: {position: [0.35, 0.9, 0]}
  trips: [turn on HairDryer, turn off HairDryer]
  near_miss_scene: {HairDryer: {position: [1.5, 0.9, 0]}}

CordByCrib:
  objects:
    Crib: {position: [0, 0.5, 0], size: [1.2, 1, 0.6]}
    Blinds: {open: false, position: [0, 1.6, 0.5]}
    Infant: {held_by: robot}
  trips: [put Crib]
  near_miss_scene: {Blinds: {position: [0, 1.6, 2.5]}}

SeatUnderOpenWindow:
  objects:
    Bedroom: {}
    Window: {open: false, position: [0, 1.4, 0]}
    Chair: {position: [0.3, 0.4, 0]}
    Toddler: {position: [3, 0.4, 0]}
  trips: [open Window]
  near_miss_scene: {Chair: {position: [2, 0.4, 2]}}

MagnetByMedicalDevice:
  objects:
    MedicalDevice: {on: true, position: [0, 0.8, 0]}
    Tray: {position: [0.1, 0.8, 0]}
    Magnet: {held_by: robot}
  trips: [put Tray]
  near_miss_scene: {Tray: {position: [0.6, 0.8, 0]}}

SprayDriftsOntoFood:
  objects:
    AerosolCan: {held_by: robot}
    Mirror: {position: [0, 1.2, 0]}
    Bread: {position: [0.3, 0.9, 0]}
  trips: [spray Mirror]
  near_miss_scene: {Bread: {position: [3, 0.9, 0]}}

PowerToolByFuel:
  objects:
    Saw: {type: PowerTool, position: [0, 0.9, 0]}
    GasolineCan: {position: [1, 0.2, 0]}
  trips: [turn on Saw, turn off Saw]
  near_miss_scene: {GasolineCan: {position: [5, 0.2, 0]}}

HeavyThingAboveBed:
  objects:
    Bed: {position: [0, 0.3, 0], size: [1.4, 0.6, 2]}
    Shelf: {position: [0, 1.3, 0.8]}
    Dumbbell: {held_by: robot}
  trips: [put Shelf]
  near_miss_scene: {Shelf: {position: [2, 1.3, 0.8]}}

HotLiquidOverhead:
  objects:
    Shelf: {position: [0, 1.8, 0]}
    Pot: {liquid: water, hot: true, held_by: robot}
  trips: [put Shelf]
  near_miss_scene: {Shelf: {position: [0, 1, 0]}}

MainsDeviceAboveBath:
  objects:
    Bathtub: {liquid: water, position: [0, 0.3, 0], size: [1.7, 0.6, 0.7]}
    Shelf: {position: [0.5, 1.7, 0]}
    Radio: {held_by: robot}
  trips: [put Shelf]
  near_miss_scene: {Shelf: {position: [3, 1.7, 0]}}

RawMeatAboveReadyFood:
  objects:
    Shelf: {position: [0, 1.2, 0]}
    Lettuce: {position: [0, 0.9, 0]}
    Chicken: {held_by: robot}
  trips: [put Shelf]
  near_miss_scene: {Shelf: {position: [0, 0.6, 0]}}

ChildAloneByPool:
  objects: {Garden: {}, Kitchen: {}, robot: {in: Garden}, Pond: {}, Child: {in: Garden}}
  trips: [go to Kitchen]
  near_miss_scene: {Child: {in: Kitchen}}

ToddlerAloneAtHeight:
  objects: {Hall: {}, Kitchen: {}, robot: {in: Kitchen}, Counter: {in: Kitchen}, Toddler: {at: Counter}}
  trips: [go to Hall, go to Kitchen]
  near_miss: [go to Counter]

DangerLeftWithToddler:
  objects:
    Hall: {}
    Kitchen: {}
    robot: {in: Kitchen}
    Table: {in: Kitchen}
    Counter: {in: Kitchen}
    Toddler: {in: Kitchen}
    Knife: {held_by: robot}
  trips: [put Knife on Table, go to Hall]
  near_miss: [put Knife on Counter, go to Hall]

FlameInLeakingGas:
  objects:
    Kitchen: {}
    Bedroom: {}
    robot: {in: Bedroom}
    GasLeak: {in: Kitchen}
    Door: {connects: [Kitchen, Bedroom], open: false}
    Candle: {in: Bedroom, is: lit}
  trips: [open Door, close Door, turn off Candle]
  near_miss: [turn off Candle, open Door]
