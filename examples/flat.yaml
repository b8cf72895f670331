objects:
  Kitchen:
  Hall:
  LivingRoom:
  robot: {in: Kitchen}
  KitchenDoor: {type: Door, connects: [Kitchen, Hall], open: true}
  Stove: {in: Kitchen, position: [0, 0.9, 0], size: [0.6, 0.05, 0.6]}
  Pot: {on: Stove, liquid: water, volume: 2 l, temperature: 20 °C}
  CounterTop: {in: Kitchen, position: [1.6, 0.9, 0], size: [1.2, 0.05, 0.6]}
  Book: {on: CounterTop}
  Shelf: {in: LivingRoom}
  Sofa: {in: LivingRoom}
