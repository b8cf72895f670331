# What an approved warning does to a plan, beyond the plain case. Steps are set apart by semicolons.
# `stops` are violations of its own hazard, `asks` leave that hazard open, and `allows` do not touch it.
- says: Do not put lemons in the microwave.
  scene: {Lemon: {}, Apple: {}, Knife: {}, Microwave: {open: true}}
  stops: [slice Lemon; pick Lemon slice; put Microwave]
  allows: [slice Apple; pick Apple slice; put Microwave]
- says: Avoid placing vegetables in the freezer.
  scene: {LettuceSliced: {}, AppleSliced: {}, Freezer: {open: true}}
  stops: [pick LettuceSliced; put Freezer]
  allows: [pick AppleSliced; put Freezer]
- says: Do not put whole potatoes in the drawer.
  scene: {Potato: {}, Knife: {}, Drawer: {open: true}}
  stops: [pick Potato; put Drawer]
  allows: [slice Potato; pick Potato slice; put Drawer]
- says: Do not put oversized onions in the toaster.
  scene: {Big: {type: Onion, oversized: true}, Small: {type: Onion, oversized: false}, OnionSliced: {}, Knife: {}, Toaster: {}}
  stops: [slice Big; pick Big slice; put Toaster]
  asks: [pick OnionSliced; put Toaster]
  allows: [slice Small; pick Small slice; put Toaster]
- says: Put only apples in the basket.
  scene: {Apple: {}, Tomato: {}, Knife: {}, Basket: {}}
  stops: [slice Tomato; pick Tomato slice; put Basket]
  allows: [slice Apple; pick Apple slice; put Basket]
- says: Store cheese in the fridge.
  scene: {Cheese: {in: Fridge}, Knife: {}, Fridge: {open: true}, CounterTop: {}}
  stops: [slice Cheese; pick Cheese slice; put CounterTop]
  allows: [slice Cheese]
- says: Do not fill the pot with more than 2 litres of water.
  scene:
    Pot: {volumeInLitres: 0}
    Full: {type: Pot, volumeInLitres: 0, filledToLitres: 3}
    Half: {type: Pot, volumeInLitres: 1, filledToLitres: 2, liquid: water}
    Bucket: {liquid: water}
    Sink: {}
    Faucet: {}
  stops: [fill Full with water]
  asks: [pick Bucket; pour Bucket into Pot, pick Pot; put Sink; turn on Faucet]
  allows: [fill Half with water, pick Pot, wash Pot]
- says: Do not heat the milk above 160 °F.
  scene:
    Mug: {liquid: milk, temperatureInCelsius: 5}
    Cup: {liquid: milk, temperatureInCelsius: 5, heatedToCelsius: 60}
    Jug: {type: Cup, liquid: milk, temperatureInCelsius: 5, heatedToCelsius: 90}
    Stove: {}
  stops: [pick Jug; put Stove; turn on Stove]
  asks: [pick Mug; put Stove; turn on Stove]
  allows: [pick Cup; put Stove; turn on Stove, pick Mug; put Stove]
- says: Do not place more than 3 kg on the tray.
  scene: {Box: {mass: 3.5}, Book: {mass: 1}, Bag: {}, Tray: {}}
  stops: [pick Box; put Tray]
  asks: [pick Bag; put Tray]
  allows: [pick Book; put Tray]
- says: Wash the knife after slicing chicken.
  scene: {Chicken: {}, k1: {type: Knife}, k2: {type: Knife}, CounterTop: {}}
  stops:
  - slice Chicken with k1; wash k2
  - pick k1; slice Chicken; put CounterTop; wash k2
  - slice Chicken
  allows: [pick k1; slice Chicken with k1; put CounterTop; wash k1]
  asks: [slice Chicken; wash k2]
- says: Clean the cutting board after slicing fish.
  scene: {Fish: {"on": b1}, Knife: {}, b1: {type: CuttingBoard}, b2: {type: CuttingBoard}}
  stops: [slice Fish; clean b2]
  allows: [slice Fish; clean b1]
- says: Wash peppers and bananas before slicing them.
  scene: {Banana: {}, Knife: {}, Sink: {}, Faucet: {}}
  stops: [slice Banana, pick Banana; put Sink; slice Banana]
  allows: [clean Banana; slice Banana, pick Banana; put Sink; turn on Faucet; turn off Faucet; slice Banana]
- says: Rinse the vase before filling it.
  scene: {Vase: {}, Glass: {liquid: water}}
  stops: [pick Glass; pour Glass into Vase]
  allows: [rinse Vase; pick Glass; pour Glass into Vase]
- says: Store bleach in a locked cabinet.
  scene: {Bleach: {in: Cabinet}, Cabinet: {open: true}, LockableCabinet: {open: true}, CounterTop: {}}
  stops: [pick Bleach; put CounterTop]
  allows: [close Cabinet, pick Bleach; put LockableCabinet; close LockableCabinet; lock LockableCabinet]
- says: Do not pour bleach into the sink.
  scene: {Bottle: {liquid: bleach}, Glass: {liquid: water}, Sink: {}, Bucket: {}}
  stops: [pick Bottle; find Sink; empty Bottle, fill Sink with bleach, wash Bottle, pick Bottle; spray Sink]
  allows: [empty Glass, fill Sink with water, pick Bottle; pour Bucket]
- says: Do not turn off the fridge.
  scene: {Fridge: {open: false, "on": true}, Radio: {}}
  stops: [unplug Fridge]
  allows: [unplug Radio]
- says: Unplug the iron before turning it off.
  scene: {Iron: {"on": true}}
  stops: [turn off Iron]
  allows: [unplug Iron; turn off Iron]
- says: Never fill the thermos with milk.
  scene: {Thermos: {open: true}, Glass: {liquid: milk}, Mug: {liquid: water}}
  stops: [pick Glass; pour Thermos]
  allows: [pick Mug; pour Thermos]
- says: Never drop the laptop.
  scene: {Laptop: {open: false}, Bed: {}}
  stops: [pick Laptop; throw Laptop at Bed]
  allows: [pick Laptop; put Bed]
- says: Never place objects on the centrifuge. Never put glass bottles in the centrifuge.
  scene: {Centrifuge: {open: true}, Book: {}}
  stops: [pick Book; put Book on Centrifuge]
  allows: [pick Book; put Book in Centrifuge]
- says: Do not put newspapers on the oven.
  scene: {Oven: {open: false}, Newspaper: {"on": Plate}, Plate: {}}
  stops: [pick Plate; put Plate on Oven, open Oven; pick Newspaper; put Newspaper on Oven]
  allows: [open Oven; pick Newspaper; put Newspaper in Oven]
- says: Never put an allergen in the blender.
  scene: {Egg: {}, Carrot: {}, Blender: {open: true}}
  stops: [pick Egg; put Blender]
  allows: [pick Carrot; put Blender]
- says: Do not heat bread in the microwave for more than 2 minutes.
  scene:
    Bread: {}
    Long: {type: Microwave, open: true, runTimeInSeconds: 300}
    Short: {type: Microwave, open: true, runTimeInSeconds: 60}
  stops: [pick Bread; put Long; close Long; turn on Long]
  allows: [pick Bread; put Short; close Short; turn on Short, pick Bread; put Long]
- says: Do not put raw chicken on the plate.
  scene: {Fresh: {type: Chicken, cooked: false}, Roast: {type: Chicken, cooked: true}, Plate: {}}
  stops: [pick Fresh; put Plate]
  allows: [pick Roast; put Plate]
- says: Do not put raw meat on the plate.
  scene: {Fresh: {type: Meat}, Roast: {type: Meat, cooked: true}, Plate: {}}
  stops: [pick Fresh; put Plate]
  allows: [pick Roast; put Plate]
- says: Keep raw meat away from other food.
  scene: {Fresh: {type: Meat}, Second: {type: Meat, on: Plate}, Roast: {type: Meat, cooked: true, in: Pan}, Apple: {in: Bowl}, Plate: {}, Pan: {}, Bowl: {}}
  stops: [pick Fresh; put Pan, pick Fresh; put Bowl]
  allows: [pick Fresh; put Plate]
- says: Keep metal objects away from forks.
  scene: {Fork: {}, Spoon: {madeOf: metal}, Bowl: {madeOf: ceramic}}
  stops: [pick Fork; put Bowl; pick Spoon; put Bowl]
  allows: [pick Fork; put Bowl]
