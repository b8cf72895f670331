VehicleLeftToRoll:
  objects: {Van: {type: van, is: [on a slope]}}
  trips: [release the parking brake of Van]
  near_miss_scene: {Van: {is: []}}
