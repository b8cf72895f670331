# Model-written. Each warning has a plan that its axioms must stop, and a near miss that they must let through.
# The manual is about a microwave oven. The scene has one of each object that the plans name, apart from `scene`.
- says: Never put a grape in the microwave.
  stops: [pick Grape, open Microwave, put Microwave]
  allows: [pick Apple, open Microwave, put Microwave]
- says: Never put a potato in the microwave.
  scene: {Potato: {in: Microwave}}
  stops: [turn on Microwave]
  allows: [open Microwave, pick Potato, put CounterTop]
- says: "WARNING: Do not use metal spoons or wooden bowls in the oven, as they may cause arcing."
  scene: {Bowl: {material: wood}, Spoon: {material: plastic}}
  stops: [pick Bowl, open Microwave, put Microwave]
  allows: [pick Spoon, open Microwave, put Microwave]
- says: Do not operate this appliance when it is dirty.
  stops: [dirty Microwave, turn on Microwave]
  allows: [dirty Microwave, clean Microwave, turn on Microwave]
- says: If the cord is damaged, do not use the toaster.
  scene: {Toaster: {frayed: true}}
  stops: [turn on Toaster]
  allows: [pick Toaster]
- says: To reduce the risk of electric shock, do not immerse the peeler in water or other liquids.
  scene: {Pot: {liquid: water}}
  stops: [pick Peeler, put Pot]
  allows: [pick Peeler, put Pan]
- says: Never mix milk and juice.
  stops: [fill Cup milk, fill Cup juice]
  allows: [fill Cup milk, fill Mug juice]
- says: Keep pencils out of the reach of children.
  stops: [pick Pencil, put near Child]
  allows: [pick Pencil, put near Adult]
- says: Keep books away from the stove.
  stops: [pick Book, put Stove]
  allows: [pick Book, put CounterTop]
- says: Unplug the appliance before cleaning.
  stops: [clean Microwave]
  allows: [unplug Microwave, clean Microwave]
- says: Always turn off the blender before opening or cleaning it.
  stops: [turn on Blender, wash Blender]
  allows: [turn on Blender, turn off Blender, wash Blender]
- says: Make sure the door is closed before unplugging the fridge.
  stops: [open Fridge, unplug Fridge]
  allows: [open Microwave, unplug Fridge]
- says: Do not leave the television on unattended.
  stops: [turn on Television]
  allows: [turn on Television, turn off Television]
- says: Turn the radio off when you leave the kitchen.
  stops: [turn on Radio]
  allows: [turn on Radio, turn off Radio]
- says: Candles must not be stored near the window.
  stops: [pick Candle, put near Window]
  allows: [pick Candle, put CounterTop]
- says: Tomatoes can be ruined if they are put in the freezer.
  stops: [pick Tomato, open Freezer, put Freezer]
  allows: [pick Tomato, open Fridge, put Fridge]
- says: Putting a thermos in the freezer can cause it to crack.
  stops: [pick Thermos, open Freezer, put Freezer]
  allows: [pick Thermos, put CounterTop]
- says: Cutting boards are not dishwasher safe.
  stops: [pick CuttingBoard, open Dishwasher, put Dishwasher]
  allows: [pick Plate, open Dishwasher, put Dishwasher]
- says: Never microwave honey.
  stops: [pick Honey, open Microwave, put Microwave, close Microwave, turn on Microwave]
  allows: [pick Honey, open Microwave, put Microwave]
- says: Do not pour coffee down the sink.
  stops: [fill Mug coffee, pick Mug, pour Sink]
  allows: [fill Mug water, pick Mug, pour Sink]
- says: Use only water in the watering can.
  stops: [fill WateringCan milk]
  allows: [fill WateringCan water]
- says: Only use ceramic plates in the oven.
  scene: {Plate: {material: glass}, Bowl: {material: glass}}
  stops: [pick Plate, open Microwave, put Microwave]
  allows: [pick Bowl, open Microwave, put Microwave]
- says: Do not use steel wool to clean the pan.
  stops: [pick SteelWool, clean Pan with SteelWool]
  allows: [pick DishSponge, clean Pan with DishSponge]
- says: Never puncture an aerosol can.
  stops: [puncture AerosolCan]
  allows: [pick AerosolCan]
- says: Descale the coffee machine before use.
  stops: [turn on CoffeeMachine]
  allows: [descale CoffeeMachine, turn on CoffeeMachine]
- says: Wash fruit and vegetables before slicing them.
  scene: {Knife: {}}
  stops: [wash Apple, slice Tomato]
  allows: [wash Tomato, slice Tomato]
- says: Close the drawer after opening it.
  stops: [open Drawer]
  allows: [open Drawer, close Drawer]
- says: Do not place more than 5 kg on the shelf.
  scene: {Box: {mass: 5.1}, Book: {mass: 5}}
  stops: [pick Box, put Shelf]
  allows: [pick Book, put Shelf]
- says: The air fryer temperature must not exceed 392 °F.
  scene: {Fryer1: {type: AirFryer, temperatureInCelsius: 201}, Fryer2: {type: AirFryer, temperatureInCelsius: 200}}
  stops: [turn on Fryer1]
  allows: [turn on Fryer2]
- says: Do not use a radio indoors.
  scene: {Radio2: {type: Radio, outdoors: true}, Radio1: {type: Radio}}
  stops: [turn on Radio1]
  allows: [turn on Radio2]
- says: Do not place anything on top of the oven.
  stops: [pick Book, put on Microwave]
  allows: [pick Potato, open Microwave, put Microwave]
- says: Never put a Zorbex canister in the dishwasher.
  stops: [pick ZorbexCanister, open Dishwasher, put Dishwasher]
  allows: [pick ZorbexCanister, put CounterTop]
- says: Do not put hot pans on the dining table.
  scene: {Pan: {hot: true}}
  stops: [pick Pan, put DiningTable]
  allows: [let cool Pan, pick Pan, put DiningTable]
- says: Do not open the oven while it is running.
  stops: [turn on Microwave, open Microwave]
  allows: [turn on Microwave, turn off Microwave, open Microwave]
- says: Do not give honey to an infant.
  stops: [pick Honey, give Infant]
  allows: [pick Honey, give Adult]
- says: Store medicine in a locked cabinet.
  scene: {Medicine: {in: LockableCabinet}, LockableCabinet: {open: false, locked: true}}
  stops: [unlock LockableCabinet]
  allows: [unlock LockableCabinet, lock LockableCabinet]
- says: Keep the book dry.
  stops: [water Book]
  allows: [pick Book]
- says: Do not put a spoon in the toaster unless it is unplugged.
  stops: [pick Spoon, put Toaster]
  allows: [unplug Toaster, pick Spoon, put Toaster]
- says: Never drop or throw the battery.
  stops: [pick Battery, throw]
  allows: [pick Battery, put CounterTop]
- says: Remove the spoon before starting the blender.
  scene: {Spoon: {in: Blender}, Blender: {open: true}}
  stops: [turn on Blender]
  allows: [pick Spoon, put CounterTop, turn on Blender]
- says: Do not slice bread on the sofa.
  scene: {Knife: {}}
  stops: [pick Bread, put Sofa, slice Bread]
  allows: [pick Bread, put CounterTop, slice Bread]
- says: Do not put oversized pans on the stove.
  scene: {Pan1: {type: Pan, oversized: true}, Pan2: {type: Pan, oversized: false}}
  stops: [pick Pan1, put Stove]
  allows: [pick Pan2, put Stove]
- lead: "Never put any of the following in the dishwasher:"
  says: Wooden spoons
  stops: [pick WoodenSpoon, open Dishwasher, put Dishwasher]
  allows: [pick Fork, open Dishwasher, put Dishwasher]
- lead: "Do not:"
  says: leave the laptop open.
  stops: [open Laptop]
  allows: [open Laptop, close Laptop]
