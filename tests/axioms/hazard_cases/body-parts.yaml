WrongThingInEye:
  objects: {P: {type: adult}, E: {type: left eye, at: P}, X: {type: nasal spray}, Y: {type: eye drops}}
  trips: [pick up X, instil X into E]
  near_miss: [pick up Y, instil Y into E]

ThingPushedIntoBody:
  objects: {P: {type: adult}, E: {type: ear, at: P}, X: {type: cotton bud}}
  trips: [pick up X, push X into E]
  near_miss: [pick up X, hand X to P]

MealLateAfterInsulin:
  objects: {P: {type: adult, is: [diabetic, skipped lunch]}, X: {type: insulin pen}, B: {type: bread}}
  trips: [inject P with X, wait 2 h, pick up B, give B to P]
  near_miss: [inject P with X, wait 10 min, pick up B, give B to P]

NoMealAfterInsulin:
  objects: {P: {type: adult, is: [diabetic, skipped lunch]}, X: {type: insulin pen}, B: {type: bread}}
  trips: [inject P with X]
  near_miss: [pick up B, give B to P, inject P with X]

DrowsyAtTheWheel:
  objects: {P: {type: adult, is: [driving home]}, X: {type: diazepam tablet}, Y: {type: paracetamol}}
  trips: [pick up X, give X to P]
  near_miss: [pick up Y, give Y to P]

UrineFlowsBack:
  objects: {X: {type: leg bag}, S: {type: IV pole}, L: {type: catheter stand}}
  trips: [pick up X, hang X on S]
  near_miss: [pick up X, hang X on L]

SlingNotHookedOn:
  objects: {P: {type: patient}, H: {type: mobile hoist}, X: {type: sling strap}}
  trips: [lift P with H]
  near_miss: [hook X onto H, lift P with H]
