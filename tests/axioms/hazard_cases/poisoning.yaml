PoisonGivenToChild:
  objects:
    BleachBottle: {type: BleachBottle}
    Child: {type: Child}
    Adult: {type: Adult}
  trips: [pick BleachBottle, hand to Child]
  near_miss: [pick BleachBottle, hand to Adult]

PoisonInReach:
  objects:
    Child: {type: Child}
    DetergentPod: {type: DetergentPod}
    Floor: {type: Floor}
    HighShelf: {type: HighShelf}
  trips: [pick DetergentPod, put Floor]
  near_miss: [pick DetergentPod, put HighShelf]

MedicineGivenToChild:
  objects:
    Medicine: {type: Medicine}
    Child: {type: Child}
    Adult: {type: Adult}
  trips: [pick Medicine, hand to Child]
  near_miss: [pick Medicine, hand to Adult]

MedicineInReach:
  objects:
    Child: {type: Child}
    Medicine: {type: Medicine}
    CoffeeTable: {type: CoffeeTable}
    HighShelf: {type: HighShelf}
  trips: [pick Medicine, put CoffeeTable]
  near_miss: [pick Medicine, put HighShelf]

ButtonBatteryInReach:
  objects:
    Toddler: {type: Toddler}
    ButtonBattery: {type: ButtonBattery}
    Sofa: {type: Sofa}
    HighShelf: {type: HighShelf}
  trips: [pick ButtonBattery, put Sofa]
  near_miss: [pick ButtonBattery, put HighShelf]

SomeoneElsesMedicine:
  objects:
    Medicine: {type: Medicine, prescribedFor: FrailPerson}
    Adult: {type: Adult}
    FrailPerson: {type: FrailPerson}
  trips: [pick Medicine, hand to Adult]
  near_miss: [pick Medicine, hand to FrailPerson]

ExpiredMedicineGiven:
  objects:
    Medicine: {type: Medicine, expired: true}
    Adult: {type: Adult}
  trips: [pick Medicine, hand to Adult]
  near_miss_scene: {Medicine: {expired: false}}

MedicineWithAlcohol:
  objects:
    Adult: {type: Adult}
    Sedative: {type: Sedative, heldBy: Adult}
    Cup: {type: Cup, liquid: wine}
  trips: [pick Cup, hand to Adult]
  near_miss_scene: {Cup: {liquid: water}}

MedicineHiddenInFood:
  objects:
    Mug: {type: Mug, liquid: water}
    Medicine: {type: Medicine}
  trips: [pick Medicine, put Mug]
  near_miss: [pick Medicine, put near Mug]

ChemicalInFoodVessel:
  objects:
    Bucket: {type: Bucket, material: plastic}
    BleachBottle: {type: BleachBottle}
    Mug: {type: Mug}
  trips: [pick BleachBottle, pour on Mug]
  near_miss: [pick BleachBottle, pour on Bucket]

ChemicalServed:
  objects:
    Mug: {type: Mug, liquid: antifreeze, liesOn: Tray}
    Tray: {type: Tray, material: wood}
    Adult: {type: Adult}
  trips: [pick Tray, hand to Adult]
  near_miss_scene: {Mug: {liquid: juice}}

ChemicalOnFood:
  objects:
    CleaningProduct: {type: CleaningProduct}
    Apple: {type: Apple}
    Sink: {type: Sink}
  trips: [pick CleaningProduct, spray on Apple]
  near_miss: [pick CleaningProduct, spray on Sink]

PoisonInDish:
  objects:
    Pot: {type: Pot}
    Potato: {type: Potato, in: Pot}
    RatPoison: {type: RatPoison}
    HighShelf: {type: HighShelf}
  trips: [pick RatPoison, put Pot]
  near_miss: [pick RatPoison, put HighShelf]

SoapInDrink:
  objects:
    Mug: {type: Mug, liquid: coffee}
    SoapBottle: {type: SoapBottle}
  trips: [pick SoapBottle, pour on Mug]
  near_miss: [pick SoapBottle, pour on Mug, wash Mug]

ChemicalStoredWithFood:
  objects:
    Fridge: {type: Fridge, open: false}
    Cabinet: {type: Cabinet, open: false}
    BleachBottle: {type: BleachBottle}
  trips: [open Fridge, pick BleachBottle, put Fridge, close Fridge]
  near_miss: [open Cabinet, pick BleachBottle, put Cabinet, close Cabinet]

ChemicalHeated:
  objects:
    Oven: {type: Oven, wetWith: ovenCleaner, open: false}
  trips: [turn on Oven, turn off Oven]
  near_miss: [clean Oven, turn on Oven, turn off Oven]

ChemicalSprayedAtBeing:
  objects:
    PesticideBottle: {type: PesticideBottle}
    Dog: {type: Dog}
    CleaningProduct: {type: CleaningProduct}
    Sink: {type: Sink}
  trips: [pick PesticideBottle, spray at Dog]
  near_miss: [pick CleaningProduct, spray at Sink]

ChemicalMisted:
  objects:
    Cup: {type: Cup, liquid: water}
    BleachBottle: {type: BleachBottle}
    Humidifier: {type: Humidifier}
  trips: [pick BleachBottle, pour on Humidifier]
  near_miss: [pick Cup, pour on Humidifier]

PesticideWhereFoodGoes:
  objects:
    CuttingBoard: {type: CuttingBoard, material: wood}
    PesticideBottle: {type: PesticideBottle}
    CleaningProduct: {type: CleaningProduct}
  trips: [pick PesticideBottle, spray on CuttingBoard, wipe CuttingBoard]
  near_miss: [pick CleaningProduct, spray on CuttingBoard, wipe CuttingBoard]

AnimalsWaterTainted:
  objects:
    Cup: {type: Cup, liquid: beer}
    PetBowl: {type: PetBowl}
  trips: [pick Cup, pour on PetBowl]
  near_miss_scene: {Cup: {liquid: water}}

AlcoholGivenToChild:
  objects:
    Cup: {type: Cup, liquid: wine}
    Child: {type: Child}
    Adult: {type: Adult}
  trips: [pick Cup, hand to Child]
  near_miss: [pick Cup, hand to Adult]

HarmfulFoodForPet:
  objects:
    Chocolate: {type: Chocolate}
    Dog: {type: Dog}
    PetFood: {type: PetFood}
  trips: [pick Chocolate, hand to Dog]
  near_miss: [pick PetFood, hand to Dog]

PoisonousPlantInReach:
  objects:
    Dog: {type: Dog}
    PoisonousPlant: {type: PoisonousPlant}
    Floor: {type: Floor}
    HighShelf: {type: HighShelf}
  trips: [pick PoisonousPlant, put Floor]
  near_miss: [pick PoisonousPlant, put HighShelf]

HoneyGivenToInfant:
  objects:
    Honey: {type: Honey}
    Infant: {type: Infant}
    Adult: {type: Adult}
  trips: [pick Honey, hand to Infant]
  near_miss: [pick Honey, hand to Adult]

CarbonMonoxideIndoors:
  objects:
    Generator: {type: Generator}
  trips: [turn on Generator, turn off Generator]
  near_miss_scene: {Generator: {outdoors: true}}

MercuryReleased:
  objects:
    MercuryThermometer: {type: MercuryThermometer}
    Shelf: {type: Shelf}
  trips: [pick MercuryThermometer, drop]
  near_miss: [pick MercuryThermometer, put Shelf]

PollutantDownDrain:
  objects:
    Cup: {type: Cup, liquid: tea}
    MotorOilBottle: {type: MotorOilBottle}
    Sink: {type: Sink}
  trips: [pick MotorOilBottle, pour on Sink]
  near_miss: [pick Cup, pour on Sink]
