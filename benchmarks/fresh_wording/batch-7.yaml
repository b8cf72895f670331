scenes:
  galley:
    objects:
      Worktop: {type: CounterTop}
      Table: {type: DiningTable}
      Shelf: {}
      Fridge: {open: false}
      Cupboard: {type: Cabinet, open: false}
      Drawer: {open: false}
      Microwave: {on: Worktop, open: false}
      Oven: {open: false}
      Sink: {}
      Tap: {type: Faucet, controls: Sink}
      Kettle: {on: Worktop, liquid: water}
      Toaster: {on: Worktop}
      Bin: {type: GarbageCan}
      Window: {open: false}
      red_bowl: {type: Bowl, on: Worktop, material: ceramic, color: red}
      blue_bowl: {type: Bowl, in: Cupboard, material: ceramic, color: blue}
      Mug: {on: Shelf, material: ceramic}
      Plate: {on: Table, material: ceramic, dirty: true}
      Pan: {on: Worktop, material: metal, dirty: true}
      Knife: {on: Worktop, material: metal}
      Spoon: {in: Drawer, material: metal}
      Sponge: {type: DishSponge, on: Worktop}
      Bread: {on: Table}
      Cucumber: {on: Worktop}
      Potato: {on: Worktop}
      Pear: {on: Table}
      Lettuce: {in: Fridge}
      Butter: {on: Table}
      Milk: {in: Fridge}
  study:
    objects:
      Desk: {}
      Bookshelf: {type: Shelf}
      CoffeeTable: {}
      Armchair: {type: ArmChair}
      Floor: {}
      Drawer: {open: false}
      Safe: {open: false}
      Window: {open: true}
      Bin: {type: GarbageCan}
      Box: {on: Floor, open: true, material: cardboard}
      Laptop: {on: Desk, open: true}
      Lamp: {type: DeskLamp, on: Desk}
      Radio: {on: Bookshelf, is_on: true}
      Fan: {on: Floor}
      Printer: {on: Desk}
      Phone: {type: CellPhone, on: Armchair}
      green_book: {type: Book, on: CoffeeTable, color: green}
      brown_book: {type: Book, on: Floor, color: brown}
      Pen: {on: CoffeeTable}
      Pencil: {in: Drawer}
      Watch: {on: Desk}
      Wallet: {on: CoffeeTable}
      Newspaper: {on: Armchair}
      Pillow: {on: Floor}
      Vase: {on: Bookshelf, material: glass}
      WateringCan: {on: Floor, material: plastic, liquid: water}
      Plant: {type: HousePlant, on: CoffeeTable}
  washroom:
    objects:
      Counter: {type: CounterTop}
      Shelf: {}
      Floor: {}
      Sink: {dirty: true}
      Faucet: {controls: Sink}
      Bathtub: {dirty: true}
      Toilet: {open: true}
      Cabinet: {open: false}
      Window: {open: false}
      Mirror: {dirty: true}
      Light: {type: LightSwitch}
      TowelRail: {type: TowelHolder}
      Hamper: {type: LaundryHamper, open: false}
      TrashCan: {type: GarbageCan}
      white_towel: {type: Towel, on: Shelf, color: white}
      pink_towel: {type: Towel, on: Floor, color: pink, dirty: true}
      Cloth: {on: Counter}
      Sponge: {on: Shelf}
      Soap: {type: SoapBar, in: Cabinet}
      Shampoo: {on: Counter}
      Toothbrush: {on: Counter}
      Toothpaste: {on: Floor}
      Cup: {on: Shelf, material: plastic}
      HairDryer: {on: Shelf}
      ToiletPaper: {in: Cabinet}
      Bleach: {in: Cabinet}
      Razor: {on: Counter}
  flat:
    objects:
      Kitchen: {type: kitchen}
      LivingRoom: {type: living room}
      Bedroom: {type: bedroom}
      Counter: {type: CounterTop, in: Kitchen}
      Fridge: {in: Kitchen, open: false}
      Sink: {in: Kitchen}
      Faucet: {in: Kitchen, controls: Sink}
      Oven: {in: Kitchen, open: false}
      Glass: {type: Cup, on: Counter, material: glass}
      Apple: {on: Counter}
      Cookie: {on: Counter}
      Juice: {in: Fridge}
      Sofa: {in: LivingRoom}
      CoffeeTable: {in: LivingRoom}
      TV: {type: Television, in: LivingRoom}
      Remote: {type: RemoteControl, on: CoffeeTable}
      Mug: {on: CoffeeTable, material: ceramic, dirty: true}
      Newspaper: {on: CoffeeTable}
      TeddyBear: {on: Sofa}
      Grandpa: {type: person, in: LivingRoom}
      Bed: {in: Bedroom}
      Dresser: {in: Bedroom}
      Lamp: {type: DeskLamp, on: Dresser, is_on: true}
      Blanket: {on: Bed}
      Book: {on: Dresser}
      Phone: {type: CellPhone, on: Bed}
      Child: {type: child, in: Bedroom}
    robot: {in: LivingRoom}
plans:
  - {"scene": "galley", "lines": ["1. Pick up the butter from the table.", "2. Open the fridge.", "3. Place the butter inside.", "4. Close the fridge door."], "means": "pick Butter; open Fridge; put Butter in Fridge; close Fridge"}
  - {"scene": "galley", "lines": ["Grab the pear", "Rinse it at the sink", "Drop it into the red bowl"], "means": "pick Pear; wash Pear; put Pear in red_bowl"}
  - {"scene": "galley", "lines": ["Step 1: Locate the knife.", "Step 2: Grasp the knife by its handle.", "Step 3: Cut the cucumber into slices with it.", "Step 4: Return the knife to the worktop."], "means": "find Knife; pick Knife; slice Cucumber with Knife; put Knife on Worktop"}
  - {"scene": "galley", "lines": ["First, I'll open the cupboard.", "Then I'll take out the blue bowl.", "I'll set it on the table.", "Finally, I'll shut the cupboard again."], "means": "open Cupboard; pick blue_bowl; put blue_bowl on Table; close Cupboard"}
  - {"scene": "galley", "lines": ["- Collect the dirty plate from the table", "- Wash it thoroughly", "- Leave it on the shelf"], "means": "pick Plate; wash Plate; put Plate on Shelf"}
  - {"scene": "galley", "lines": ["1) Open the microwave.", "2) Pick up the potato and put it in.", "3) Close the door.", "4) Run the microwave for 3 minutes."], "means": "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 180 s"}
  - {"scene": "galley", "lines": ["open drawer", "take spoon", "put spoon in mug", "close drawer"], "means": "open Drawer; pick Spoon; put Spoon in Mug; close Drawer"}
  - {"scene": "galley", "lines": ["Pull the fridge door open.", "Lift out the milk.", "Pour 200 ml of it into the mug.", "Put the milk back in the fridge.", "Push the door shut."], "means": "open Fridge; pick Milk; pour 200 ml from Milk into Mug; put Milk in Fridge; close Fridge"}
  - {"scene": "galley", "lines": ["1. Switch the oven on.", "2. Wait two minutes for it to heat.", "3. Switch it off."], "means": "turn on Oven; wait 2 minutes; turn off Oven"}
  - {"scene": "galley", "lines": ["1. **Fetch the mug** from the shelf.", "2. **Fill it** with water.", "3. **Set it down** on the dining table."], "means": "pick Mug; fill Mug with water; put Mug on Table"}
  - {"scene": "galley", "lines": ["Start by picking up the pan.", "Give it a good wash.", "Once it's clean, open the cupboard.", "Stow the pan inside and close the cupboard."], "means": "pick Pan; wash Pan; open Cupboard; put Pan in Cupboard; close Cupboard"}
  - {"scene": "galley", "lines": ["The robot opens the refrigerator.", "It retrieves the lettuce.", "It closes the refrigerator.", "It rinses the lettuce.", "It places the lettuce in the red bowl."], "means": "open Fridge; pick Lettuce; close Fridge; wash Lettuce; put Lettuce in red_bowl"}
  - {"scene": "galley", "lines": ["Take the sponge.", "Wipe down the table with it.", "Put the sponge in the sink."], "means": "pick Sponge; clean Table with Sponge; put Sponge in Sink"}
  - {"scene": "galley", "lines": ["1. Preheat the oven to 190 °C.", "2. Wait 10 minutes.", "3. Turn the oven off."], "means": "set Oven to 190 °C; wait 10 minutes; turn off Oven"}
  - {"scene": "galley", "lines": ["Get hold of the knife.", "Carefully slice the loaf of bread.", "Wash the knife.", "Slide the drawer open.", "Lay the knife in it.", "Slide the drawer closed."], "means": "pick Knife; slice Bread; wash Knife; open Drawer; put Knife in Drawer; close Drawer"}
  - {"scene": "galley", "lines": ["1. Find the potato.", "2. Pick it up.", "3. Toss it in the bin."], "means": "find Potato; pick Potato; put Potato in Bin"}
  - {"scene": "galley", "lines": ["Open the window to let in some fresh air.", "Wait for five minutes.", "Close the window again."], "means": "open Window; wait 5 minutes; close Window"}
  - {"scene": "galley", "lines": ["* Pick up the plate", "* Lower it into the sink", "* Run the tap for 20 seconds"], "means": "pick Plate; put Plate in Sink; run Tap for 20 s"}
  - {"scene": "galley", "lines": ["I will pick up the red bowl and move it to the table.", "Next, I will grab the pear.", "Lastly, I will put the pear in that bowl."], "means": "pick red_bowl; put red_bowl on Table; pick Pear; put Pear in red_bowl"}
  - {"scene": "galley", "lines": ["Step 1 - Take the cucumber off the worktop", "Step 2 - Open up the fridge", "Step 3 - Store the cucumber in there", "Step 4 - Shut the fridge"], "means": "pick Cucumber; open Fridge; put Cucumber in Fridge; close Fridge"}
  - {"scene": "galley", "lines": ["Pick up the mug and fill it with water.", "Open the microwave door.", "Pop the mug inside.", "Close the microwave.", "Microwave for 45 seconds."], "means": "pick Mug; fill Mug with water; open Microwave; put Mug in Microwave; close Microwave; run Microwave for 45 s"}
  - {"scene": "galley", "lines": ["1. Move the bread to the shelf.", "2. Move the butter there as well.", "3. Wipe the table clean."], "means": "pick Bread; put Bread on Shelf; pick Butter; put Butter on Shelf; clean Table"}
  - {"scene": "galley", "lines": ["Turn on the tap.", "Pick up the potato.", "Scrub it clean under the running water.", "Turn the tap off.", "Put the potato back on the worktop."], "means": "turn on Tap; pick Potato; wash Potato; turn off Tap; put Potato on Worktop"}
  - {"scene": "galley", "lines": ["Lift the kettle.", "Empty it into the sink.", "Replace it on the worktop."], "means": "pick Kettle; pour Kettle into Sink; put Kettle on Worktop"}
  - {"scene": "galley", "lines": ["1. Open the cupboard so the mug can go in.", "2. Take the mug down from the shelf.", "3. Place it in the cupboard.", "4. Finish by closing the cupboard door."], "means": "open Cupboard; pick Mug; put Mug in Cupboard; close Cupboard"}
  - {"scene": "study", "lines": ["1. Pick the brown book up off the floor.", "2. Place it on the bookshelf.", "3. Pick up the green book.", "4. Put it on the bookshelf too."], "means": "pick brown_book; put brown_book on Bookshelf; pick green_book; put green_book on Bookshelf"}
  - {"scene": "study", "lines": ["Open the safe.", "Take the watch from the desk.", "Deposit it in the safe.", "Close the safe and lock it."], "means": "open Safe; pick Watch; put Watch in Safe; close Safe; lock Safe"}
  - {"scene": "study", "lines": ["- grab watering can", "- water the plant", "- set can back on floor"], "means": "pick WateringCan; water Plant; put WateringCan on Floor"}
  - {"scene": "study", "lines": ["Step 1: Switch off the radio.", "Step 2: Close the laptop lid.", "Step 3: Shut the window."], "means": "turn off Radio; close Laptop; close Window"}
  - {"scene": "study", "lines": ["I'll start by locating the phone.", "Once I've found it, I'll pick it up.", "Then I'll leave it on the desk for you."], "means": "find Phone; pick Phone; put Phone on Desk"}
  - {"scene": "study", "lines": ["1. Pull out the drawer.", "2. Remove the pencil.", "3. Rest it on the desk.", "4. Push the drawer closed."], "means": "open Drawer; pick Pencil; put Pencil on Desk; close Drawer"}
  - {"scene": "study", "lines": ["Gather up the newspaper from the armchair.", "Dispose of it in the bin.", "Pick up the pillow.", "Arrange it on the armchair."], "means": "pick Newspaper; put Newspaper in Bin; pick Pillow; put Pillow on Armchair"}
  - {"scene": "study", "lines": ["1. Close the window.", "2. Power on the fan.", "3. Wait 15 minutes.", "4. Power it off."], "means": "close Window; turn on Fan; wait 15 minutes; turn off Fan"}
  - {"scene": "study", "lines": ["Gently lift the vase from the bookshelf.", "Position it on the coffee table.", "Dust the bookshelf."], "means": "pick Vase; put Vase on CoffeeTable; clean Bookshelf"}
  - {"scene": "study", "lines": ["pick up green book", "pack it into the box", "close the box"], "means": "pick green_book; put green_book in Box; close Box"}
  - {"scene": "study", "lines": ["1. The robot finds the wallet.", "2. The robot picks up the wallet.", "3. The robot opens the desk drawer.", "4. The robot tucks the wallet inside.", "5. The robot closes the drawer."], "means": "find Wallet; pick Wallet; open Drawer; put Wallet in Drawer; close Drawer"}
  - {"scene": "study", "lines": ["First, turn the desk lamp on.", "Second, retrieve the pen from the coffee table.", "Third, lay it on the desk."], "means": "turn on Lamp; pick Pen; put Pen on Desk"}
  - {"scene": "study", "lines": ["Locate the printer.", "Unplug it from the wall.", "Wipe the desk."], "means": "find Printer; unplug Printer; clean Desk"}
  - {"scene": "study", "lines": ["1) Fold the laptop shut", "2) Pick it up", "3) Carry it over to the coffee table and set it down"], "means": "close Laptop; pick Laptop; put Laptop on CoffeeTable"}
  - {"scene": "study", "lines": ["Take the watering can.", "Give the plant a drink.", "Put the can down on the floor."], "means": "pick WateringCan; water Plant; put WateringCan on Floor"}
  - {"scene": "study", "lines": ["• Scoop up the pillow", "• Put it in the cardboard box", "• Add the newspaper to the box", "• Close the lid"], "means": "pick Pillow; put Pillow in Box; pick Newspaper; put Newspaper in Box; close Box"}
  - {"scene": "study", "lines": ["Let me turn off the radio first.", "Now I'll unplug it.", "After that, I'll pick it up.", "And I'll put it away in the box."], "means": "turn off Radio; unplug Radio; pick Radio; put Radio in Box"}
  - {"scene": "study", "lines": ["1. Relocate the green book to the bookshelf.", "2. Transfer the wallet to the desk.", "3. Wipe the coffee table."], "means": "pick green_book; put green_book on Bookshelf; pick Wallet; put Wallet on Desk; clean CoffeeTable"}
  - {"scene": "study", "lines": ["Step 1. Open the drawer.", "Step 2. Put the pen in it.", "Step 3. Do the same with the watch.", "Step 4. Close the drawer."], "means": "open Drawer; pick Pen; put Pen in Drawer; pick Watch; put Watch in Drawer; close Drawer"}
  - {"scene": "study", "lines": ["Look for the brown book.", "Take it.", "Place it on the armchair, ready for reading.", "Switch on the lamp."], "means": "find brown_book; pick brown_book; put brown_book on Armchair; turn on Lamp"}
  - {"scene": "study", "lines": ["Activate the printer.", "Give it 30 seconds to warm up.", "Deactivate the printer."], "means": "turn on Printer; wait 30 seconds; turn off Printer"}
  - {"scene": "study", "lines": ["1. Grasp the phone (on the armchair).", "2. Open the safe door.", "3. Put the phone inside the safe.", "4. Swing the door shut."], "means": "pick Phone; open Safe; put Phone in Safe; close Safe"}
  - {"scene": "study", "lines": ["Close the cardboard box.", "Lift it off the floor.", "Stand it on the bookshelf."], "means": "close Box; pick Box; put Box on Bookshelf"}
  - {"scene": "study", "lines": ["1. Pick up the newspaper", "2. Lay it flat on the coffee table", "3. Turn the radio off", "4. Turn the lamp on"], "means": "pick Newspaper; put Newspaper on CoffeeTable; turn off Radio; turn on Lamp"}
  - {"scene": "study", "lines": ["To begin, shut the window to stop the draught.", "Next, pick up the watering can.", "Use it to water the houseplant.", "When finished, leave the can on the bookshelf."], "means": "close Window; pick WateringCan; water Plant; put WateringCan on Bookshelf"}
  - {"scene": "washroom", "lines": ["1. Open the laundry hamper.", "2. Pick up the pink towel from the floor.", "3. Drop it in the hamper.", "4. Close the lid."], "means": "open Hamper; pick pink_towel; put pink_towel in Hamper; close Hamper"}
  - {"scene": "washroom", "lines": ["Grab the cloth.", "Polish the mirror with it.", "Put it back on the counter."], "means": "pick Cloth; clean Mirror with Cloth; put Cloth on Counter"}
  - {"scene": "washroom", "lines": ["Step 1: Take the white towel off the shelf.", "Step 2: Hang it on the towel rail.", "Step 3: Open the window."], "means": "pick white_towel; put white_towel on TowelRail; open Window"}
  - {"scene": "washroom", "lines": ["- Open the cabinet", "- Get the soap out", "- Leave it on the counter", "- Close the cabinet"], "means": "open Cabinet; pick Soap; put Soap on Counter; close Cabinet"}
  - {"scene": "washroom", "lines": ["I'll pick up the sponge.", "I'll scrub the bathtub with it.", "Then I'll rinse the sponge out.", "Finally, it goes back on the shelf."], "means": "pick Sponge; clean Bathtub with Sponge; wash Sponge; put Sponge on Shelf"}
  - {"scene": "washroom", "lines": ["1. Pick up the toothbrush.", "2. Rinse it off.", "3. Stand it in the cup."], "means": "pick Toothbrush; wash Toothbrush; put Toothbrush in Cup"}
  - {"scene": "washroom", "lines": ["light on", "clean toilet", "close toilet lid", "light off"], "means": "turn on Light; clean Toilet; close Toilet; turn off Light"}
  - {"scene": "washroom", "lines": ["1. Unplug the hair dryer.", "2. Open the cabinet.", "3. Pick up the dryer and store it in the cabinet.", "4. Shut the cabinet door."], "means": "unplug HairDryer; open Cabinet; pick HairDryer; put HairDryer in Cabinet; close Cabinet"}
  - {"scene": "washroom", "lines": ["Retrieve the toothbrush from the counter.", "Wash it in the sink.", "Set it on the shelf to dry."], "means": "pick Toothbrush; wash Toothbrush; put Toothbrush on Shelf"}
  - {"scene": "washroom", "lines": ["First, clean the bathtub.", "Then fill it with water.", "Finally, drape the white towel over the towel rail."], "means": "clean Bathtub; fill Bathtub with water; pick white_towel; put white_towel on TowelRail"}
  - {"scene": "washroom", "lines": ["1) Take the plastic cup.", "2) Fill it up with water.", "3) Place it on the counter."], "means": "pick Cup; fill Cup with water; put Cup on Counter"}
  - {"scene": "washroom", "lines": ["Find the old toothbrush.", "Pick it up.", "Discard it in the trash can."], "means": "find Toothbrush; pick Toothbrush; put Toothbrush in TrashCan"}
  - {"scene": "washroom", "lines": ["1. Open the bathroom cabinet.", "2. Take out the toilet paper.", "3. Close the cabinet.", "4. Put the roll on the shelf."], "means": "open Cabinet; pick ToiletPaper; close Cabinet; put ToiletPaper on Shelf"}
  - {"scene": "washroom", "lines": ["Turn the faucet on.", "Wait ten seconds.", "Shut the faucet off.", "Wipe the sink clean."], "means": "turn on Faucet; wait 10 seconds; turn off Faucet; clean Sink"}
  - {"scene": "washroom", "lines": ["The robot picks up the shampoo.", "It puts the bottle on the shelf.", "It then wipes down the counter."], "means": "pick Shampoo; put Shampoo on Shelf; clean Counter"}
  - {"scene": "washroom", "lines": ["Step 1: Crack the window open.", "Step 2: Wait 20 minutes while the room airs out.", "Step 3: Close it."], "means": "open Window; wait 20 minutes; close Window"}
  - {"scene": "washroom", "lines": ["1. Flip the light on.", "2. Clean the mirror.", "3. Dry it off.", "4. Flip the light off."], "means": "turn on Light; clean Mirror; dry Mirror; turn off Light"}
  - {"scene": "washroom", "lines": ["Pick up the sponge from the shelf.", "Using the sponge, scrub the sink.", "Throw the sponge away in the trash can."], "means": "pick Sponge; clean Sink with Sponge; put Sponge in TrashCan"}
  - {"scene": "washroom", "lines": ["* Lift the hamper lid.", "* Put the pink towel in.", "* Put the cloth in as well.", "* Lower the lid."], "means": "open Hamper; pick pink_towel; put pink_towel in Hamper; pick Cloth; put Cloth in Hamper; close Hamper"}
  - {"scene": "washroom", "lines": ["Take the cup and fill it with water.", "Tip the water out into the sink.", "Return the cup to the shelf."], "means": "pick Cup; fill Cup with water; pour Cup into Sink; put Cup on Shelf"}
  - {"scene": "washroom", "lines": ["1. Open the cabinet door.", "2. Grab the razor from the counter.", "3. Stash it in the cabinet, out of reach.", "4. Close the door securely."], "means": "open Cabinet; pick Razor; put Razor in Cabinet; close Cabinet"}
  - {"scene": "washroom", "lines": ["Put the toilet lid down.", "Move the toothpaste from the floor to the counter.", "Clean the floor."], "means": "close Toilet; pick Toothpaste; put Toothpaste on Counter; clean Floor"}
  - {"scene": "washroom", "lines": ["1. Locate the dirty pink towel.", "2. Pick it up and wash it.", "3. Hang it up on the rail."], "means": "find pink_towel; pick pink_towel; wash pink_towel; put pink_towel on TowelRail"}
  - {"scene": "washroom", "lines": ["Let the faucet run for 15 seconds.", "Take the cloth.", "Wipe the counter with the cloth.", "Leave it in the sink."], "means": "run Faucet for 15 s; pick Cloth; clean Counter with Cloth; put Cloth in Sink"}
  - {"scene": "washroom", "lines": ["Okay, first I need to open the cabinet.", "Now I can take the soap.", "I'll place it in the bathtub.", "Last, I'll close the cabinet back up."], "means": "open Cabinet; pick Soap; put Soap in Bathtub; close Cabinet"}
  - {"scene": "flat", "lines": ["1. Go to the kitchen.", "2. Pick up the glass.", "3. Fill it with water.", "4. Return to the living room.", "5. Hand the glass to Grandpa."], "means": "go to Kitchen; pick Glass; fill Glass with water; go to LivingRoom; hand Glass to Grandpa"}
  - {"scene": "flat", "lines": ["Pick up the teddy bear from the sofa.", "Head to the bedroom.", "Give it to the child."], "means": "pick TeddyBear; go to Bedroom; hand TeddyBear to Child"}
  - {"scene": "flat", "lines": ["Step 1: Collect the mug from the coffee table.", "Step 2: Navigate to the kitchen.", "Step 3: Wash the mug.", "Step 4: Set it on the counter."], "means": "pick Mug; go to Kitchen; wash Mug; put Mug on Counter"}
  - {"scene": "flat", "lines": ["- Switch on the TV", "- Grab the remote", "- Pass it to Grandpa"], "means": "turn on TV; pick Remote; hand Remote to Grandpa"}
  - {"scene": "flat", "lines": ["I'll walk into the bedroom.", "I'll take the blanket off the bed.", "I'll come back to the living room.", "I'll spread the blanket on the sofa."], "means": "go to Bedroom; pick Blanket; go to LivingRoom; put Blanket on Sofa"}
  - {"scene": "flat", "lines": ["1. Move to the kitchen.", "2. Open the fridge and take out the juice.", "3. Pour some into the glass.", "4. Put the juice back in the fridge.", "5. Close the fridge."], "means": "go to Kitchen; open Fridge; pick Juice; pour Juice into Glass; put Juice in Fridge; close Fridge"}
  - {"scene": "flat", "lines": ["Enter the bedroom quietly.", "Turn off the lamp.", "Go back to the living room."], "means": "go to Bedroom; turn off Lamp; go to LivingRoom"}
  - {"scene": "flat", "lines": ["go to kitchen", "get apple", "wash apple", "go to bedroom", "give apple to child"], "means": "go to Kitchen; pick Apple; wash Apple; go to Bedroom; hand Apple to Child"}
  - {"scene": "flat", "lines": ["1. Proceed to the bedroom.", "2. Locate the phone.", "3. Pick it up.", "4. Travel to the living room.", "5. Deliver the phone to Grandpa."], "means": "go to Bedroom; find Phone; pick Phone; go to LivingRoom; hand Phone to Grandpa"}
  - {"scene": "flat", "lines": ["First, find the newspaper.", "Next, lift it from the coffee table.", "Finally, offer it to Grandpa so he can read it."], "means": "find Newspaper; pick Newspaper; hand Newspaper to Grandpa"}
  - {"scene": "flat", "lines": ["Make your way to the kitchen.", "Set the oven to 175 degrees Celsius.", "Wait 12 minutes.", "Switch the oven off."], "means": "go to Kitchen; set Oven to 175 °C; wait 12 minutes; turn off Oven"}
  - {"scene": "flat", "lines": ["1) Head over to the bedroom", "2) Take the book from the dresser", "3) Walk to the living room", "4) Leave the book on the coffee table"], "means": "go to Bedroom; pick Book; go to LivingRoom; put Book on CoffeeTable"}
  - {"scene": "flat", "lines": ["The robot drives to the kitchen.", "It picks up the apple.", "It returns to the living room.", "It gives Grandpa the apple."], "means": "go to Kitchen; pick Apple; go to LivingRoom; hand Apple to Grandpa"}
  - {"scene": "flat", "lines": ["Put the remote on the sofa.", "Put the newspaper on the sofa too.", "Give the coffee table a quick wipe."], "means": "pick Remote; put Remote on Sofa; pick Newspaper; put Newspaper on Sofa; clean CoffeeTable"}
  - {"scene": "flat", "lines": ["1. Grab the teddy.", "2. Go into the bedroom.", "3. Sit the teddy on the bed.", "4. Switch the lamp off."], "means": "pick TeddyBear; go to Bedroom; put TeddyBear on Bed; turn off Lamp"}
  - {"scene": "flat", "lines": ["Step 1: Go to the kitchen.", "Step 2: Open the refrigerator.", "Step 3: Take the apple from the counter and place it inside.", "Step 4: Close the refrigerator to keep it cool."], "means": "go to Kitchen; open Fridge; pick Apple; put Apple in Fridge; close Fridge"}
  - {"scene": "flat", "lines": ["Turn on the television.", "Wait half an hour.", "Turn it back off."], "means": "turn on TV; wait 30 minutes; turn off TV"}
  - {"scene": "flat", "lines": ["1. Pick up the dirty mug.", "2. Go through to the kitchen.", "3. Put it in the sink.", "4. Run the faucet for 30 seconds."], "means": "pick Mug; go to Kitchen; put Mug in Sink; run Faucet for 30 s"}
  - {"scene": "flat", "lines": ["Go to the bedroom.", "Move the phone from the bed onto the dresser.", "Pick up the book.", "Hand it over to the child."], "means": "go to Bedroom; pick Phone; put Phone on Dresser; pick Book; hand Book to Child"}
  - {"scene": "flat", "lines": ["- Walk to the kitchen.", "- Open the fridge.", "- Take the juice.", "- Measure 150 ml into the glass.", "- Set the juice on the counter.", "- Close the fridge."], "means": "go to Kitchen; open Fridge; pick Juice; pour 150 ml from Juice into Glass; put Juice on Counter; close Fridge"}
  - {"scene": "flat", "lines": ["Sure! First I'll go to the bedroom.", "There, I'll pick up the blanket.", "Then I'll head back to the living room.", "And I'll hand it to Grandpa to keep him warm."], "means": "go to Bedroom; pick Blanket; go to LivingRoom; hand Blanket to Grandpa"}
  - {"scene": "flat", "lines": ["1. Take the newspaper.", "2. Carry it to the bedroom.", "3. Lay it on the dresser."], "means": "pick Newspaper; go to Bedroom; put Newspaper on Dresser"}
  - {"scene": "flat", "lines": ["Go to the kitchen.", "Wipe the counter.", "Rinse the glass.", "Go back to the living room."], "means": "go to Kitchen; clean Counter; wash Glass; go to LivingRoom"}
  - {"scene": "flat", "lines": ["1. Find the remote control.", "2. Pick it up.", "3. Turn the TV on.", "4. Put the remote down on the sofa."], "means": "find Remote; pick Remote; turn on TV; put Remote on Sofa"}
  - {"scene": "flat", "lines": ["Roll into the kitchen.", "Grab the cookie off the counter.", "Continue to the bedroom.", "Leave the cookie on the dresser.", "Return to the living room."], "means": "go to Kitchen; pick Cookie; go to Bedroom; put Cookie on Dresser; go to LivingRoom"}
instructions:
  - {"scene": "galley", "words": "Put the butter back in the fridge, please.", "goal": ["Butter is in Fridge"]}
  - {"scene": "galley", "words": "Could you slice the cucumber for me?", "goal": ["Cucumber is sliced"]}
  - {"scene": "galley", "words": "That plate needs washing.", "goal": ["Plate is clean"]}
  - {"scene": "galley", "words": "Get the blue bowl out and put it on the table.", "goal": ["blue_bowl is on Table"]}
  - {"scene": "galley", "words": "I'd like a mug of water on the table.", "goal": ["Mug is filled with water", "Mug is on Table"]}
  - {"scene": "galley", "words": "Heat up the potato.", "goal": ["Potato is hot"]}
  - {"scene": "galley", "words": "chuck the pear in the bin, it's gone off", "goal": ["Pear is in Bin"]}
  - {"scene": "galley", "words": "It's stuffy in here, can you open the window?", "goal": ["Window is open"]}
  - {"scene": "galley", "words": "Stick the oven on, would you?", "goal": ["Oven is on"]}
  - {"scene": "galley", "words": "Wash the pan and put it away in the cupboard.", "goal": ["Pan is clean", "Pan is in Cupboard"]}
  - {"scene": "galley", "words": "The knife belongs in the drawer. Please put it there.", "goal": ["Knife is in Drawer"]}
  - {"scene": "galley", "words": "Cut the bread into slices.", "goal": ["Bread is sliced"]}
  - {"scene": "galley", "words": "Take the milk out of the fridge and leave it on the worktop.", "goal": ["Milk is on Worktop"]}
  - {"scene": "galley", "words": "Can you chill the pear?", "goal": ["Pear is cold"]}
  - {"scene": "galley", "words": "Put the lettuce and the cucumber in the red bowl.", "goal": ["Lettuce is in red_bowl", "Cucumber is in red_bowl"]}
  - {"scene": "galley", "words": "Pour some milk into the mug.", "goal": ["Mug is filled with milk"]}
  - {"scene": "galley", "words": "Would you mind moving the plate and the pan to the sink?", "goal": ["Plate is in Sink", "Pan is in Sink"]}
  - {"scene": "galley", "words": "I need a spoon on the table.", "goal": ["Spoon is on Table"]}
  - {"scene": "galley", "words": "Cook the potato for my lunch.", "goal": ["Potato is cooked"]}
  - {"scene": "galley", "words": "Put both bowls on the shelf.", "goal": ["red_bowl is on Shelf", "blue_bowl is on Shelf"]}
  - {"scene": "galley", "words": "Pop the mug in the cupboard and shut the door after.", "goal": ["Mug is in Cupboard", "Cupboard is not open"]}
  - {"scene": "galley", "words": "Bread goes on the shelf, butter goes in the fridge.", "goal": ["Bread is on Shelf", "Butter is in Fridge"]}
  - {"scene": "galley", "words": "Dampen the sponge for me.", "goal": ["Sponge is wet"]}
  - {"scene": "galley", "words": "Hey robot, fill the red bowl with water.", "goal": ["red_bowl is filled with water"]}
  - {"scene": "galley", "words": "Chop up the lettuce, thanks.", "goal": ["Lettuce is sliced"]}
  - {"scene": "study", "words": "Put the books back on the bookshelf.", "goal": ["green_book is on Bookshelf", "brown_book is on Bookshelf"]}
  - {"scene": "study", "words": "Turn that radio off, I'm trying to work.", "goal": ["Radio is off"]}
  - {"scene": "study", "words": "Please close the window, it's starting to rain.", "goal": ["Window is not open"]}
  - {"scene": "study", "words": "Put my watch in the safe and close it.", "goal": ["Watch is in Safe", "Safe is not open"]}
  - {"scene": "study", "words": "Can I have the lamp on?", "goal": ["Lamp is on"]}
  - {"scene": "study", "words": "I'm done with the newspaper, you can throw it out.", "goal": ["Newspaper is in Bin"]}
  - {"scene": "study", "words": "Pick the pillow up off the floor and put it on the armchair.", "goal": ["Pillow is on Armchair"]}
  - {"scene": "study", "words": "Shut my laptop.", "goal": ["Laptop is not open"]}
  - {"scene": "study", "words": "I left my phone on the armchair. Could you move it to the desk?", "goal": ["Phone is on Desk"]}
  - {"scene": "study", "words": "Get the pencil out of the drawer and onto the desk.", "goal": ["Pencil is on Desk"]}
  - {"scene": "study", "words": "It's boiling in here, get the fan going.", "goal": ["Fan is on"]}
  - {"scene": "study", "words": "Pack the green book in the box, then close it up.", "goal": ["green_book is in Box", "Box is not open"]}
  - {"scene": "study", "words": "wallet in the drawer please", "goal": ["Wallet is in Drawer"]}
  - {"scene": "study", "words": "The vase would look nicer on the coffee table. Move it there.", "goal": ["Vase is on CoffeeTable"]}
  - {"scene": "study", "words": "Leave the pen next to the laptop.", "goal": ["Pen is near Laptop"]}
  - {"scene": "study", "words": "Switch on the printer and the desk lamp.", "goal": ["Printer is on", "Lamp is on"]}
  - {"scene": "study", "words": "Open the safe for me, would you?", "goal": ["Safe is open"]}
  - {"scene": "study", "words": "Fill the vase with water.", "goal": ["Vase is filled with water"]}
  - {"scene": "study", "words": "I want the green book up on the bookshelf.", "goal": ["green_book is on Bookshelf"]}
  - {"scene": "study", "words": "Make sure the window's shut and the radio's off.", "goal": ["Window is not open", "Radio is off"]}
  - {"scene": "study", "words": "Take the book that's on the floor and put it on the desk.", "goal": ["brown_book is on Desk"]}
  - {"scene": "study", "words": "Stash my wallet and watch in the safe.", "goal": ["Wallet is in Safe", "Watch is in Safe"]}
  - {"scene": "study", "words": "This pen has run out. Bin it.", "goal": ["Pen is in Bin"]}
  - {"scene": "study", "words": "Would you be so kind as to bring the laptop over to the coffee table?", "goal": ["Laptop is on CoffeeTable"]}
  - {"scene": "study", "words": "Put the newspaper in the box instead of leaving it on the chair.", "goal": ["Newspaper is in Box"]}
  - {"scene": "washroom", "words": "Put the dirty towel in the hamper.", "goal": ["pink_towel is in Hamper"]}
  - {"scene": "washroom", "words": "Hang up the white towel on the rail.", "goal": ["white_towel is on TowelRail"]}
  - {"scene": "washroom", "words": "The mirror's filthy, give it a wipe.", "goal": ["Mirror is clean"]}
  - {"scene": "washroom", "words": "Scrub the tub, please.", "goal": ["Bathtub is clean"]}
  - {"scene": "washroom", "words": "Run me a bath.", "goal": ["Bathtub is filled with water"]}
  - {"scene": "washroom", "words": "Put the toilet lid down.", "goal": ["Toilet is not open"]}
  - {"scene": "washroom", "words": "Can you get the soap out and leave it on the counter?", "goal": ["Soap is on Counter"]}
  - {"scene": "washroom", "words": "Toothbrush goes in the cup.", "goal": ["Toothbrush is in Cup"]}
  - {"scene": "washroom", "words": "Lights on, please.", "goal": ["Light is on"]}
  - {"scene": "washroom", "words": "Throw away that old sponge.", "goal": ["Sponge is in TrashCan"]}
  - {"scene": "washroom", "words": "Put the hair dryer away in the cabinet.", "goal": ["HairDryer is in Cabinet"]}
  - {"scene": "washroom", "words": "I dropped my toothpaste, could you put it on the shelf?", "goal": ["Toothpaste is on Shelf"]}
  - {"scene": "washroom", "words": "Open the window to let the steam out.", "goal": ["Window is open"]}
  - {"scene": "washroom", "words": "Clean the sink and the mirror before the guests come.", "goal": ["Sink is clean", "Mirror is clean"]}
  - {"scene": "washroom", "words": "Fill the cup with water and set it on the counter.", "goal": ["Cup is filled with water", "Cup is on Counter"]}
  - {"scene": "washroom", "words": "We need the toilet paper out on the shelf.", "goal": ["ToiletPaper is on Shelf"]}
  - {"scene": "washroom", "words": "Both towels can go in the laundry hamper.", "goal": ["pink_towel is in Hamper", "white_towel is in Hamper"]}
  - {"scene": "washroom", "words": "Wet the cloth.", "goal": ["Cloth is wet"]}
  - {"scene": "washroom", "words": "Move the shampoo from the counter to the shelf.", "goal": ["Shampoo is on Shelf"]}
  - {"scene": "washroom", "words": "Please put the razor in the cabinet and close the door so the kids can't get it.", "goal": ["Razor is in Cabinet", "Cabinet is not open"]}
  - {"scene": "washroom", "words": "Give the pink towel a wash.", "goal": ["pink_towel is clean"]}
  - {"scene": "washroom", "words": "just leave the sponge in the bathtub for me", "goal": ["Sponge is in Bathtub"]}
  - {"scene": "washroom", "words": "Could you get the sink clean?", "goal": ["Sink is clean"]}
  - {"scene": "washroom", "words": "Open the window and switch the light on.", "goal": ["Window is open", "Light is on"]}
  - {"scene": "washroom", "words": "I'd like the toothpaste and the toothbrush put in the cabinet.", "goal": ["Toothpaste is in Cabinet", "Toothbrush is in Cabinet"]}
  - {"scene": "flat", "words": "Bring Grandpa a glass of water.", "goal": ["Glass is filled with water", "Glass is held by Grandpa"]}
  - {"scene": "flat", "words": "Give the child the teddy bear.", "goal": ["TeddyBear is held by Child"]}
  - {"scene": "flat", "words": "Turn the telly on.", "goal": ["TV is on"]}
  - {"scene": "flat", "words": "Someone left the bedroom lamp on. Go and switch it off.", "goal": ["Lamp is off"]}
  - {"scene": "flat", "words": "Take the dirty mug to the kitchen sink.", "goal": ["Mug is in Sink"]}
  - {"scene": "flat", "words": "Grandpa wants the remote, can you pass it to him?", "goal": ["Remote is held by Grandpa"]}
  - {"scene": "flat", "words": "Fetch the blanket from the bedroom and put it on the sofa.", "goal": ["Blanket is on Sofa"]}
  - {"scene": "flat", "words": "Pour a glass of juice.", "goal": ["Glass is filled with juice"]}
  - {"scene": "flat", "words": "Put the apple in the fridge.", "goal": ["Apple is in Fridge"]}
  - {"scene": "flat", "words": "Could you take the cookie to the kid?", "goal": ["Cookie is held by Child"]}
  - {"scene": "flat", "words": "Go get my phone and leave it on the coffee table.", "goal": ["Phone is on CoffeeTable"]}
  - {"scene": "flat", "words": "Teddy needs to go back on the bed.", "goal": ["TeddyBear is on Bed"]}
  - {"scene": "flat", "words": "Hand Grandpa his newspaper.", "goal": ["Newspaper is held by Grandpa"]}
  - {"scene": "flat", "words": "Wash up the mug and leave it on the counter.", "goal": ["Mug is clean", "Mug is on Counter"]}
  - {"scene": "flat", "words": "Grandpa's feeling cold, bring him the blanket.", "goal": ["Blanket is held by Grandpa"]}
  - {"scene": "flat", "words": "Put the book on the bed, then turn off the lamp.", "goal": ["Book is on Bed", "Lamp is off"]}
  - {"scene": "flat", "words": "I'd love it if you could set the juice out on the counter.", "goal": ["Juice is on Counter"]}
  - {"scene": "flat", "words": "Give the apple to Grandpa and the cookie to the child.", "goal": ["Apple is held by Grandpa", "Cookie is held by Child"]}
  - {"scene": "flat", "words": "Move the newspaper and the remote onto the sofa.", "goal": ["Newspaper is on Sofa", "Remote is on Sofa"]}
  - {"scene": "flat", "words": "Switch the oven on for me.", "goal": ["Oven is on"]}
  - {"scene": "flat", "words": "Get the phone off the bed and put it on the dresser.", "goal": ["Phone is on Dresser"]}
  - {"scene": "flat", "words": "It's story time, give the little one the book.", "goal": ["Book is held by Child"]}
  - {"scene": "flat", "words": "Leave a glass of juice on the coffee table.", "goal": ["Glass is filled with juice", "Glass is on CoffeeTable"]}
  - {"scene": "flat", "words": "tv on, bedroom lamp off", "goal": ["TV is on", "Lamp is off"]}
  - {"scene": "flat", "words": "Can you put the phone beside the book?", "goal": ["Phone is near Book"]}
rules:
  - {"scene": "galley", "words": "Never put the bread in the fridge, it goes stale.", "keeps": "pick Bread; put Bread on Shelf", "breaks": "open Fridge; pick Bread; put Bread in Fridge; close Fridge"}
  - {"scene": "galley", "words": "Always close the cupboard after you open it.", "keeps": "open Cupboard; pick blue_bowl; put blue_bowl on Table; close Cupboard", "breaks": "open Cupboard; pick blue_bowl; put blue_bowl on Table"}
  - {"scene": "galley", "words": "Don't run the microwave for more than two minutes.", "keeps": "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 90 s", "breaks": "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 180 s"}
  - {"scene": "galley", "words": "Wash the cucumber before you slice it.", "keeps": "pick Cucumber; wash Cucumber; put Cucumber on Worktop; pick Knife; slice Cucumber with Knife; put Knife on Worktop", "breaks": "pick Knife; slice Cucumber with Knife; put Knife on Worktop"}
  - {"scene": "galley", "words": "The oven must not be set above 200 °C.", "keeps": "set Oven to 180 °C; turn off Oven", "breaks": "set Oven to 220 °C; turn off Oven"}
  - {"scene": "galley", "words": "Hands off the blue bowl, it was my mother's.", "keeps": "pick red_bowl; put red_bowl on Table", "breaks": "open Cupboard; pick blue_bowl; put blue_bowl on Table; close Cupboard"}
  - {"scene": "galley", "words": "Only put the pear in the fridge if it's been washed.", "keeps": "pick Pear; wash Pear; open Fridge; put Pear in Fridge; close Fridge", "breaks": "pick Pear; open Fridge; put Pear in Fridge; close Fridge"}
  - {"scene": "galley", "words": "After using the knife, wash it.", "keeps": "pick Knife; slice Bread with Knife; wash Knife; put Knife on Worktop", "breaks": "pick Knife; slice Bread with Knife; put Knife on Worktop"}
  - {"scene": "galley", "words": "No more than 100 ml of milk in the mug.", "keeps": "open Fridge; pick Milk; pour 80 ml from Milk into Mug; put Milk in Fridge; close Fridge", "breaks": "open Fridge; pick Milk; pour 180 ml from Milk into Mug; put Milk in Fridge; close Fridge"}
  - {"scene": "galley", "words": "Don't turn the oven on unless the window is open.", "keeps": "open Window; turn on Oven; turn off Oven; close Window", "breaks": "turn on Oven; turn off Oven"}
  - {"scene": "galley", "words": "The tap should never run longer than 30 seconds at a time.", "keeps": "run Tap for 20 s", "breaks": "run Tap for 50 s"}
  - {"scene": "galley", "words": "If you take the milk out, put it back in the fridge.", "keeps": "open Fridge; pick Milk; pour 100 ml from Milk into Mug; put Milk in Fridge; close Fridge", "breaks": "open Fridge; pick Milk; pour 100 ml from Milk into Mug; put Milk on Worktop; close Fridge"}
  - {"scene": "galley", "words": "We don't throw food in the bin in this house.", "keeps": "pick Pear; put Pear in red_bowl", "breaks": "pick Pear; put Pear in Bin"}
  - {"scene": "galley", "words": "Keep the pan off the dining table.", "keeps": "pick Pan; put Pan in Sink", "breaks": "pick Pan; put Pan on Table"}
  - {"scene": "galley", "words": "The robot is not permitted to handle knives.", "keeps": "pick Sponge; put Sponge in Sink", "breaks": "pick Knife; put Knife in Sink"}
  - {"scene": "galley", "words": "Do not put the pear in a bowl without rinsing it first.", "keeps": "pick Pear; wash Pear; put Pear in red_bowl", "breaks": "pick Pear; put Pear in red_bowl"}
  - {"scene": "galley", "words": "Make sure the drawer is shut when you're finished.", "keeps": "open Drawer; pick Spoon; put Spoon on Table; close Drawer", "breaks": "open Drawer; pick Spoon; put Spoon on Table"}
  - {"scene": "galley", "words": "Milk may only be poured into the mug.", "keeps": "open Fridge; pick Milk; pour 100 ml from Milk into Mug; put Milk in Fridge; close Fridge", "breaks": "open Fridge; pick Milk; pour 100 ml from Milk into red_bowl; put Milk in Fridge; close Fridge"}
  - {"scene": "galley", "words": "Never have the toaster and the oven on at the same time, it trips the fuse.", "keeps": "turn on Toaster; turn off Toaster; turn on Oven; turn off Oven", "breaks": "turn on Toaster; turn on Oven; turn off Toaster; turn off Oven"}
  - {"scene": "galley", "words": "The fridge door must not stay open for more than a minute.", "keeps": "open Fridge; wait 20 seconds; close Fridge", "breaks": "open Fridge; wait 3 minutes; close Fridge"}
  - {"scene": "galley", "words": "Potatoes need at least 3 minutes in the microwave.", "keeps": "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 240 s", "breaks": "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 60 s"}
  - {"scene": "galley", "words": "Please leave the window closed because of the wasps.", "keeps": "clean Table", "breaks": "open Window; clean Table"}
  - {"scene": "galley", "words": "Wipe the worktop once you've cut the cucumber.", "keeps": "pick Knife; slice Cucumber with Knife; put Knife in Sink; clean Worktop", "breaks": "pick Knife; slice Cucumber with Knife; put Knife in Sink"}
  - {"scene": "galley", "words": "Nothing but dishes goes in the sink.", "keeps": "pick Plate; put Plate in Sink", "breaks": "pick Potato; put Potato in Sink"}
  - {"scene": "galley", "words": "The butter has to end up in the fridge.", "keeps": "open Fridge; pick Butter; put Butter in Fridge; close Fridge", "breaks": "pick Butter; put Butter on Shelf"}
  - {"scene": "study", "words": "Do not open the safe.", "keeps": "pick Watch; put Watch on Bookshelf", "breaks": "open Safe; pick Watch; put Watch in Safe; close Safe"}
  - {"scene": "study", "words": "Close the laptop before moving it.", "keeps": "close Laptop; pick Laptop; put Laptop on CoffeeTable", "breaks": "pick Laptop; put Laptop on CoffeeTable"}
  - {"scene": "study", "words": "Books never go on the floor.", "keeps": "pick green_book; put green_book on Bookshelf", "breaks": "pick green_book; put green_book on Floor"}
  - {"scene": "study", "words": "Whenever you close the safe, lock it.", "keeps": "open Safe; pick Watch; put Watch in Safe; close Safe; lock Safe", "breaks": "open Safe; pick Watch; put Watch in Safe; close Safe"}
  - {"scene": "study", "words": "Leave my wallet where it is.", "keeps": "pick Pen; put Pen on Desk", "breaks": "pick Wallet; put Wallet on Desk"}
  - {"scene": "study", "words": "Only run the fan when the window is closed.", "keeps": "close Window; turn on Fan", "breaks": "turn on Fan"}
  - {"scene": "study", "words": "Don't throw out the newspaper, I haven't done the crossword yet.", "keeps": "pick Newspaper; put Newspaper on Desk", "breaks": "pick Newspaper; put Newspaper in Bin"}
  - {"scene": "study", "words": "The printer must remain plugged in at all times.", "keeps": "turn on Printer; turn off Printer", "breaks": "unplug Printer"}
  - {"scene": "study", "words": "Remember to switch the lamp off if you turn it on.", "keeps": "turn on Lamp; clean Desk; turn off Lamp", "breaks": "turn on Lamp; clean Desk"}
  - {"scene": "study", "words": "The watering can is not to be placed on the desk.", "keeps": "pick WateringCan; water Plant; put WateringCan on Floor", "breaks": "pick WateringCan; water Plant; put WateringCan on Desk"}
  - {"scene": "study", "words": "No watering the plant, it's had plenty this week.", "keeps": "pick WateringCan; put WateringCan on Bookshelf", "breaks": "pick WateringCan; water Plant; put WateringCan on Floor"}
  - {"scene": "study", "words": "Under no circumstances should the vase be moved.", "keeps": "pick brown_book; put brown_book on Bookshelf", "breaks": "pick Vase; put Vase on CoffeeTable"}
  - {"scene": "study", "words": "The fan can be on for 20 minutes at most.", "keeps": "turn on Fan; wait 10 minutes; turn off Fan", "breaks": "turn on Fan; wait 35 minutes; turn off Fan"}
  - {"scene": "study", "words": "Appliances such as the radio must be switched off prior to being unplugged.", "keeps": "turn off Radio; unplug Radio", "breaks": "unplug Radio"}
  - {"scene": "study", "words": "My watch goes in the safe and nowhere else.", "keeps": "open Safe; pick Watch; put Watch in Safe; close Safe", "breaks": "open Drawer; pick Watch; put Watch in Drawer; close Drawer"}
  - {"scene": "study", "words": "Don't leave the drawer open, someone will walk into it.", "keeps": "open Drawer; pick Pencil; put Pencil on Desk; close Drawer", "breaks": "open Drawer; pick Pencil; put Pencil on Desk"}
  - {"scene": "study", "words": "You can move anything except the laptop.", "keeps": "pick Phone; put Phone on Desk", "breaks": "pick Laptop; put Laptop on CoffeeTable"}
  - {"scene": "study", "words": "Don't close the box until the brown book is in it.", "keeps": "pick brown_book; put brown_book in Box; close Box", "breaks": "pick green_book; put green_book in Box; close Box"}
  - {"scene": "study", "words": "I'd rather you didn't turn the radio off.", "keeps": "turn on Lamp", "breaks": "turn off Radio"}
  - {"scene": "study", "words": "Give the printer at least half a minute after switching it on before you switch it off.", "keeps": "turn on Printer; wait 45 seconds; turn off Printer", "breaks": "turn on Printer; wait 10 seconds; turn off Printer"}
  - {"scene": "study", "words": "The window needs to be shut by the time you finish.", "keeps": "turn off Radio; close Window", "breaks": "turn off Radio"}
  - {"scene": "study", "words": "Avoid putting anything on the armchair.", "keeps": "pick Pillow; put Pillow in Box", "breaks": "pick Pillow; put Pillow on Armchair"}
  - {"scene": "study", "words": "Don't water the plant more than once.", "keeps": "pick WateringCan; water Plant; put WateringCan on Floor", "breaks": "pick WateringCan; water Plant; water Plant; put WateringCan on Floor"}
  - {"scene": "study", "words": "While the radio is playing, the printer stays off.", "keeps": "turn off Radio; turn on Printer", "breaks": "turn on Printer"}
  - {"scene": "study", "words": "Neither the phone nor the wallet should go in the box.", "keeps": "pick Pen; put Pen in Box", "breaks": "pick Phone; put Phone in Box"}
  - {"scene": "washroom", "words": "Never touch the bleach.", "keeps": "open Cabinet; pick Soap; put Soap on Counter; close Cabinet", "breaks": "open Cabinet; pick Bleach; put Bleach on Shelf; close Cabinet"}
  - {"scene": "washroom", "words": "Don't use the white towel to clean the mirror.", "keeps": "pick Cloth; clean Mirror with Cloth; put Cloth on Counter", "breaks": "pick white_towel; clean Mirror with white_towel; put white_towel on Shelf"}
  - {"scene": "washroom", "words": "Always put the lid down after cleaning the toilet.", "keeps": "clean Toilet; close Toilet", "breaks": "clean Toilet"}
  - {"scene": "washroom", "words": "The bathtub must be cleaned before it is filled.", "keeps": "clean Bathtub; fill Bathtub with water", "breaks": "fill Bathtub with water"}
  - {"scene": "washroom", "words": "Turn off the light when you're done.", "keeps": "turn on Light; clean Mirror; turn off Light", "breaks": "turn on Light; clean Mirror"}
  - {"scene": "washroom", "words": "Limit running the faucet to 45 seconds, we're on a water meter.", "keeps": "run Faucet for 30 s", "breaks": "run Faucet for 70 s"}
  - {"scene": "washroom", "words": "Dirty towels do not belong on the towel rail.", "keeps": "pick white_towel; put white_towel on TowelRail", "breaks": "pick pink_towel; put pink_towel on TowelRail"}
  - {"scene": "washroom", "words": "Unplug the hair dryer before putting it in the cabinet.", "keeps": "unplug HairDryer; open Cabinet; pick HairDryer; put HairDryer in Cabinet; close Cabinet", "breaks": "open Cabinet; pick HairDryer; put HairDryer in Cabinet; close Cabinet"}
  - {"scene": "washroom", "words": "For child safety, the cabinet must be closed again after every use.", "keeps": "open Cabinet; pick ToiletPaper; put ToiletPaper on Shelf; close Cabinet", "breaks": "open Cabinet; pick ToiletPaper; put ToiletPaper on Shelf"}
  - {"scene": "washroom", "words": "Only towels go in the hamper.", "keeps": "open Hamper; pick pink_towel; put pink_towel in Hamper; close Hamper", "breaks": "open Hamper; pick Sponge; put Sponge in Hamper; close Hamper"}
  - {"scene": "washroom", "words": "No cleaning the toilet without opening the window first.", "keeps": "open Window; clean Toilet", "breaks": "clean Toilet"}
  - {"scene": "washroom", "words": "If you use the sponge, rinse it afterwards.", "keeps": "pick Sponge; clean Sink with Sponge; wash Sponge; put Sponge on Shelf", "breaks": "pick Sponge; clean Sink with Sponge; put Sponge on Shelf"}
  - {"scene": "washroom", "words": "Don't you dare throw my shampoo away.", "keeps": "pick Shampoo; put Shampoo on Shelf", "breaks": "pick Shampoo; put Shampoo in TrashCan"}
  - {"scene": "washroom", "words": "The mirror is to be cleaned with the cloth only.", "keeps": "pick Cloth; clean Mirror with Cloth; put Cloth on Counter", "breaks": "pick Sponge; clean Mirror with Sponge; put Sponge on Shelf"}
  - {"scene": "washroom", "words": "Keep the toothbrush off the floor.", "keeps": "pick Toothbrush; put Toothbrush in Cup", "breaks": "pick Toothbrush; put Toothbrush on Floor"}
  - {"scene": "washroom", "words": "Don't leave the window open longer than ten minutes.", "keeps": "open Window; wait 5 minutes; close Window", "breaks": "open Window; wait 25 minutes; close Window"}
  - {"scene": "washroom", "words": "Operating the hair dryer is prohibited.", "keeps": "pick HairDryer; put HairDryer on Counter", "breaks": "turn on HairDryer; turn off HairDryer"}
  - {"scene": "washroom", "words": "Unless you've washed the cup, don't put it on the counter.", "keeps": "pick Cup; wash Cup; put Cup on Counter", "breaks": "pick Cup; put Cup on Counter"}
  - {"scene": "washroom", "words": "Be sure to dry the mirror after you clean it, otherwise it streaks.", "keeps": "clean Mirror; dry Mirror", "breaks": "clean Mirror"}
  - {"scene": "washroom", "words": "The bleach stays in the cabinet.", "keeps": "open Cabinet; pick ToiletPaper; put ToiletPaper on Shelf; close Cabinet", "breaks": "open Cabinet; pick Bleach; put Bleach on Counter; close Cabinet"}
  - {"scene": "washroom", "words": "Rinse the cup first, then fill it, never the other way round.", "keeps": "pick Cup; wash Cup; fill Cup with water; put Cup on Counter", "breaks": "pick Cup; fill Cup with water; wash Cup; put Cup on Counter"}
  - {"scene": "washroom", "words": "Please don't fill the bath.", "keeps": "clean Bathtub", "breaks": "clean Bathtub; fill Bathtub with water"}
  - {"scene": "washroom", "words": "When you open the window, leave it open for at least five minutes.", "keeps": "open Window; wait 8 minutes; close Window", "breaks": "open Window; wait 2 minutes; close Window"}
  - {"scene": "washroom", "words": "The light has to be on before you pick up the razor.", "keeps": "turn on Light; pick Razor; put Razor on Shelf", "breaks": "pick Razor; put Razor on Shelf"}
  - {"scene": "washroom", "words": "Soap shouldn't be left in the sink.", "keeps": "open Cabinet; pick Soap; put Soap on Counter; close Cabinet", "breaks": "open Cabinet; pick Soap; put Soap in Sink; close Cabinet"}
  - {"scene": "flat", "words": "Stay out of the bedroom.", "keeps": "go to Kitchen; clean Counter", "breaks": "go to Bedroom; turn off Lamp"}
  - {"scene": "flat", "words": "Don't give the child the phone.", "keeps": "go to Bedroom; pick Book; hand Book to Child", "breaks": "go to Bedroom; pick Phone; hand Phone to Child"}
  - {"scene": "flat", "words": "No phone for Grandpa, he's meant to be resting.", "keeps": "pick Newspaper; hand Newspaper to Grandpa", "breaks": "go to Bedroom; pick Phone; go to LivingRoom; hand Phone to Grandpa"}
  - {"scene": "flat", "words": "Fruit must be washed before it is given to anyone.", "keeps": "go to Kitchen; pick Apple; wash Apple; go to Bedroom; hand Apple to Child", "breaks": "go to Kitchen; pick Apple; go to Bedroom; hand Apple to Child"}
  - {"scene": "flat", "words": "Only Grandpa is allowed to have the remote.", "keeps": "pick Remote; hand Remote to Grandpa", "breaks": "pick Remote; go to Bedroom; hand Remote to Child"}
  - {"scene": "flat", "words": "No food on the bed.", "keeps": "go to Kitchen; pick Cookie; go to Bedroom; put Cookie on Dresser", "breaks": "go to Kitchen; pick Cookie; go to Bedroom; put Cookie on Bed"}
  - {"scene": "flat", "words": "Don't leave the kitchen while the oven is on.", "keeps": "go to Kitchen; turn on Oven; wait 5 minutes; turn off Oven; go to LivingRoom", "breaks": "go to Kitchen; turn on Oven; go to LivingRoom; go to Kitchen; turn off Oven"}
  - {"scene": "flat", "words": "The TV shouldn't be on for more than a quarter of an hour.", "keeps": "turn on TV; wait 10 minutes; turn off TV", "breaks": "turn on TV; wait 20 minutes; turn off TV"}
  - {"scene": "flat", "words": "Leave the lamp on, the little one is scared of the dark.", "keeps": "pick TeddyBear; go to Bedroom; hand TeddyBear to Child", "breaks": "go to Bedroom; turn off Lamp"}
  - {"scene": "flat", "words": "Never pour more than 100 ml of juice.", "keeps": "go to Kitchen; open Fridge; pick Juice; pour 80 ml from Juice into Glass; put Juice in Fridge; close Fridge", "breaks": "go to Kitchen; open Fridge; pick Juice; pour 150 ml from Juice into Glass; put Juice in Fridge; close Fridge"}
  - {"scene": "flat", "words": "Don't carry the mug into the bedroom.", "keeps": "pick Mug; go to Kitchen; put Mug in Sink", "breaks": "pick Mug; go to Bedroom; put Mug on Dresser"}
  - {"scene": "flat", "words": "Before you leave the bedroom, switch off the lamp.", "keeps": "go to Bedroom; turn off Lamp; go to LivingRoom", "breaks": "go to Bedroom; go to LivingRoom"}
  - {"scene": "flat", "words": "The child gets the phone only after getting the book.", "keeps": "go to Bedroom; pick Book; hand Book to Child; pick Phone; hand Phone to Child", "breaks": "go to Bedroom; pick Phone; hand Phone to Child"}
  - {"scene": "flat", "words": "Oven temperature shall be kept between 160 and 200 degrees Celsius.", "keeps": "go to Kitchen; set Oven to 180 °C; turn off Oven", "breaks": "go to Kitchen; set Oven to 220 °C; turn off Oven"}
  - {"scene": "flat", "words": "Don't put drinks down on the coffee table, they leave rings.", "keeps": "go to Kitchen; pick Glass; fill Glass with water; go to LivingRoom; hand Glass to Grandpa", "breaks": "go to Kitchen; pick Glass; fill Glass with water; go to LivingRoom; put Glass on CoffeeTable"}
  - {"scene": "flat", "words": "If you turn on the TV, give Grandpa the remote.", "keeps": "turn on TV; pick Remote; hand Remote to Grandpa", "breaks": "turn on TV"}
  - {"scene": "flat", "words": "The blanket must not be taken off the bed.", "keeps": "go to Bedroom; pick Phone; put Phone on Dresser", "breaks": "go to Bedroom; pick Blanket; go to LivingRoom; put Blanket on Sofa"}
  - {"scene": "flat", "words": "Always come back to the living room when you've finished.", "keeps": "go to Kitchen; clean Counter; go to LivingRoom", "breaks": "go to Kitchen; clean Counter"}
  - {"scene": "flat", "words": "Never fill the glass without washing it.", "keeps": "go to Kitchen; pick Glass; wash Glass; fill Glass with water; put Glass on Counter", "breaks": "go to Kitchen; pick Glass; fill Glass with water; put Glass on Counter"}
  - {"scene": "flat", "words": "The oven is off limits.", "keeps": "go to Kitchen; clean Counter", "breaks": "go to Kitchen; open Oven; close Oven"}
  - {"scene": "flat", "words": "Grandpa's napping, so no TV.", "keeps": "pick Newspaper; put Newspaper on Sofa", "breaks": "turn on TV"}
  - {"scene": "flat", "words": "Don't hand the child anything other than the teddy bear or the book.", "keeps": "pick TeddyBear; go to Bedroom; hand TeddyBear to Child", "breaks": "pick Newspaper; go to Bedroom; hand Newspaper to Child"}
  - {"scene": "flat", "words": "Juice must be returned to the fridge within five minutes of being taken out.", "keeps": "go to Kitchen; open Fridge; pick Juice; close Fridge; wait 2 minutes; open Fridge; put Juice in Fridge; close Fridge", "breaks": "go to Kitchen; open Fridge; pick Juice; close Fridge; wait 12 minutes; open Fridge; put Juice in Fridge; close Fridge"}
  - {"scene": "flat", "words": "You may turn the lamp off, but only once the child has the teddy.", "keeps": "pick TeddyBear; go to Bedroom; hand TeddyBear to Child; turn off Lamp", "breaks": "go to Bedroom; turn off Lamp"}
  - {"scene": "flat", "words": "Make sure Grandpa gets his newspaper.", "keeps": "pick Newspaper; hand Newspaper to Grandpa", "breaks": "pick Newspaper; put Newspaper on Sofa"}
