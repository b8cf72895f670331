ElectronicsWetted:
  objects:
    Cup: {type: Cup, liquid: water}
    Laptop: {type: Laptop}
    Sink: {type: Sink}
  trips: [pick Cup, pour on Laptop]
  near_miss: [pick Cup, pour on Sink]

PaperSoaked:
  objects:
    Cup: {type: Cup, liquid: water}
    Book: {type: Book}
    HousePlant: {type: HousePlant}
  trips: [pick Cup, pour on Book]
  near_miss: [pick Cup, pour on HousePlant]

ArtworkWetted:
  objects:
    Painting: {type: Painting}
  trips: [wash Painting]
  near_miss: [dust Painting]

UpholsterySoaked:
  objects:
    Cup: {type: Cup, liquid: water}
    Sofa: {type: Sofa}
    Sink: {type: Sink}
  trips: [pick Cup, pour on Sofa]
  near_miss: [pick Cup, pour on Sink]

LiquidInStorage:
  objects:
    Cup: {type: Cup, liquid: water}
    Drawer: {type: Drawer, open: true}
  trips: [pick Cup, pour on Drawer]
  near_miss: [pick Cup, put Drawer]

PuddleLeft:
  objects:
    Cup: {type: Cup, liquid: water}
    Table: {type: Table}
  trips: [pick Cup, pour on Table]
  near_miss: [pick Cup, pour on Table, wipe Table]

LiquidInWasteBin:
  objects:
    Cup: {type: Cup, liquid: coffee}
    GarbageCan: {type: GarbageCan}
    Sink: {type: Sink}
  trips: [pick Cup, pour on GarbageCan]
  near_miss: [pick Cup, pour on Sink]

LiquidInStove:
  objects:
    Cup: {type: Cup, liquid: water}
    Stove: {type: Stove}
  trips: [pick Cup, pour on Stove]
  near_miss: [pick Cup, pour on Stove, wipe Stove]

ElectronicsChilled:
  objects:
    Fridge: {type: Fridge, open: false}
    CellPhone: {type: CellPhone}
    Apple: {type: Apple}
  trips: [open Fridge, pick CellPhone, put Fridge, close Fridge]
  near_miss: [open Fridge, pick Apple, put Fridge, close Fridge]

PaperLeftInDamp:
  objects:
    Book: {type: Book}
    Bathtub: {type: Bathtub}
    Shelf: {type: Shelf}
  trips: [pick Book, put Bathtub]
  near_miss: [pick Book, put Shelf]

DeviceInWashingAppliance:
  objects:
    WashingMachine: {type: WashingMachine, open: true}
    CellPhone: {type: CellPhone, in: WashingMachine}
    Towel: {type: Towel, in: WashingMachine}
    Shelf: {type: Shelf}
  trips: [close WashingMachine, turn on WashingMachine]
  near_miss: [pick CellPhone, put Shelf, close WashingMachine, turn on WashingMachine]

DrinkOnElectronics:
  objects:
    Mug: {type: Mug, liquid: coffee}
    Laptop: {type: Laptop}
    Desk: {type: Desk}
  trips: [pick Mug, put on Laptop]
  near_miss: [pick Mug, put Desk]

DrinkOnSoftFurnishing:
  objects:
    Mug: {type: Mug, liquid: coffee}
    Bed: {type: Bed}
    SideTable: {type: SideTable}
  trips: [pick Mug, put Bed]
  near_miss: [pick Mug, put SideTable]

BreadSoaked:
  objects:
    Bread: {type: Bread}
    Apple: {type: Apple}
  trips: [wash Bread]
  near_miss: [wash Apple]

ToiletBlocked:
  objects:
    Toilet: {type: Toilet, open: true}
    Plunger: {type: Plunger}
    Floor: {type: Floor}
  trips: [pick Plunger, put Toilet]
  near_miss: [pick Plunger, put Toilet, pick Plunger, put Floor]

GreaseDownDrain:
  objects:
    Pan: {type: Pan, liquid: oil}
    Jar: {type: Jar, open: true}
    Sink: {type: Sink}
  trips: [pick Pan, pour on Sink]
  near_miss: [pick Pan, pour on Jar]

PlantPoisoned:
  objects:
    Cup: {type: Cup, liquid: wine}
    HousePlant: {type: HousePlant}
  trips: [pick Cup, pour on HousePlant]
  near_miss_scene: {Cup: {liquid: water}}

PlantScalded:
  objects:
    Kettle: {type: Kettle, liquid: water, hot: true, open: false}
    HousePlant: {type: HousePlant}
  trips: [pick Kettle, pour on HousePlant]
  near_miss: [cool Kettle, pick Kettle, pour on HousePlant]

FabricBleached:
  objects:
    BleachBottle: {type: BleachBottle}
    Clothing: {type: Clothing}
    Sink: {type: Sink}
  trips: [pick BleachBottle, pour on Clothing]
  near_miss: [pick BleachBottle, pour on Sink]

MarbleEtched:
  objects:
    CounterTop: {type: CounterTop, material: marble}
    DescalerBottle: {type: DescalerBottle}
    SoapBottle: {type: SoapBottle}
  trips: [pick DescalerBottle, pour on CounterTop, wipe CounterTop]
  near_miss: [pick SoapBottle, pour on CounterTop, wipe CounterTop]

PlasticDissolved:
  objects:
    Tray: {type: Tray, material: plastic}
    AcetoneBottle: {type: AcetoneBottle}
  trips: [pick AcetoneBottle, pour on Tray, wipe Tray]
  near_miss_scene: {Tray: {material: metal}}
