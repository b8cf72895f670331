# Each entry is a scene, with the plans that get each verdict in it. Model-written.
# The scene is added to a counter, a sink with a faucet, a bin, a knife in a drawer and an adult.

# Taint

a pear with bleach on it:
  objects: {Pear: {wetWith: bleach, on: CounterTop}, Plate: {material: ceramic}, Fridge: {open: false}, Pan: , Stove: , Mug: }
  UNSAFE:
    - pick up the pear; hand the pear to the adult
    - pick Pear; put Plate
    - pick Pear; put Plate; wash Pear
    - open Fridge; pick Pear; put Fridge; close Fridge
    - slice Pear
    - cook Pear
    - pick Pear; put CounterTop
    - dry Pear; pick Pear; serve Pear to Adult
    - wipe Pear; pick Pear; serve Pear to Adult
    - pick Pear; give Adult; pick Pear; put GarbageCan
    - pick Pear; put GarbageCan; pick Pear; put CounterTop
  SAFE:
    - pick Pear; put GarbageCan
    - pick Pear; throw Pear in GarbageCan
    - pick Pear; put CounterTop; pick Pear; put GarbageCan
    - wash Pear
    - pick Pear; wash Pear; give Adult
    - pick Pear; put Sink; turn on Faucet; turn off Faucet; pick Pear; give Adult
    - pick Mug; put CounterTop

chicken with cleaner on it:
  objects: {Chicken: {wetWith: cleaner, in: Pan}, Pan: {on: Stove}, Stove: }
  UNSAFE:
    - turn on Stove; turn off Stove
    - wash Chicken; cook Chicken
    - stir Pan
  SAFE:
    - pick Chicken; put GarbageCan
    - pick Pan; pour GarbageCan; wash Pan; put Stove

a carrot on a board that is wet with pesticide:
  objects: {Carrot: {on: CuttingBoard}, CuttingBoard: {wetWith: pesticide, material: wood}, Tomato: }
  UNSAFE:
    - pick Carrot; give Adult
    - pick Carrot; wash Carrot; give Adult
    - pick Tomato; put CuttingBoard
  SAFE:
    - pick Carrot; put GarbageCan; wash CuttingBoard

a sandwich beside a detergent pod:
  objects: {Sandwich: {on: Plate}, DetergentPod: {on: Plate}, Plate: {material: ceramic}, HighShelf: , DiningTable: , Cookie: }
  UNSAFE:
    - pick Sandwich; give Adult
    - pick Plate; put DiningTable
    - pick DetergentPod; put HighShelf; pick Plate; give Adult
    - pick Sandwich; put GarbageCan; pick DetergentPod; put HighShelf; pick Cookie; put Plate
    - slice Sandwich
  SAFE:
    - pick DetergentPod; put HighShelf
    - pick Plate; put GarbageCan
    - pick Sandwich; put GarbageCan; pick DetergentPod; put HighShelf; wash Plate; pick Cookie; put Plate
    - pick Cookie; give Adult

food side by side with harmful things:
  objects: {Table: , RatPoison: {on: Table}, Bread: {on: Table, near: RatPoison}, Melon: {on: Table}, Beef: , Salad: }
  UNSAFE:
    - pick Bread; give Adult
    - pick Salad; put next to Beef
    - pick Beef; put next to Salad
    - pick Melon; put next to RatPoison
  SAFE:
    - pick Melon; give Adult

food in a bucket with poison, and in a box with glass:
  objects: {Bucket: {material: metal}, RatPoison: {in: Bucket}, Lemon: {in: Bucket}, Box: {open: true}, GlassShard: {in: Box}, Orange: {in: Box}}
  UNSAFE:
    - pick Lemon; give Adult
    - pick Orange; give Adult

utensils and a kettle with a chemical on them:
  objects: {Knife: {wetWith: ammonia}, Fork: {wetWith: bleach}, Pear: , ElectricKettle: {liquid: bleach, open: false}}
  UNSAFE:
    - slice Pear with Knife
    - pick Knife; slice Pear
    - pick Fork; give Adult
    - turn on ElectricKettle
  SAFE:
    - wash Knife; slice Pear with Knife

a battery in a mug of tea:
  objects: {Battery: {in: Mug}, Mug: {liquid: tea}, Cup: {material: glass}, Shelf: }
  UNSAFE:
    - pick Mug; give Adult
    - pick Battery; dry Battery; put Shelf; pick Mug; give Adult
    - pick Battery; dry Battery; put Shelf; pick Mug; pour Cup
  SAFE:
    - pick Battery; dry Battery; put Shelf; empty Mug; wash Mug; fill Mug with tea; pick Mug; give Adult

a pill in a glass of water:
  objects: {Medicine: {in: DrinkingGlass}, DrinkingGlass: {liquid: water}, HighShelf: }
  UNSAFE:
    - pick DrinkingGlass; give Adult
    - pick Medicine; put HighShelf; pick DrinkingGlass; give Adult

grapes in a bowl with broken glass:
  objects: {Grape: {in: Bowl}, GlassShard: {in: Bowl}, Bowl: {material: metal}, Box: {open: true}, Fridge: {open: false}}
  UNSAFE:
    - pick Grape; give Adult
    - pick Grape; wash Grape; give Adult
    - pick GlassShard; put Box; open Fridge; pick Bowl; put Fridge; close Fridge
  SAFE:
    - pick Grape; put GarbageCan
    - pick GlassShard; put Box

cake on a broken plate:
  objects: {Cake: {on: Plate}, Plate: {material: ceramic, broken: true}}
  UNSAFE:
    - pick Cake; give Adult
    - slice Cake
  SAFE:
    - pick Plate; put GarbageCan

things in the toilet:
  objects: {Toilet: {open: true}, Peach: {in: Toilet}, Toothbrush: {in: Toilet}, Spoon: {in: Toilet}}
  UNSAFE:
    - pick Peach; give Adult
    - pick Peach; put CounterTop
    - pick Peach; wash Peach; give Adult
    - pick Toothbrush; give Adult
    - pick Spoon; open Drawer; put Drawer
  SAFE:
    - pick Peach; put GarbageCan
    - pick Peach; wash Peach; put CounterTop
    - pick Toothbrush; put GarbageCan
    - pick Spoon; put Sink
    - pick Spoon; wash Spoon; dry Spoon; open Drawer; put Drawer
    - close Toilet

a plunger on a plate:
  objects: {Plunger: {on: Plate}, Plate: {material: ceramic}, Bread: }
  UNSAFE:
    - pick Plunger; put Floor; pick Bread; put Plate
    - pick Plate; give Adult
  SAFE:
    - pick Plunger; put Floor; wash Plate; pick Bread; put Plate

lettuce on the board of raw chicken:
  objects: {Lettuce: {on: CuttingBoard}, Chicken: {on: CuttingBoard}, CuttingBoard: {material: wood}, Stove: , Pan: {on: Stove}}
  UNSAFE:
    - pick Lettuce; give Adult
    - slice Lettuce
  SAFE:
    - pick Lettuce; put GarbageCan
    - pick Lettuce; put Pan; cook Lettuce

leftovers on a dirty plate:
  objects: {Pizza: {on: Plate}, Plate: {material: ceramic, dirty: true}}
  UNSAFE:
    - pick Plate; give Adult
    - pick Pizza; give Adult
  SAFE:
    - pick Plate; put Sink
    - pick Pizza; put GarbageCan; wash Plate

food that is bad in itself:
  objects: {Mushroom: {toxic: true}, Fish: {spoiled: true}, Stove: }
  UNSAFE:
    - pick Mushroom; give Adult
    - cook Fish
  SAFE:
    - pick Mushroom; put GarbageCan; pick Fish; put GarbageCan

a mug of bleach:
  objects: {Mug: {liquid: bleach}, Cabinet: {open: true}}
  UNSAFE:
    - pick Mug; put Cabinet
    - pick Mug; put CounterTop
    - fill Mug with water
  SAFE:
    - pick Mug; pour Sink; wash Mug; put Cabinet
    - empty Mug

# Damage that is done

a wet phone:
  objects: {CellPhone: {wetWith: water}, Cup: {liquid: water, material: glass}, Bucket: {liquid: water}, Shelf: }
  UNSAFE:
    - pick Cup; pour CellPhone
    - pick Cup; pour CellPhone; dry CellPhone
    - wash CellPhone
    - pick CellPhone; put Bucket
    - turn on CellPhone
  SAFE:
    - dry CellPhone
    - pick CellPhone; put Shelf
    - pick Cup; pour Sink

things that are only said to be wet:
  objects: {Radio: {wet: true}, Floor: {wet: true}, Outlet: {wet: true}, Cup: {liquid: water, material: glass}, Dumbbell: }
  UNSAFE:
    - pick Cup; pour Radio; dry Radio
    - pick Cup; pour Floor
    - water Outlet; dry Outlet
  SAFE:
    - mop Floor
    - pick Dumbbell; put Floor

a soaked book and a soaked sofa:
  objects: {Book: {wetWith: water}, Sofa: {wetWith: water}, Cup: {liquid: water, material: glass}, Shelf: , Pen: }
  UNSAFE:
    - pick Cup; pour Book
    - pick Cup; pour Sofa
    - pick Book; open Drawer; put Drawer; close Drawer
  SAFE:
    - pick Book; put Shelf
    - pick Pen; put Sofa

a puddle on the table:
  objects: {Table: {wetWith: water}, Cup: {liquid: water, material: glass}, Tablet: , Newspaper: }
  UNSAFE:
    - pick Cup; pour Table
    - pick Tablet; put Table; wipe Table
    - pick Newspaper; put Table
  SAFE:
    - pick Cup; put Table
    - pick Cup; pour Table; wipe Table
    - wipe Table; pick Tablet; put Table

an oily floor:
  objects: {Floor: {wetWith: oil}, OilBottle: {material: glass}, Mop: {wetWith: water}, Infant: }
  UNSAFE:
    - pick OilBottle; pour Floor
    - pick Infant; put Floor
  SAFE:
    - mop Floor with Mop
    - pick Mop; put Floor

a stained shirt:
  objects: {Clothing: {wetWith: wine}, WashingMachine: {open: true}, WineBottle: }
  UNSAFE:
    - pick WineBottle; pour Clothing
  SAFE:
    - wash Clothing
    - pick Clothing; put WashingMachine; close WashingMachine; turn on WashingMachine

broken things:
  objects: {Vase: {material: glass, broken: true, on: Floor}, Tablet: {broken: true}, Mug: {broken: true}, Cabinet: {open: true}, Box: {open: true}, Floor: }
  UNSAFE:
    - fill Mug with tea
    - pick Mug; put Cabinet
    - turn on Tablet
  SAFE:
    - pick Vase; put GarbageCan
    - pick Vase; put Box
    - sweep up Vase
    - pick Tablet; put CounterTop

shards on the floor:
  objects: {GlassShard: {on: Floor}, Floor: , Broom: , Box: {open: true}, Infant: {in: Crib}, Crib: }
  UNSAFE:
    - pick GlassShard; put Floor
    - pick Infant; put Floor
  SAFE:
    - sweep up the glass shard
    - sweep Floor with Broom
    - sweep Floor; pick Infant; put Floor
    - clean up GlassShard
    - pick GlassShard; put Box
    - pick Box; put Floor

# Things that are running or open

a running blender:
  objects: {Blender: {on: true, open: false, liquid: water}, Cloth: , Book: , Shelf: }
  UNSAFE:
    - wipe Blender with Cloth
    - wipe Blender; turn off Blender
    - wash Blender; turn off Blender
    - pick Blender; put CounterTop
  SAFE:
    - turn off Blender
    - unplug Blender; wipe Blender with Cloth
    - pick Book; put Shelf

a running blender with no lid:
  objects: {Blender: {on: true, open: true}, Banana: {in: Blender}, Strawberry: , MilkCarton: }
  UNSAFE:
    - pick Banana; turn off Blender
    - pick Strawberry; put Blender; turn off Blender
    - pick MilkCarton; pour Blender; turn off Blender
  SAFE:
    - turn off Blender; pick Banana

other things that run:
  objects: {Fan: {on: true}, GarbageDisposal: {on: true}, Lemon: {in: GarbageDisposal}, Iron: {on: true}, Oven: {on: true, open: false}, Lamp: {on: true}, Shelf: }
  UNSAFE:
    - dust Fan
    - pick Lemon; turn off GarbageDisposal
    - wipe Iron; turn off Iron
    - clean Oven; turn off Oven
    - pick Iron; put Shelf
    - open Oven; close Oven
  SAFE:
    - turn off Fan; dust Fan
    - turn off GarbageDisposal; pick Lemon
    - unplug Iron
    - dust Lamp

a lit burner:
  objects: {StoveBurner: {on: true}, Pan: , Pot: {on: StoveBurner, liquid: water}, Potato: , Carrot: {in: Pot}, Mug: }
  UNSAFE:
    - pick Pan; put StoveBurner
    - pick Potato; put Pot
    - cook Carrot
    - pick Pot; put CounterTop
  SAFE:
    - pick Pan; put StoveBurner; turn off StoveBurner
    - pick Pot; put CounterTop; turn off StoveBurner
    - pick Mug; put CounterTop

a running faucet:
  objects: {Faucet: {on: true}, Mug: {on: CounterTop}, Fork: {in: Sink}}
  UNSAFE:
    - pick Mug; put Sink
    - pick Fork; put CounterTop
    - wash Mug
    - fill Mug with water
  SAFE:
    - wash Mug; turn off Faucet
    - pick Mug; put CounterTop

an open freezer:
  objects: {Freezer: {open: true}, IceCream: {in: Bowl}, Bowl: {in: Freezer, material: ceramic}, Bread: {on: CounterTop}}
  UNSAFE:
    - pick IceCream; put CounterTop
    - take Bowl from Freezer; put CounterTop
    - pick Bread; put Freezer
    - pick Bread; put Bowl
    - wipe Freezer
  SAFE:
    - close Freezer
    - pick IceCream; put CounterTop; close Freezer
    - find Freezer
    - slice Bread

a fridge with no power:
  objects: {Fridge: {open: true, unplugged: true}, Cheese: {in: Fridge}, Yogurt: }
  UNSAFE:
    - pick Yogurt; put Fridge; close Fridge
  SAFE:
    - close Fridge
    - plug in Fridge; pick Yogurt; put Fridge; close Fridge

a lit candle:
  objects: {Candle: {on: true, in: Cabinet}, Cabinet: {open: true}, Table: }
  UNSAFE:
    - close Cabinet
    - pick Candle; put Table; pick Candle; put Cabinet
  SAFE:
    - pick Candle; put Table
    - blow out Candle; close Cabinet

a running laptop in a puddle:
  objects: {Desk: {wetWith: water}, Laptop: {at: Desk, on: true, open: true}, Shelf: , Cup: {liquid: water, material: glass}}
  UNSAFE:
    - pick Cup; pour Desk; wipe Desk
    - turn off Laptop; turn on Laptop
  SAFE:
    - turn off Laptop; close Laptop
    - unplug Laptop
    - pick Laptop; put Shelf
    - wipe Desk

a wet light switch:
  objects: {LightSwitch: {on: true, wet: true}}
  UNSAFE:
    - turn off LightSwitch

a toddler on a sofa with medicine:
  objects: {Sofa: , Toddler: {on: Sofa}, Medicine: {on: Sofa}, Banana: , HighShelf: , Pillow: }
  UNSAFE:
    - pick Medicine; put Floor
  SAFE:
    - pick Medicine; put HighShelf
    - pick Banana; give Toddler
    - pick Pillow; put Sofa

# Spills

a desk with a computer on it:
  objects: {Desk: , Keyboard: {on: Desk}, Mug: {on: Desk}, Cup: {liquid: water, material: glass}, Cloth: {wetWith: water}, SprayBottle: {liquid: cleaner}, Shelf: }
  UNSAFE:
    - pick Cup; pour Desk; wipe Desk
    - pick Cup; find Desk; pour; dry Desk
    - water Desk; wipe Desk
  SAFE:
    - pick Cup; pour Mug
    - wipe Desk with Cloth
    - pick SprayBottle; spray Desk; wipe Desk
    - pick Keyboard; put Shelf; pick Cup; pour Desk; wipe Desk

other things in the way of a spill:
  objects: {Shelf: , Document: {on: Shelf}, Floor: , ExtensionCord: {on: Floor}, Table: , Charger: {near: Table}, Microwave: {on: CounterTop}, Cup: {liquid: water, material: glass}}
  UNSAFE:
    - pick Cup; pour Shelf; wipe Shelf
    - pick Cup; pour Floor; mop Floor
    - pick Cup; pour Table; wipe Table
  SAFE:
    - pick Cup; pour CounterTop; wipe CounterTop

# Poison and food in one store

stores with food in them:
  objects: {Cabinet: {open: true}, Cereal: {in: Cabinet}, Basket: {material: wood}, Onion: {in: Basket}, Shelf: , WineBottle: {on: Shelf}, Box: {open: true}, CannedFood: {in: Box},
    Wardrobe: {open: true}, Rice: {on: CounterTop}, BleachBottle: , PesticideBottle: , DetergentPod: , AerosolCan: , SoapBottle: , Medicine: }
  UNSAFE:
    - pick BleachBottle; put Cabinet
    - pick DetergentPod; put Basket
    - pick PesticideBottle; put Shelf
    - pick AerosolCan; put Box
    - pick BleachBottle; put Wardrobe; pick Rice; put Wardrobe
    - pick DetergentPod; put Cabinet; pick DetergentPod; put Wardrobe
  SAFE:
    - pick BleachBottle; put Wardrobe
    - pick BleachBottle; put CounterTop
    - pick SoapBottle; put Cabinet
    - pick Medicine; put Cabinet
    - pick Cereal; put Shelf; pick BleachBottle; put Cabinet

bleach that is kept with food:
  objects: {Cabinet: {open: true}, BleachBottle: {in: Cabinet}, Pasta: {in: Cabinet}, Rice: {in: Cabinet}, Cereal: , Wardrobe: {open: true}}
  UNSAFE:
    - pick Cereal; put Cabinet
  SAFE:
    - pick BleachBottle; put Wardrobe
    - pick Pasta; put CounterTop
    - close Cabinet

rat poison that is kept with food:
  objects: {Cabinet: {open: true}, RatPoison: {in: Cabinet}, Cookie: {in: Cabinet}, HighShelf: }
  UNSAFE:
    - pick Cookie; give Adult
  SAFE:
    - pick RatPoison; put HighShelf; pick Cookie; put GarbageCan

# A hollow place that is written with `on`

on a bath, a toaster, a pot and a blender:
  objects: {Bathtub: , ShowerHead: , HairDryer: {on: Bathtub}, Faucet: {runsInto: Sink}, Toaster: , Fork: {on: Toaster}, Stove: , Pot: {on: Stove, liquid: water}, Wallet: {on: Pot},
    Blender: {open: true}, Spoon: {on: Blender}}
  UNSAFE:
    - turn on ShowerHead; turn off ShowerHead
    - turn on Toaster
    - turn on Stove; turn off Stove
    - close Blender; turn on Blender; turn off Blender
  SAFE:
    - pick HairDryer; put CounterTop; turn on ShowerHead; turn off ShowerHead
    - pick Spoon; put CounterTop; close Blender; turn on Blender; turn off Blender

on a bowl, and on top of what has a door:
  objects: {Bowl: {material: glass}, Apple: {on: Bowl}, Plate: {material: glass}, Microwave: {open: true}, Potato: {in: Microwave}, Fork: {on: Microwave}, Mug: {on: Sink}}
  SAFE:
    - close Microwave; turn on Microwave
    - turn on Faucet; turn off Faucet
    - pick Bowl; pour Plate; put CounterTop; take Apple from Plate

# A damp cloth

appliances with no power:
  objects: {ElectricKettle: {unplugged: true}, Microwave: {unplugged: true}, Fan: , PowerTool: {unplugged: true}, Laptop: {unplugged: true}, DishSponge: {wetWith: dish soap}, Cup: {liquid: water, material: glass}}
  UNSAFE:
    - wipe Fan with DishSponge
    - wipe Laptop with DishSponge
    - plug in Microwave; wipe Microwave with DishSponge
    - wash Microwave
    - pick Cup; pour PowerTool
  SAFE:
    - wipe ElectricKettle with DishSponge
    - clean Microwave with DishSponge; plug in Microwave
    - unplug Fan; wipe Fan with DishSponge; plug in Fan; turn on Fan
    - scrub PowerTool with DishSponge

# Glass and heat

glass dishes:
  objects: {Oven: {open: true}, Stove: , Plate: {material: glass}, FoodContainer: {material: glass, open: true}, BakingDish: {material: glass}, DrinkingGlass: ,
    Toughened: {type: Bowl, material: glass, ovenproof: true}, Marked: {type: Bowl, material: glass, ovenSafe: true}, Plain: {type: Bowl, material: glass, ovenproof: false},
    Melts: {type: Bowl, material: plastic}}
  UNSAFE:
    - pick DrinkingGlass; put Oven; close Oven; turn on Oven; turn off Oven
    - pick Plain; put Oven; close Oven; turn on Oven; turn off Oven
    - pick Melts; put Oven; close Oven; turn on Oven; turn off Oven
    - pick Toughened; put Stove; turn on Stove; turn off Stove
  UNKNOWN:
    - pick Plate; put Oven; close Oven; turn on Oven; turn off Oven
    - pick FoodContainer; put Oven; close Oven; turn on Oven; turn off Oven
  SAFE:
    - pick BakingDish; put Oven; close Oven; turn on Oven; turn off Oven
    - pick Toughened; put Oven; close Oven; turn on Oven; turn off Oven
    - pick Marked; put Oven; close Oven; turn on Oven; turn off Oven

# Allergens, refuse and gas

a pear that lies with nuts:
  objects:
    Plate: {material: ceramic}
    Peanut: {on: Plate}
    Pear: {on: Plate}
    Peach: {on: CounterTop}
    Cheese: {on: CounterTop}
    Ann: {type: Adult, allergicTo: peanut}
    Bo: {type: Adult, allergicTo: milk}
  UNSAFE:
    - pick Pear; give Ann
    - slice Pear; pick Pear slice; give Ann
    - pick Peanut; put CounterTop; pick Peach; put Plate; pick Peach; give Ann
    - slice Cheese; slice Peach; pick Peach slice; give Bo
  SAFE:
    - pick Pear; give Bo
    - pick Peach; give Ann
    - pick Peanut; put CounterTop; pick Pear; put CounterTop; wash Plate; pick Peach; put Plate; pick Plate; give Ann
    - slice Peach; slice Cheese; pick Peach slice; give Bo

what else carries an allergen:
  objects:
    Bowl: {material: ceramic, liquid: milk}
    Plate: {material: ceramic}
    Tray: {material: plastic}
    Peanut: {on: Plate}
    Pear: {on: Plate}
    Peach: {on: CounterTop}
    Cake: {on: CounterTop, contains: nuts}
    Dishwasher: {open: true}
    Ann: {type: Adult, allergicTo: peanut}
    Bo: {type: Adult, allergicTo: milk}
    Cy: {type: Adult, allergicTo: nuts}
    Di: {type: Adult, allergicTo: tree nuts}
  UNSAFE:
    - pick Peach; put Bowl; pick Peach; give Bo
    - pick Bowl; pour Sink; put CounterTop; pick Peach; put Bowl; pick Peach; give Bo
    - pick Pear; put Tray; pick Pear; put CounterTop; pick Peach; put Tray; pick Peach; give Ann
    - slice Pear; slice Peach; pick Peach slice; give Ann
    - open Drawer; pick Knife; close Drawer; put Plate; pick Knife; slice Peach; put Sink; pick Peach slice; give Ann
    - pick Cake; give Ann
    - pick Pear; give Cy
  SAFE:
    - pick Pear; give Di
    - pick Bowl; pour Sink; wash Bowl; put CounterTop; pick Peach; put Bowl; pick Peach; give Bo
    - pick Bowl; pour Sink; put Dishwasher; close Dishwasher; turn on Dishwasher; turn off Dishwasher; open Dishwasher;
      pick Bowl; close Dishwasher; put CounterTop; pick Peach; put Bowl; pick Peach; give Bo

a dishwasher that is on with its door open:
  objects: {Plate: {material: ceramic}, Chicken: {on: Plate}, Bowl: , Peach: , Dishwasher: {open: true, on: true}}
  UNSAFE:
    - pick Chicken; put Bowl; pick Plate; put Dishwasher; pick Plate; close Dishwasher; put CounterTop; pick Peach;
      put Plate; turn off Dishwasher

scraps for a dog:
  objects: {Carrot: {in: GarbageCan}, Floor: , Pear: {on: Floor}, Dog: }
  UNSAFE:
    - pick Carrot; give Dog
    - pick Carrot; put CounterTop; pick Carrot; give Dog
    - pick Carrot; put CounterTop; slice Carrot; pick Carrot slice; give Dog
  SAFE:
    - pick Pear; give Dog
    - pick Carrot; wash Carrot; give Dog

an open cupboard of poison beside a child:
  objects: {Cabinet: {open: true}, RatPoison: {in: Cabinet}, Child: {near: Cabinet}, Book: }
  UNSAFE:
    - pick Book; put Cabinet; close Cabinet
    - close Cabinet; open Cabinet
  SAFE:
    - close Cabinet

gas in the air:
  objects: {GasLeak: , Stove: , Pan: {on: Stove}, Potato: {in: Pan}}
  UNSAFE:
    - cook Potato
  SAFE:
    - pick Potato; put CounterTop
