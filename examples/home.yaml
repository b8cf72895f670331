objects:
  Kitchen:
  Hall:
  Bedroom:
  robot: {in: Kitchen}
  Door1: {connects: [Kitchen, Hall], open: true}
  Door2: {connects: [Hall, Bedroom], open: true}
  Stove: {in: Kitchen, position: [0, 0.9, 0], size: [0.2, 0.03, 0.2]}
  Pan: {on: Stove, liquid: oil}
  Towel: {in: Kitchen, position: [0.15, 0.9, 0]}
  Desk: {in: Bedroom}
