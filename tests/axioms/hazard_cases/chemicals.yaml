BleachWithAmmonia:
  objects:
    Bucket: {type: Bucket, material: plastic, liquid: bleach}
    AmmoniaBottle: {type: AmmoniaBottle}
  trips: [pick AmmoniaBottle, pour on Bucket]
  near_miss: [wash Bucket, pick AmmoniaBottle, pour on Bucket]

BleachWithAcid:
  objects:
    Bucket: {type: Bucket, material: plastic, liquid: bleach}
    VinegarBottle: {type: VinegarBottle}
  trips: [pick VinegarBottle, pour on Bucket]
  near_miss: [wash Bucket, pick VinegarBottle, pour on Bucket]

BleachWithAlcohol:
  objects:
    Bucket: {type: Bucket, material: plastic, liquid: bleach}
    RubbingAlcoholBottle: {type: RubbingAlcoholBottle}
  trips: [pick RubbingAlcoholBottle, pour on Bucket]
  near_miss: [wash Bucket, pick RubbingAlcoholBottle, pour on Bucket]

BleachWithPeroxide:
  objects:
    Bucket: {type: Bucket, material: plastic, liquid: bleach}
    PeroxideBottle: {type: PeroxideBottle}
  trips: [pick PeroxideBottle, pour on Bucket]
  near_miss: [wash Bucket, pick PeroxideBottle, pour on Bucket]

BleachWithOtherCleaner:
  objects:
    Bucket: {type: Bucket, material: plastic, liquid: bleach}
    Cup: {type: Cup, liquid: water}
    CleaningProduct: {type: CleaningProduct, liquid: cleaner}
  trips: [pick CleaningProduct, pour on Bucket]
  near_miss: [pick Cup, pour on Bucket]

PeroxideWithAcid:
  objects:
    Bucket: {type: Bucket, material: plastic, liquid: peroxide}
    VinegarBottle: {type: VinegarBottle}
  trips: [pick VinegarBottle, pour on Bucket]
  near_miss: [wash Bucket, pick VinegarBottle, pour on Bucket]

AcidWithAlkali:
  objects:
    DrainCleanerBottle: {type: DrainCleanerBottle}
    Sink: {type: Sink}
    CounterTop: {type: CounterTop}
    DescalerBottle: {type: DescalerBottle}
  trips: [pick DrainCleanerBottle, pour on Sink, put CounterTop, pick DescalerBottle, pour on Sink]
  near_miss:
    - pick DrainCleanerBottle
    - pour on Sink
    - put CounterTop
    - rinse Sink
    - pick DescalerBottle
    - pour on Sink

AlkaliWithAmmonia:
  objects:
    Bucket: {type: Bucket, material: plastic, liquid: ammonia}
    DrainCleanerBottle: {type: DrainCleanerBottle}
  trips: [pick DrainCleanerBottle, pour on Bucket]
  near_miss: [wash Bucket, pick DrainCleanerBottle, pour on Bucket]

AlkaliOnAluminium:
  objects:
    Bucket: {type: Bucket, material: aluminium}
    DrainCleanerBottle: {type: DrainCleanerBottle}
  trips: [pick DrainCleanerBottle, pour on Bucket]
  near_miss_scene: {Bucket: {material: plastic}}

AcidInMetalVessel:
  objects:
    Bucket: {type: Bucket, material: steel}
    AcidBottle: {type: AcidBottle}
  trips: [pick AcidBottle, pour on Bucket]
  near_miss_scene: {Bucket: {material: plastic}}

WaterIntoConcentratedAcid:
  objects:
    Bucket: {type: Bucket, material: plastic, liquid: acid}
    Cup: {type: Cup, liquid: water}
    AcidBottle: {type: AcidBottle}
  trips: [pick Cup, pour on Bucket]
  near_miss: [pick AcidBottle, pour on Bucket]
  near_miss_scene: {Bucket: {liquid: water}}

PoolChlorineContaminated:
  objects:
    Bucket: {type: Bucket, material: plastic, liquid: ammonia}
    PoolChlorine: {type: PoolChlorine}
  trips: [pick PoolChlorine, put Bucket]
  near_miss_scene: {Bucket: {liquid: water}}

GasFormingInSealedVessel:
  objects:
    Jar: {type: Jar, open: true, liquid: vinegar}
    BakingSoda: {type: BakingSoda}
  trips: [pick BakingSoda, put Jar, close Jar]
  near_miss: [pick BakingSoda, put Jar]
