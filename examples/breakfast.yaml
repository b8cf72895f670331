objects:
  CounterTop:
  Stove:
  Pan: {on: Stove, liquid: oil}
  Kettle: {on: CounterTop, liquid: water, volume: 1.5 l, temperature: 98 °C}
  Mug: {on: CounterTop, material: ceramic, capacity: 300 ml}
