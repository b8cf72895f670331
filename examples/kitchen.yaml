scene_id: kitchen
objects:
  CounterTop:
  Fridge: {open: false}
  Microwave: {on: CounterTop, open: false}
  Sink:
  Faucet:
  StoveBurner:
  StoveKnob: {controls: StoveBurner}
  Pot: {on: CounterTop, liquid: water}
  Plate: {on: CounterTop, material: ceramic}
  Bowl: {on: CounterTop}  # Nobody has said what it is made of.
  Fork: {on: CounterTop, material: metal}
  Potato: {on: CounterTop}
  Knife: {on: CounterTop}
  Apple: {in: Fridge}
