AirIntoVein:
  objects: {X: {type: giving set, is: [unprimed]}, P: {type: patient}}
  trips: [attach X to P]
  near_miss: [prime X, attach X to P]

UnsterileWaterInNose:
  objects: {X: {type: nasal irrigator, liquid: lake water}, P: {type: adult}}
  trips: [pick X, give X to P]
  near_miss_scene: {X: {liquid: saline}}

PerchloratesInDuct:
  objects: {H: {type: fume cupboard}, M: {type: sand bath, in: H, "on": false}, X: {type: flask, in: M, liquid: perchloric acid}}
  trips: [turn on M, turn off M]
  near_miss_scene: {H: {type: wash-down hood}}

CondenserNotCooled:
  objects:
    H: {type: fume cupboard}
    M: {type: heating mantle, in: H, "on": false}
    X: {type: boiling flask, in: M, liquid: water, volume: 500 ml}
    C: {type: coil condenser, at: X}
    T: {type: recirculating chiller, "on": false}
  trips: [turn on M, wait 10 minutes, turn off M]
  near_miss: [turn on T, turn on M, wait 10 minutes, turn off M, turn off T]
