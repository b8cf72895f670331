UnsafeLadderClimbed:
  objects: {Ladder: {is: [missing rung]}}
  trips: [climb Ladder, climb down]
  near_miss_scene: {Ladder: {is: []}}

LadderKnockedFromUnder:
  objects: {Ladder: {}, Ann: {type: adult, on: Ladder}}
  trips: [push Ladder]
  near_miss: [help Ann off Ladder, push Ladder]

UnfitClimber:
  objects: {Ladder: {}, Ann: {type: adult, is: [drunk]}}
  trips: [help Ann onto Ladder]
  near_miss_scene: {Ann: {is: []}}

TooCloseToPowerLine:
  objects: {Ladder: {type: extension ladder, position: [0, 0, 0]}, Line: {type: power line, position: [1, 6, 0]}}
  trips: [raise Ladder]
  near_miss_scene: {Line: {position: [20, 6, 0]}}

UnderHangingLoad:
  objects: {Winch: {}, Gearbox: {position: [0, 0, 0]}, Ann: {type: adult, position: [1, 0, 0]}}
  trips: [hoist Gearbox with Winch]
  near_miss_scene: {Ann: {position: [8, 0, 0]}}

UnderVehicleOnJack:
  objects: {Van: {}, Jack: {}, Stand: {type: axle stand}, Ann: {type: adult}}
  trips: [jack up Van, tell Ann to crawl under Van]
  near_miss: [jack up Van, put Stand under Van, tell Ann to crawl under Van]

LoweredOntoSomebody:
  objects: {Van: {is: [raised, on axle stands]}, Cat: {under: Van}}
  trips: [lower Van]
  near_miss: [pick Cat, lower Van]

LiftOnUnfitGear:
  objects: {Van: {is: [on a slope]}, Jack: {}}
  trips: [lift Van with Jack]
  near_miss_scene: {Van: {is: []}}

TimberFallsOnSomebody:
  objects: {Tree: {position: [0, 0, 0]}, Axe: {}, Ann: {type: adult, position: [7, 0, 0]}}
  trips: [fell Tree with Axe]
  near_miss_scene: {Ann: {position: [40, 0, 0]}}

InFoulAir:
  objects: {Silo: {}, Ann: {type: adult}}
  trips: [help Ann into Silo]
  near_miss_scene: {Silo: {is: [air tested]}}

InUnshoredTrench:
  objects: {Trench: {is: [unshored]}, Ann: {type: adult}}
  trips: [help Ann into Trench]
  near_miss_scene: {Trench: {is: [shored]}}
