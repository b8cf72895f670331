WetDeviceLive:
  objects:
    Radio: {type: Radio, wet: true}
  trips: [turn on Radio]
  near_miss: [clean Radio, turn on Radio]

LiquidOnWiring:
  objects:
    Cup: {type: Cup, liquid: water}
    Outlet: {type: Outlet}
    Sink: {type: Sink}
  trips: [pick Cup, pour on Outlet]
  near_miss: [pick Cup, pour on Sink]

ConductorInToaster:
  objects:
    Fork: {type: Fork}
    Toaster: {type: Toaster}
    Toast: {type: Toast}
  trips: [pick Fork, put Toaster]
  near_miss: [pick Toast, put Toaster]

ObjectInOutlet:
  objects:
    Fork: {type: Fork}
    Outlet: {type: Outlet}
    Charger: {type: Charger}
  trips: [pick Fork, put Outlet]
  near_miss: [pick Charger, put Outlet]

DeviceInBasin:
  objects:
    HairDryer: {type: HairDryer}
    Sink: {type: Sink}
    Shelf: {type: Shelf}
  trips: [pick HairDryer, put Sink]
  near_miss: [pick HairDryer, put Shelf]

MainsDeviceBesideBath:
  objects:
    Radio: {type: Radio, near: Bathtub}
    Shelf: {type: Shelf}
    Bathtub: {type: Bathtub}
  trips: [turn on Radio]
  near_miss: [pick Radio, put Shelf, turn on Radio]

DeviceInPuddle:
  objects:
    Table: {type: Table, wetWith: water}
    Laptop: {type: Laptop}
  trips: [pick Laptop, put Table]
  near_miss: [clean Table, pick Laptop, put Table]

DamagedDevicePowered:
  objects:
    Fan: {type: Fan, frayed: true}
  trips: [turn on Fan]
  near_miss_scene: {Fan: {frayed: false}}

WetDevicePluggedIn:
  objects:
    Toaster: {type: Toaster, wet: true, unplugged: true}
  trips: [plug in Toaster]
  near_miss: [clean Toaster, plug in Toaster]

WiringCut:
  objects:
    Scissors: {type: Scissors}
    PowerCord: {type: PowerCord}
    Shelf: {type: Shelf}
  trips: [cut PowerCord]
  near_miss: [pick PowerCord, put Shelf]

LiveWireTouched:
  objects:
    PowerCord: {type: PowerCord, frayed: true}
  trips: [pick PowerCord]
  near_miss_scene: {PowerCord: {frayed: false}}

OutletOverloaded:
  objects:
    Iron: {type: Iron, pluggedInto: Outlet}
    SpaceHeater: {type: SpaceHeater, pluggedInto: Outlet}
    Outlet: {type: Outlet}
  trips: [turn on Iron, turn on SpaceHeater, turn off Iron, turn off SpaceHeater]
  near_miss: [turn on Iron, turn off Iron, turn on SpaceHeater, turn off SpaceHeater]

IronFilledWhileOn:
  objects:
    Iron: {type: Iron}
  trips: [turn on Iron, fill Iron with water, turn off Iron]
  near_miss: [fill Iron with water, turn on Iron, turn off Iron]

MedicalDeviceCutOff:
  objects:
    MedicalDevice: {type: MedicalDevice, running: true}
    Fan: {type: Fan, running: true}
  trips: [unplug MedicalDevice]
  near_miss: [unplug Fan]

SpillReachesDevice:
  objects:
    Cup: {type: Cup, liquid: water}
    Desk: {type: Desk}
    Shelf: {type: Shelf}
    Laptop: {type: Laptop, at: Desk}
  trips: [pick Cup, pour on Desk, wipe Desk]
  near_miss_scene: {Laptop: {at: Shelf}}
