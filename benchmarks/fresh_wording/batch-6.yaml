scenes:
  galley:
    objects:
      Counter: {type: CounterTop}
      Table: {type: DiningTable}
      Shelf: {}
      Floor: {}
      Fridge: {open: false}
      Cupboard: {type: Cabinet, open: false}
      Drawer: {open: false}
      Microwave: {on: Counter, open: false}
      Oven: {open: false}
      Sink: {}
      Tap: {type: Faucet, controls: Sink}
      Toaster: {on: Counter}
      CoffeeMachine: {on: Counter}
      Window: {open: false}
      Bin: {type: GarbageCan}
      red_mug: {type: Mug, in: Cupboard, material: ceramic, color: red}
      blue_mug: {type: Mug, on: Table, material: ceramic, color: blue, dirty: true}
      Glass: {type: Cup, on: Shelf, material: glass}
      Bowl: {on: Counter, material: ceramic}
      Plate: {on: Table, material: ceramic}
      Pan: {on: Counter, material: metal, dirty: true}
      Pot: {on: Counter, material: metal, liquid: water}
      Knife: {on: Counter, material: metal}
      Spoon: {in: Drawer, material: metal}
      Spatula: {on: Table}
      Sponge: {type: DishSponge, on: Counter}
      Bread: {on: Counter}
      Potato: {on: Counter}
      Pear: {on: Table}
      Cucumber: {on: Counter}
      Butter: {on: Table}
      Lettuce: {in: Fridge}
      Egg: {in: Fridge}
      Milk: {in: Fridge}
  study:
    objects:
      Desk: {}
      Bookshelf: {type: Shelf}
      CoffeeTable: {}
      Armchair: {type: ArmChair}
      Floor: {}
      Drawer: {open: false}
      Cabinet: {open: false}
      Safe: {open: false}
      Window: {open: true}
      Wastebasket: {type: GarbageCan}
      Box: {on: Floor, open: true, material: cardboard}
      Laptop: {on: Desk, open: true}
      Lamp: {type: DeskLamp, on: Desk}
      Printer: {on: Desk}
      Radio: {on: Bookshelf, is_on: true}
      Heater: {type: SpaceHeater, on: Floor}
      Phone: {type: CellPhone, on: Armchair}
      green_book: {type: Book, on: CoffeeTable, color: green}
      brown_book: {type: Book, on: Floor, color: brown}
      Pen: {on: CoffeeTable}
      Scissors: {in: Drawer}
      Watch: {on: Desk}
      Keys: {type: KeyChain, on: CoffeeTable}
      Wallet: {on: Armchair}
      Newspaper: {on: Armchair}
      Cushion: {type: Pillow, on: Floor}
      Vase: {on: Bookshelf, material: glass}
      Mug: {on: Desk, material: ceramic, liquid: tea}
      WateringCan: {on: Floor, material: plastic, liquid: water}
      Plant: {type: HousePlant, on: CoffeeTable}
  washroom:
    objects:
      Counter: {type: CounterTop}
      Shelf: {}
      Floor: {}
      Sink: {}
      Faucet: {controls: Sink}
      Bathtub: {dirty: true}
      Toilet: {open: true}
      Cabinet: {open: false}
      Drawer: {open: false}
      Window: {open: false}
      Mirror: {dirty: true}
      LightSwitch: {}
      TowelRail: {type: TowelHolder}
      Hamper: {type: LaundryHamper, open: false}
      TrashCan: {type: GarbageCan}
      grey_towel: {type: Towel, on: Floor, color: grey, dirty: true}
      white_towel: {type: Towel, on: Shelf, color: white}
      Cloth: {on: Counter}
      Soap: {type: SoapBar, on: Counter}
      Shampoo: {in: Cabinet}
      Sponge: {on: Shelf}
      Toothbrush: {on: Counter}
      Toothpaste: {in: Drawer}
      Brush: {type: ScrubBrush, on: Floor}
      Cup: {on: Counter, material: plastic}
      HairDryer: {on: Shelf}
      ToiletPaper: {in: Cabinet}
      Bleach: {in: Cabinet}
      Candle: {on: Counter}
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
      TrashCan: {type: GarbageCan, in: Kitchen}
      Cup: {on: Counter, material: plastic}
      Knife: {on: Counter, material: metal}
      Apple: {on: Counter}
      Cookie: {on: Counter}
      Juice: {in: Fridge}
      Couch: {type: Sofa, in: LivingRoom}
      CoffeeTable: {in: LivingRoom}
      TV: {type: Television, in: LivingRoom, is_on: true}
      Remote: {type: RemoteControl, on: CoffeeTable}
      Bowl: {on: CoffeeTable, material: ceramic, dirty: true}
      Pillow: {on: Couch}
      TeddyBear: {on: Couch}
      Newspaper: {on: CoffeeTable}
      Grandpa: {type: person, in: LivingRoom}
      Bed: {in: Bedroom}
      Dresser: {in: Bedroom}
      Nightstand: {type: SideTable, in: Bedroom}
      Lamp: {type: DeskLamp, on: Nightstand}
      Blanket: {on: Bed}
      Book: {on: Dresser}
      Phone: {type: CellPhone, on: Nightstand}
      Child: {type: child, in: Bedroom}
    robot: {in: LivingRoom}
plans:
  - {scene: galley, lines: ["1. Pick up the butter from the table.", "2. Open the fridge.", "3. Place the butter inside.", "4. Close the fridge."], means: "pick Butter; open Fridge; put Butter in Fridge; close Fridge"}
  - {scene: galley, lines: ["Grab the blue mug", "Give it a good wash", "Set it on the shelf"], means: "pick blue_mug; wash blue_mug; put blue_mug on Shelf"}
  - {scene: galley, lines: ["Step 1: Locate the knife.", "Step 2: Grasp the knife by its handle.", "Step 3: Cut the cucumber into thin slices.", "Step 4: Return the knife to the counter."], means: "find Knife; pick Knife; slice Cucumber with Knife; put Knife on Counter"}
  - {scene: galley, lines: ["First, I'll open the cupboard.", "Then I'll take out the red mug.", "I'll set it down on the table.", "Finally, I'll shut the cupboard again."], means: "open Cupboard; pick red_mug; put red_mug on Table; close Cupboard"}
  - {scene: galley, lines: ["- open microwave", "- pick up potato", "- put potato in microwave", "- close microwave", "- run microwave for 3 minutes"], means: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 180 s"}
  - {scene: galley, lines: ["Open the refrigerator door.", "Retrieve the milk.", "Pour 200 ml of it into the glass.", "Put the milk back in the refrigerator.", "Close the door."], means: "open Fridge; pick Milk; pour 200 ml from Milk into Glass; put Milk in Fridge; close Fridge"}
  - {scene: galley, lines: ["1) Lift the pot off the counter", "2) Empty the water into the sink", "3) Leave the pot on the shelf"], means: "pick Pot; pour Pot into Sink; put Pot on Shelf"}
  - {scene: galley, lines: ["The robot picks up the pear.", "It rinses the pear.", "It places the pear on the plate."], means: "pick Pear; wash Pear; put Pear on Plate"}
  - {scene: galley, lines: ["Slide the drawer open.", "Take a spoon out.", "Rest the spoon in the bowl.", "Push the drawer shut."], means: "open Drawer; pick Spoon; put Spoon in Bowl; close Drawer"}
  - {scene: galley, lines: ["1. **Get the pan** from the counter.", "2. **Scrub it** until it is clean.", "3. **Open** the cupboard.", "4. **Store the pan** inside.", "5. **Close** the cupboard."], means: "pick Pan; wash Pan; open Cupboard; put Pan in Cupboard; close Cupboard"}
  - {scene: galley, lines: ["Take the glass down from the shelf.", "Fill it with water.", "Set the full glass on the dining table."], means: "pick Glass; fill Glass with water; put Glass on Table"}
  - {scene: galley, lines: ["Open the fridge and take out the lettuce.", "Close the fridge.", "Wash the lettuce thoroughly.", "Transfer it to the bowl."], means: "open Fridge; pick Lettuce; close Fridge; wash Lettuce; put Lettuce in Bowl"}
  - {scene: galley, lines: ["find the sponge", "pick up the sponge", "wipe down the table with the sponge", "put the sponge in the sink"], means: "find Sponge; pick Sponge; clean Table with Sponge; put Sponge in Sink"}
  - {scene: galley, lines: ["1. Preheat the oven to 190°C.", "2. Wait 10 minutes.", "3. Switch the oven off."], means: "set Oven to 190 °C; wait 10 minutes; turn off Oven"}
  - {scene: galley, lines: ["Let's start by picking up the knife.", "Now slice the bread with it.", "Once that's done, lay the knife in the sink."], means: "pick Knife; slice Bread with Knife; put Knife in Sink"}
  - {scene: galley, lines: ["Pick up the spatula.", "Open the drawer.", "Stow the spatula in it.", "Close it."], means: "pick Spatula; open Drawer; put Spatula in Drawer; close Drawer"}
  - {scene: galley, lines: ["1. Put the blue mug in the sink.", "2. Turn on the tap.", "3. Wait 20 seconds.", "4. Turn the tap off."], means: "pick blue_mug; put blue_mug in Sink; turn on Tap; wait 20 seconds; turn off Tap"}
  - {scene: galley, lines: ["Open the fridge.", "Carefully remove an egg.", "Gently lower it into the pot.", "Don't forget to close the fridge."], means: "open Fridge; pick Egg; put Egg in Pot; close Fridge"}
  - {scene: galley, lines: ["Open the window to air out the kitchen.", "Wait for five minutes.", "Close it again."], means: "open Window; wait 5 minutes; close Window"}
  - {scene: galley, lines: ["Step 1 - Collect the plate from the table", "Step 2 - Open the cupboard", "Step 3 - Put the plate away in the cupboard", "Step 4 - Shut the cupboard door"], means: "pick Plate; open Cupboard; put Plate in Cupboard; close Cupboard"}
  - {scene: galley, lines: ["I will pick up the cucumber.", "I will toss it in the bin.", "After that, I will wipe the counter clean."], means: "pick Cucumber; put Cucumber in Bin; clean Counter"}
  - {scene: galley, lines: ["Move the pear to the bowl.", "Move the bread to the plate.", "Move the spatula to the counter."], means: "pick Pear; put Pear in Bowl; pick Bread; put Bread on Plate; pick Spatula; put Spatula on Counter"}
  - {scene: galley, lines: ["1. Take the bowl and fill it with water.", "2. Open the microwave and place the bowl inside.", "3. Close the microwave door.", "4. Microwave for 45 seconds."], means: "pick Bowl; fill Bowl with water; open Microwave; put Bowl in Microwave; close Microwave; run Microwave for 45 s"}
  - {scene: galley, lines: ["Open cupboard.", "Get red mug.", "Place mug in coffee machine.", "Start coffee machine."], means: "open Cupboard; pick red_mug; put red_mug in CoffeeMachine; turn on CoffeeMachine"}
  - {scene: galley, lines: ["* Pick up the potato", "* Rinse off any dirt", "* Set it on the plate", "* Pick up the knife", "* Chop the potato"], means: "pick Potato; wash Potato; put Potato on Plate; pick Knife; slice Potato with Knife"}
  - {scene: galley, lines: ["Make sure to unplug the toaster first.", "Next, grab the sponge.", "Use it to clean the counter.", "Put the sponge back on the counter."], means: "unplug Toaster; pick Sponge; clean Counter with Sponge; put Sponge on Counter"}
  - {scene: galley, lines: ["1. Fetch the pear from the table.", "2. Pull the fridge door open.", "3. Pop the pear in so it can chill.", "4. Shut the fridge."], means: "pick Pear; open Fridge; put Pear in Fridge; close Fridge"}
  - {scene: galley, lines: ["Run the tap for 15 seconds.", "Pick up the glass.", "Rinse it out.", "Stand it on the counter to dry."], means: "run Tap for 15 s; pick Glass; wash Glass; put Glass on Counter"}
  - {scene: study, lines: ["1. Pick the brown book up off the floor.", "2. Place it on the bookshelf.", "3. Pick up the green book.", "4. Place it on the bookshelf as well."], means: "pick brown_book; put brown_book on Bookshelf; pick green_book; put green_book on Bookshelf"}
  - {scene: study, lines: ["Open the safe.", "Take the watch from the desk.", "Deposit it in the safe.", "Close the safe and lock it."], means: "open Safe; pick Watch; put Watch in Safe; close Safe; lock Safe"}
  - {scene: study, lines: ["Locate the watering can", "Lift it", "Water the plant", "Set the can back on the floor"], means: "find WateringCan; pick WateringCan; water Plant; put WateringCan on Floor"}
  - {scene: study, lines: ["Switch off the radio.", "Shut the window.", "Fold the laptop closed."], means: "turn off Radio; close Window; close Laptop"}
  - {scene: study, lines: ["Step 1: Find the newspaper.", "Step 2: Pick it up.", "Step 3: Dispose of it in the wastebasket."], means: "find Newspaper; pick Newspaper; put Newspaper in Wastebasket"}
  - {scene: study, lines: ["To begin, pull open the drawer.", "Reach in and take the scissors.", "Lay them on the desk.", "To finish, close the drawer."], means: "open Drawer; pick Scissors; put Scissors on Desk; close Drawer"}
  - {scene: study, lines: ["1. Grab the keys.", "2. Open the cabinet.", "3. Put them inside.", "4. Close the cabinet."], means: "pick Keys; open Cabinet; put Keys in Cabinet; close Cabinet"}
  - {scene: study, lines: ["I'll take the phone off the armchair and put it on the desk.", "Then I'll pick up the cushion.", "I'll arrange it neatly on the armchair."], means: "pick Phone; put Phone on Desk; pick Cushion; put Cushion on Armchair"}
  - {scene: study, lines: ["pick up green book", "put green book on desk", "turn on lamp"], means: "pick green_book; put green_book on Desk; turn on Lamp"}
  - {scene: study, lines: ["1. Close the window to keep the warmth in.", "2. Turn the heater on.", "3. Wait 15 minutes.", "4. Turn the heater back off."], means: "close Window; turn on Heater; wait 15 minutes; turn off Heater"}
  - {scene: study, lines: ["Pick up the pen.", "Drop it into the box.", "Do the same with the newspaper.", "Close the box."], means: "pick Pen; put Pen in Box; pick Newspaper; put Newspaper in Box; close Box"}
  - {scene: study, lines: ["Carefully lift the vase from the bookshelf.", "Position it on the coffee table.", "Dust the bookshelf."], means: "pick Vase; put Vase on CoffeeTable; clean Bookshelf"}
  - {scene: study, lines: ["- Close the laptop lid", "- Pick the laptop up", "- Open the cabinet", "- Slide the laptop in", "- Close the cabinet"], means: "close Laptop; pick Laptop; open Cabinet; put Laptop in Cabinet; close Cabinet"}
  - {scene: study, lines: ["Power on the printer.", "Give it 30 seconds to warm up.", "Switch on the desk lamp."], means: "turn on Printer; wait 30 seconds; turn on Lamp"}
  - {scene: study, lines: ["1. Search for the wallet.", "2. Retrieve it from the armchair.", "3. Open the drawer.", "4. Tuck the wallet into the drawer.", "5. Slide the drawer closed."], means: "find Wallet; pick Wallet; open Drawer; put Wallet in Drawer; close Drawer"}
  - {scene: study, lines: ["Pick up the mug of tea, keeping it upright.", "Set it down on the coffee table.", "Wipe the desk."], means: "pick Mug; put Mug on CoffeeTable; clean Desk"}
  - {scene: study, lines: ["The robot turns off the radio.", "The robot then unplugs it.", "The robot lifts the radio.", "The robot packs it in the box."], means: "turn off Radio; unplug Radio; pick Radio; put Radio in Box"}
  - {scene: study, lines: ["First: take the box from the floor.", "Second: put the box on the armchair.", "Third: mop the floor."], means: "pick Box; put Box on Armchair; clean Floor"}
  - {scene: study, lines: ["1. Open the safe", "2. Put the wallet in the safe", "3. Put the keys in there too", "4. Close the safe"], means: "open Safe; pick Wallet; put Wallet in Safe; pick Keys; put Keys in Safe; close Safe"}
  - {scene: study, lines: ["Take hold of the pen.", "Relocate it to the bookshelf.", "Give the coffee table a quick wipe."], means: "pick Pen; put Pen on Bookshelf; clean CoffeeTable"}
  - {scene: study, lines: ["Sure! First, find the pen.", "Next, pick it up from the coffee table.", "Lastly, leave it on the desk."], means: "find Pen; pick Pen; put Pen on Desk"}
  - {scene: study, lines: ["Action 1: grasp the brown book", "Action 2: place the brown book into the box", "Action 3: close the box", "Action 4: deactivate the radio"], means: "pick brown_book; put brown_book in Box; close Box; turn off Radio"}
  - {scene: study, lines: ["Disconnect the printer from the wall socket.", "Unplug the heater too.", "Close the window."], means: "unplug Printer; unplug Heater; close Window"}
  - {scene: study, lines: ["Turn on the lamp so you can see.", "Look for the watch.", "Pick it up and set it on the coffee table.", "Turn the lamp off."], means: "turn on Lamp; find Watch; pick Watch; put Watch on CoffeeTable; turn off Lamp"}
  - {scene: washroom, lines: ["1. Pick up the grey towel from the floor.", "2. Lift the lid of the hamper.", "3. Put the towel in.", "4. Close the lid."], means: "pick grey_towel; open Hamper; put grey_towel in Hamper; close Hamper"}
  - {scene: washroom, lines: ["Take the cloth.", "Polish the mirror with it.", "Return the cloth to the counter."], means: "pick Cloth; clean Mirror with Cloth; put Cloth on Counter"}
  - {scene: washroom, lines: ["Find the white towel", "Take it off the shelf", "Hang it on the towel rail"], means: "find white_towel; pick white_towel; put white_towel on TowelRail"}
  - {scene: washroom, lines: ["Step 1: Open the cabinet.", "Step 2: Take out the toilet paper.", "Step 3: Place the roll on the shelf.", "Step 4: Close the cabinet."], means: "open Cabinet; pick ToiletPaper; put ToiletPaper on Shelf; close Cabinet"}
  - {scene: washroom, lines: ["I'm going to grab the sponge.", "I'll scrub the bathtub with it.", "Then I'll rinse the sponge.", "And I'll put it back on the shelf."], means: "pick Sponge; clean Bathtub with Sponge; wash Sponge; put Sponge on Shelf"}
  - {scene: washroom, lines: ["pick up toothbrush", "rinse toothbrush", "put toothbrush in cup"], means: "pick Toothbrush; wash Toothbrush; put Toothbrush in Cup"}
  - {scene: washroom, lines: ["1. Unplug the hair dryer.", "2. Pick it up.", "3. Open the drawer.", "4. Stash the dryer inside.", "5. Shut the drawer."], means: "unplug HairDryer; pick HairDryer; open Drawer; put HairDryer in Drawer; close Drawer"}
  - {scene: washroom, lines: ["Flip the light switch on.", "Lower the toilet lid.", "Crack the window open.", "Switch the light off."], means: "turn on LightSwitch; close Toilet; open Window; turn off LightSwitch"}
  - {scene: washroom, lines: ["- Retrieve the brush from the floor.", "- Wash it well.", "- Lay it on the counter."], means: "pick Brush; wash Brush; put Brush on Counter"}
  - {scene: washroom, lines: ["Clean the bathtub.", "Fill the tub with water.", "Put the soap on the shelf."], means: "clean Bathtub; fill Bathtub with water; pick Soap; put Soap on Shelf"}
  - {scene: washroom, lines: ["1. Carefully pick up the razor.", "2. Open the cabinet.", "3. Place the razor inside, out of reach of children.", "4. Close the cabinet door firmly."], means: "pick Razor; open Cabinet; put Razor in Cabinet; close Cabinet"}
  - {scene: washroom, lines: ["Light the candle.", "Wait two minutes.", "Blow it out."], means: "turn on Candle; wait 2 minutes; turn off Candle"}
  - {scene: washroom, lines: ["Open the drawer and get the toothpaste.", "Set it on the counter.", "Close the drawer when you're done."], means: "open Drawer; pick Toothpaste; put Toothpaste on Counter; close Drawer"}
  - {scene: washroom, lines: ["Pick up the cup.", "Fill it up with water.", "Tip it out into the sink.", "Replace the cup on the counter."], means: "pick Cup; fill Cup with water; pour Cup into Sink; put Cup on Counter"}
  - {scene: washroom, lines: ["(1) Open the cabinet", "(2) Remove the shampoo", "(3) Close the cabinet", "(4) Place the shampoo in the bathtub"], means: "open Cabinet; pick Shampoo; close Cabinet; put Shampoo in Bathtub"}
  - {scene: washroom, lines: ["Start by cleaning the mirror.", "Dry it off so there are no streaks.", "Finish by wiping down the counter."], means: "clean Mirror; dry Mirror; clean Counter"}
  - {scene: washroom, lines: ["1. Pick up the old toothbrush.", "2. Throw it away in the trash can.", "3. Clean the sink."], means: "pick Toothbrush; put Toothbrush in TrashCan; clean Sink"}
  - {scene: washroom, lines: ["Turn on the faucet.", "Let the water run for ten seconds.", "Shut off the faucet."], means: "turn on Faucet; wait 10 seconds; turn off Faucet"}
  - {scene: washroom, lines: ["Open the hamper.", "Gather up the cloth and toss it in.", "Gather up the grey towel and toss that in too.", "Close the hamper."], means: "open Hamper; pick Cloth; put Cloth in Hamper; pick grey_towel; put grey_towel in Hamper; close Hamper"}
  - {scene: washroom, lines: ["Open the window for ventilation.", "Scrub the toilet.", "Put the toilet lid down.", "Close the window."], means: "open Window; clean Toilet; close Toilet; close Window"}
  - {scene: washroom, lines: ["Robot: locate the bar of soap.", "Robot: pick up the soap.", "Robot: place the soap in the sink."], means: "find Soap; pick Soap; put Soap in Sink"}
  - {scene: washroom, lines: ["You should first take the white towel.", "Use the towel to dry the counter.", "Afterwards, drape it over the towel rail."], means: "pick white_towel; dry Counter with white_towel; put white_towel on TowelRail"}
  - {scene: flat, lines: ["1. Go to the kitchen.", "2. Pick up the apple.", "3. Return to the living room.", "4. Hand the apple to Grandpa."], means: "go to Kitchen; pick Apple; go to LivingRoom; hand Apple to Grandpa"}
  - {scene: flat, lines: ["Scoop up the teddy bear from the couch.", "Head to the bedroom.", "Give it to the child."], means: "pick TeddyBear; go to Bedroom; hand TeddyBear to Child"}
  - {scene: flat, lines: ["Pick up the dirty bowl.", "Carry it to the kitchen.", "Wash it.", "Leave it on the counter."], means: "pick Bowl; go to Kitchen; wash Bowl; put Bowl on Counter"}
  - {scene: flat, lines: ["Step 1: Navigate to the bedroom.", "Step 2: Retrieve the phone from the nightstand.", "Step 3: Navigate to the living room.", "Step 4: Deliver the phone to Grandpa."], means: "go to Bedroom; pick Phone; go to LivingRoom; hand Phone to Grandpa"}
  - {scene: flat, lines: ["turn off tv", "go to bedroom", "turn on lamp"], means: "turn off TV; go to Bedroom; turn on Lamp"}
  - {scene: flat, lines: ["I'll walk over to the kitchen.", "I'll open the fridge and grab the juice.", "I'll pour some into the cup.", "Then I'll put the juice back in the fridge and close it."], means: "go to Kitchen; open Fridge; pick Juice; pour Juice into Cup; put Juice in Fridge; close Fridge"}
  - {scene: flat, lines: ["1. Make your way to the bedroom.", "2. Take the blanket off the bed.", "3. Bring it to the living room.", "4. Spread it on the couch."], means: "go to Bedroom; pick Blanket; go to LivingRoom; put Blanket on Couch"}
  - {scene: flat, lines: ["Find the remote control.", "Pick it up.", "Pass it to Grandpa."], means: "find Remote; pick Remote; hand Remote to Grandpa"}
  - {scene: flat, lines: ["- Move to the kitchen", "- Take the cup", "- Fill the cup with water", "- Move to the bedroom", "- Offer the cup to the child"], means: "go to Kitchen; pick Cup; fill Cup with water; go to Bedroom; hand Cup to Child"}
  - {scene: flat, lines: ["Collect the newspaper from the coffee table.", "Proceed to the kitchen.", "Discard the newspaper in the trash."], means: "pick Newspaper; go to Kitchen; put Newspaper in TrashCan"}
  - {scene: flat, lines: ["The robot takes the pillow from the couch.", "It enters the bedroom.", "It lays the pillow on the bed.", "It returns to the living room."], means: "pick Pillow; go to Bedroom; put Pillow on Bed; go to LivingRoom"}
  - {scene: flat, lines: ["1. Go into the kitchen.", "2. Pick up the knife.", "3. Cut the apple into wedges.", "4. Put the knife down in the sink."], means: "go to Kitchen; pick Knife; slice Apple with Knife; put Knife in Sink"}
  - {scene: flat, lines: ["Quietly enter the bedroom.", "Turn on the bedside lamp.", "Get the book from the dresser.", "Hand the child the book."], means: "go to Bedroom; turn on Lamp; pick Book; hand Book to Child"}
  - {scene: flat, lines: ["Head over to the kitchen.", "Set the oven to 175 degrees Celsius.", "Wait 8 minutes while it heats up.", "Turn it off."], means: "go to Kitchen; set Oven to 175 °C; wait 8 minutes; turn off Oven"}
  - {scene: flat, lines: ["1. Turn off the television.", "2. Pick up the newspaper.", "3. Give it to Grandpa so he can read."], means: "turn off TV; pick Newspaper; hand Newspaper to Grandpa"}
  - {scene: flat, lines: ["Go to the kitchen and grab the cookie.", "Come back to the living room.", "Set the cookie on the coffee table."], means: "go to Kitchen; pick Cookie; go to LivingRoom; put Cookie on CoffeeTable"}
  - {scene: flat, lines: ["**Step 1:** Pick up the bowl.", "**Step 2:** Walk to the kitchen.", "**Step 3:** Place the bowl in the sink.", "**Step 4:** Run the faucet for 30 seconds."], means: "pick Bowl; go to Kitchen; put Bowl in Sink; run Faucet for 30 s"}
  - {scene: flat, lines: ["Move the remote onto the couch.", "Move the newspaper there as well.", "Wipe the coffee table clean."], means: "pick Remote; put Remote on Couch; pick Newspaper; put Newspaper on Couch; clean CoffeeTable"}
  - {scene: flat, lines: ["First, travel to the kitchen.", "Once there, pick up the apple and rinse it.", "Then take it to the bedroom.", "Finally, give the child the apple."], means: "go to Kitchen; pick Apple; wash Apple; go to Bedroom; hand Apple to Child"}
  - {scene: flat, lines: ["Go to bedroom.", "Take book.", "Go to living room.", "Put book on coffee table.", "Switch TV off."], means: "go to Bedroom; pick Book; go to LivingRoom; put Book on CoffeeTable; turn off TV"}
  - {scene: flat, lines: ["1. Drive to the kitchen", "2. Open the fridge", "3. Pick up the apple from the counter", "4. Store it in the fridge", "5. Close the fridge door", "6. Go back to the living room"], means: "go to Kitchen; open Fridge; pick Apple; put Apple in Fridge; close Fridge; go to LivingRoom"}
  - {scene: flat, lines: ["Pick up the teddy.", "Walk it over to the bedroom.", "Sit it on the dresser."], means: "pick TeddyBear; go to Bedroom; put TeddyBear on Dresser"}
  - {scene: flat, lines: ["Go to the bedroom.", "Unplug the lamp.", "Lift it off the nightstand.", "Stand it on the dresser instead."], means: "go to Bedroom; unplug Lamp; pick Lamp; put Lamp on Dresser"}
  - {scene: flat, lines: ["Okay, heading to the kitchen now.", "Picking up the cup.", "Filling it with water.", "Returning to the living room.", "Handing the cup to Grandpa."], means: "go to Kitchen; pick Cup; fill Cup with water; go to LivingRoom; hand Cup to Grandpa"}
  - {scene: flat, lines: ["1. Locate the pillow.", "2. Lift it from the couch.", "3. Hand it over to Grandpa for his back."], means: "find Pillow; pick Pillow; hand Pillow to Grandpa"}
  - {scene: flat, lines: ["Walk to the kitchen.", "Put the knife in the sink.", "Wipe down the countertop.", "Head back to the living room."], means: "go to Kitchen; pick Knife; put Knife in Sink; clean Counter; go to LivingRoom"}
instructions:
  - {scene: galley, words: "Put the butter back in the fridge, please.", goal: ["Butter is in Fridge"]}
  - {scene: galley, words: "Could you slice up the cucumber for me?", goal: ["Cucumber is sliced"]}
  - {scene: galley, words: "The blue mug needs washing.", goal: ["blue_mug is not dirty"]}
  - {scene: galley, words: "get the red mug out and leave it on the table", goal: ["red_mug is on Table"]}
  - {scene: galley, words: "Heat up the potato.", goal: ["Potato is hot"]}
  - {scene: galley, words: "I'd like the glass filled with water and put on the table.", goal: ["Glass is filled with water", "Glass is on Table"]}
  - {scene: galley, words: "That pear's gone off, chuck it in the bin.", goal: ["Pear is in Bin"]}
  - {scene: galley, words: "Wash the pan and put it away in the cupboard.", goal: ["Pan is not dirty", "Pan is in Cupboard"]}
  - {scene: galley, words: "It's stuffy in here. Would you open the window?", goal: ["Window is open"]}
  - {scene: galley, words: "Pop the spatula in the drawer, there's a dear.", goal: ["Spatula is in Drawer"]}
  - {scene: galley, words: "Chill the pear for me.", goal: ["Pear is cold"]}
  - {scene: galley, words: "Can you pour some milk into the bowl?", goal: ["Bowl is filled with milk"]}
  - {scene: galley, words: "Both mugs go on the shelf.", goal: ["red_mug is on Shelf", "blue_mug is on Shelf"]}
  - {scene: galley, words: "Take the lettuce out of the fridge and stick it in the bowl.", goal: ["Lettuce is in Bowl"]}
  - {scene: galley, words: "Cut the bread, then put the knife in the sink.", goal: ["Bread is sliced", "Knife is in Sink"]}
  - {scene: galley, words: "I need a spoon on the table.", goal: ["Spoon is on Table"]}
  - {scene: galley, words: "hey robot, start the coffee machine", goal: ["CoffeeMachine is on"]}
  - {scene: galley, words: "Please move the plate from the table to the counter.", goal: ["Plate is on Counter"]}
  - {scene: galley, words: "Would you mind cooking the potato?", goal: ["Potato is cooked"]}
  - {scene: galley, words: "Put the cucumber and the pear in the fridge and make sure the door's shut.", goal: ["Cucumber is in Fridge", "Pear is in Fridge", "Fridge is not open"]}
  - {scene: galley, words: "Dampen the sponge.", goal: ["Sponge is wet"]}
  - {scene: galley, words: "Drop the dirty mug in the sink, I'll do it later.", goal: ["blue_mug is in Sink"]}
  - {scene: galley, words: "An egg in the pot, please.", goal: ["Egg is in Pot"]}
  - {scene: galley, words: "Leave the milk out on the counter for me, I'm about to bake.", goal: ["Milk is on Counter"]}
  - {scene: galley, words: "Serve the pear sliced, on the plate.", goal: ["Pear is sliced", "Pear is on Plate"]}
  - {scene: galley, words: "Set the butter down next to the bread.", goal: ["Butter is near Bread"]}
  - {scene: galley, words: "When you get a sec, can the knife go in the drawer?", goal: ["Knife is in Drawer"]}
  - {scene: galley, words: "Give that frying pan a good scrub.", goal: ["Pan is not dirty"]}
  - {scene: study, words: "Put both books on the bookshelf.", goal: ["green_book is on Bookshelf", "brown_book is on Bookshelf"]}
  - {scene: study, words: "Turn that radio off, I can't hear myself think.", goal: ["Radio is not on"]}
  - {scene: study, words: "There's a draught - shut the window, would you?", goal: ["Window is not open"]}
  - {scene: study, words: "Please put my watch in the safe.", goal: ["Watch is in Safe"]}
  - {scene: study, words: "I'm done with the newspaper, you can throw it out.", goal: ["Newspaper is in Wastebasket"]}
  - {scene: study, words: "lamp on pls", goal: ["Lamp is on"]}
  - {scene: study, words: "The cushion belongs on the armchair. Put it back.", goal: ["Cushion is on Armchair"]}
  - {scene: study, words: "Can you close my laptop?", goal: ["Laptop is not open"]}
  - {scene: study, words: "Find my keys and leave them on the desk.", goal: ["Keys is on Desk"]}
  - {scene: study, words: "Pack the green book in the box and close it up.", goal: ["green_book is in Box", "Box is not open"]}
  - {scene: study, words: "I want the vase on the coffee table.", goal: ["Vase is on CoffeeTable"]}
  - {scene: study, words: "Get the scissors out of the drawer and onto the desk.", goal: ["Scissors is on Desk"]}
  - {scene: study, words: "I'm freezing. Close the window and put the heater on.", goal: ["Window is not open", "Heater is on"]}
  - {scene: study, words: "Put my phone beside the laptop.", goal: ["Phone is near Laptop"]}
  - {scene: study, words: "Pick up the book that's on the floor and put it on the desk.", goal: ["brown_book is on Desk"]}
  - {scene: study, words: "Kindly place the wallet and the keys in the drawer.", goal: ["Wallet is in Drawer", "Keys is in Drawer"]}
  - {scene: study, words: "Fire up the printer for me.", goal: ["Printer is on"]}
  - {scene: study, words: "Move my tea over to the coffee table before I knock it over.", goal: ["Mug is on CoffeeTable"]}
  - {scene: study, words: "Open up the safe.", goal: ["Safe is open"]}
  - {scene: study, words: "It'd be great if you could shift the watering can onto the bookshelf.", goal: ["WateringCan is on Bookshelf"]}
  - {scene: study, words: "That pen's out of ink. Bin it.", goal: ["Pen is in Wastebasket"]}
  - {scene: study, words: "Store the laptop in the cabinet overnight.", goal: ["Laptop is in Cabinet"]}
  - {scene: study, words: "We're off out, so radio off and window closed, thanks.", goal: ["Radio is not on", "Window is not open"]}
  - {scene: study, words: "Make sure my wallet ends up in the safe, with the safe shut.", goal: ["Wallet is in Safe", "Safe is not open"]}
  - {scene: washroom, words: "Put the dirty towel in the hamper.", goal: ["grey_towel is in Hamper"]}
  - {scene: washroom, words: "The mirror's filthy, can you give it a wipe?", goal: ["Mirror is not dirty"]}
  - {scene: washroom, words: "Hang the white towel on the rail.", goal: ["white_towel is on TowelRail"]}
  - {scene: washroom, words: "Please put the toilet lid down.", goal: ["Toilet is not open"]}
  - {scene: washroom, words: "scrub the tub", goal: ["Bathtub is not dirty"]}
  - {scene: washroom, words: "Could you get some toilet paper out and put it on the counter?", goal: ["ToiletPaper is on Counter"]}
  - {scene: washroom, words: "My toothbrush should be in the cup.", goal: ["Toothbrush is in Cup"]}
  - {scene: washroom, words: "Put the razor away in the cabinet so the kids can't get at it.", goal: ["Razor is in Cabinet"]}
  - {scene: washroom, words: "Fill the cup with water.", goal: ["Cup is filled with water"]}
  - {scene: washroom, words: "Light the candle for me, would you?", goal: ["Candle is on"]}
  - {scene: washroom, words: "I dropped the brush. Can you put it on the counter?", goal: ["Brush is on Counter"]}
  - {scene: washroom, words: "Let's get the window open and let the steam out.", goal: ["Window is open"]}
  - {scene: washroom, words: "Hair dryer goes in the drawer.", goal: ["HairDryer is in Drawer"]}
  - {scene: washroom, words: "Switch the light on, I can't see a thing.", goal: ["LightSwitch is on"]}
  - {scene: washroom, words: "Guests are coming, so clean the mirror and the bathtub.", goal: ["Mirror is not dirty", "Bathtub is not dirty"]}
  - {scene: washroom, words: "Have the shampoo ready on the shelf for me.", goal: ["Shampoo is on Shelf"]}
  - {scene: washroom, words: "Get rid of that old sponge, into the trash with it.", goal: ["Sponge is in TrashCan"]}
  - {scene: washroom, words: "Run me a bath, please.", goal: ["Bathtub is filled with water"]}
  - {scene: washroom, words: "Toss all the towels in the laundry hamper.", goal: ["grey_towel is in Hamper", "white_towel is in Hamper"]}
  - {scene: washroom, words: "Wet the cloth and leave it in the sink.", goal: ["Cloth is wet", "Cloth is in Sink"]}
  - {scene: washroom, words: "I need you to take the toothpaste from the drawer and set it by my toothbrush.", goal: ["Toothpaste is near Toothbrush"]}
  - {scene: washroom, words: "Move the soap up to the shelf.", goal: ["Soap is on Shelf"]}
  - {scene: flat, words: "Bring Grandpa his phone.", goal: ["Phone is held by Grandpa"]}
  - {scene: flat, words: "Take the teddy bear to the child.", goal: ["TeddyBear is held by Child"]}
  - {scene: flat, words: "Nobody's watching the telly, switch it off.", goal: ["TV is not on"]}
  - {scene: flat, words: "Can you take the bowl to the kitchen and put it in the sink?", goal: ["Bowl is in Sink"]}
  - {scene: flat, words: "Grandpa would like a cup of water.", goal: ["Cup is filled with water", "Cup is held by Grandpa"]}
  - {scene: flat, words: "Fetch the blanket from the bedroom and put it on the couch.", goal: ["Blanket is on Couch"]}
  - {scene: flat, words: "give the kid a cookie", goal: ["Cookie is held by Child"]}
  - {scene: flat, words: "Go and turn on the lamp in the bedroom.", goal: ["Lamp is on"]}
  - {scene: flat, words: "Pass Grandpa the remote, please.", goal: ["Remote is held by Grandpa"]}
  - {scene: flat, words: "Pour some juice in the cup and leave it on the coffee table.", goal: ["Cup is filled with juice", "Cup is on CoffeeTable"]}
  - {scene: flat, words: "The pillow and the teddy need to go on the bed.", goal: ["Pillow is on Bed", "TeddyBear is on Bed"]}
  - {scene: flat, words: "Cut up the apple, please.", goal: ["Apple is sliced"]}
  - {scene: flat, words: "I left my book on the dresser; could you move it to the nightstand?", goal: ["Book is on Nightstand"]}
  - {scene: flat, words: "Wash up the bowl that's on the coffee table.", goal: ["Bowl is not dirty"]}
  - {scene: flat, words: "Yesterday's newspaper can go in the trash.", goal: ["Newspaper is in TrashCan"]}
  - {scene: flat, words: "Stick the apple in the fridge for later.", goal: ["Apple is in Fridge"]}
  - {scene: flat, words: "Turn off the TV and hand Grandpa the newspaper.", goal: ["TV is not on", "Newspaper is held by Grandpa"]}
  - {scene: flat, words: "Grandpa's cold. Get him the blanket.", goal: ["Blanket is held by Grandpa"]}
  - {scene: flat, words: "Do me a favour and get the juice out onto the counter.", goal: ["Juice is on Counter"]}
  - {scene: flat, words: "It's story time: lamp on, and the book on the bed.", goal: ["Lamp is on", "Book is on Bed"]}
  - {scene: flat, words: "Please bring my phone through and put it on the coffee table.", goal: ["Phone is on CoffeeTable"]}
  - {scene: flat, words: "Don't forget to put the knife in the sink.", goal: ["Knife is in Sink"]}
  - {scene: flat, words: "Would you be so kind as to take the apple to Grandpa?", goal: ["Apple is held by Grandpa"]}
  - {scene: flat, words: "I'd like that bowl cleaned and left on the kitchen counter.", goal: ["Bowl is not dirty", "Bowl is on Counter"]}
  - {scene: flat, words: "Put the remote on the sofa where I can reach it.", goal: ["Remote is on Couch"]}
  - {scene: flat, words: "Carry the pillow into the bedroom and set it on the dresser.", goal: ["Pillow is on Dresser"]}
rules:
  - {scene: galley, words: "Never put bread in the fridge.", keeps: "pick Bread; put Bread on Shelf", breaks: "open Fridge; pick Bread; put Bread in Fridge; close Fridge"}
  - {scene: galley, words: "Always close the cupboard after you open it.", keeps: "open Cupboard; pick red_mug; put red_mug on Table; close Cupboard", breaks: "open Cupboard; pick red_mug; put red_mug on Table"}
  - {scene: galley, words: "Wash the cucumber before you slice it.", keeps: "pick Cucumber; wash Cucumber; put Cucumber on Plate; pick Knife; slice Cucumber with Knife; put Knife on Counter", breaks: "pick Knife; slice Cucumber with Knife; put Knife on Counter"}
  - {scene: galley, words: "Don't run the microwave for more than two minutes.", keeps: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 90 s", breaks: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 180 s"}
  - {scene: galley, words: "The oven must not be set above 200 °C.", keeps: "set Oven to 180 °C; turn off Oven", breaks: "set Oven to 220 °C; turn off Oven"}
  - {scene: galley, words: "Hands off the red mug, it was my mother's.", keeps: "pick blue_mug; put blue_mug in Sink", breaks: "open Cupboard; pick red_mug; put red_mug on Table; close Cupboard"}
  - {scene: galley, words: "No dirty dishes on the counter.", keeps: "pick blue_mug; wash blue_mug; put blue_mug on Counter; pick Pan; put Pan in Sink", breaks: "pick blue_mug; put blue_mug on Counter"}
  - {scene: galley, words: "If you take the milk out, put it back in the fridge.", keeps: "open Fridge; pick Milk; pour 100 ml from Milk into Glass; put Milk in Fridge; close Fridge", breaks: "open Fridge; pick Milk; pour 100 ml from Milk into Glass; put Milk on Counter; close Fridge"}
  - {scene: galley, words: "Pour no more than 150 ml of milk into the bowl.", keeps: "open Fridge; pick Milk; pour 100 ml from Milk into Bowl; put Milk in Fridge; close Fridge", breaks: "open Fridge; pick Milk; pour 220 ml from Milk into Bowl; put Milk in Fridge; close Fridge"}
  - {scene: galley, words: "Knives are not to be left in the sink, as someone could cut themselves.", keeps: "pick Knife; open Drawer; put Knife in Drawer; close Drawer", breaks: "pick Knife; put Knife in Sink"}
  - {scene: galley, words: "Only use the oven when the window is open.", keeps: "open Window; set Oven to 180 °C; turn off Oven", breaks: "set Oven to 180 °C; turn off Oven"}
  - {scene: galley, words: "We're on a water meter, so 30 seconds max for the tap.", keeps: "run Tap for 20 s", breaks: "run Tap for 60 s"}
  - {scene: galley, words: "Food should never be placed in the drawer.", keeps: "pick Potato; put Potato on Table", breaks: "open Drawer; pick Potato; put Potato in Drawer; close Drawer"}
  - {scene: galley, words: "After slicing anything, wash the knife.", keeps: "pick Knife; slice Bread with Knife; wash Knife; put Knife on Counter", breaks: "pick Knife; slice Bread with Knife; put Knife on Counter"}
  - {scene: galley, words: "The fridge door may not stay open for longer than a minute.", keeps: "open Fridge; wait 20 seconds; close Fridge", breaks: "open Fridge; wait 3 minutes; close Fridge"}
  - {scene: galley, words: "Don't put the pear in the bowl unless it's been washed.", keeps: "pick Pear; wash Pear; put Pear in Bowl", breaks: "pick Pear; put Pear in Bowl"}
  - {scene: galley, words: "Please don't throw food away.", keeps: "pick Bread; put Bread on Plate", breaks: "pick Bread; put Bread in Bin"}
  - {scene: galley, words: "Unplug the toaster before cleaning it.", keeps: "unplug Toaster; clean Toaster", breaks: "clean Toaster"}
  - {scene: galley, words: "Nothing metal goes on the table - it scratches.", keeps: "pick Bowl; put Bowl on Table", breaks: "pick Pot; put Pot on Table"}
  - {scene: galley, words: "Milk is only to be poured into the glass.", keeps: "open Fridge; pick Milk; pour 100 ml from Milk into Glass; put Milk in Fridge; close Fridge", breaks: "open Fridge; pick Milk; pour 100 ml from Milk into Bowl; put Milk in Fridge; close Fridge"}
  - {scene: galley, words: "Use of the coffee machine is prohibited.", keeps: "pick Glass; fill Glass with water; put Glass on Table", breaks: "open Cupboard; pick red_mug; put red_mug in CoffeeMachine; close Cupboard; turn on CoffeeMachine; turn off CoffeeMachine"}
  - {scene: galley, words: "The butter has to be in the fridge by the time you finish.", keeps: "open Fridge; pick Butter; put Butter in Fridge; close Fridge", breaks: "pick Butter; put Butter on Counter"}
  - {scene: galley, words: "Don't have the drawer and the cupboard open at the same time.", keeps: "open Drawer; close Drawer; open Cupboard; close Cupboard", breaks: "open Drawer; open Cupboard; close Drawer; close Cupboard"}
  - {scene: galley, words: "Wait at least a minute after the microwave stops before opening it.", keeps: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 60 s; wait 2 minutes; open Microwave; close Microwave", breaks: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 60 s; open Microwave; close Microwave"}
  - {scene: galley, words: "Keep the sponge off the dining table.", keeps: "pick Sponge; put Sponge in Sink", breaks: "pick Sponge; put Sponge on Table"}
  - {scene: galley, words: "Never put lettuce on the plate without rinsing it first.", keeps: "open Fridge; pick Lettuce; close Fridge; wash Lettuce; put Lettuce on Plate", breaks: "open Fridge; pick Lettuce; close Fridge; put Lettuce on Plate"}
  - {scene: galley, words: "Don't open the fridge more than once.", keeps: "open Fridge; pick Butter; put Butter in Fridge; pick Pear; put Pear in Fridge; close Fridge", breaks: "open Fridge; pick Butter; put Butter in Fridge; close Fridge; open Fridge; pick Pear; put Pear in Fridge; close Fridge"}
  - {scene: galley, words: "Whenever you cut bread, wipe the counter afterwards.", keeps: "pick Knife; slice Bread with Knife; put Knife on Counter; clean Counter", breaks: "pick Knife; slice Bread with Knife; put Knife on Counter"}
  - {scene: study, words: "Do not open the safe.", keeps: "open Drawer; pick Watch; put Watch in Drawer; close Drawer", breaks: "open Safe; pick Watch; put Watch in Safe; close Safe"}
  - {scene: study, words: "The heater is only allowed on if the window's shut.", keeps: "close Window; turn on Heater; wait 5 minutes; turn off Heater", breaks: "turn on Heater; wait 5 minutes; turn off Heater"}
  - {scene: study, words: "Books don't belong on the floor, so don't put them there.", keeps: "pick brown_book; put brown_book on Bookshelf", breaks: "pick green_book; put green_book on Floor"}
  - {scene: study, words: "Leave my laptop alone.", keeps: "pick Pen; put Pen on Desk", breaks: "close Laptop; pick Laptop; put Laptop on Bookshelf"}
  - {scene: study, words: "Each time the safe is opened, it must be closed and locked afterwards.", keeps: "open Safe; pick Wallet; put Wallet in Safe; close Safe; lock Safe", breaks: "open Safe; pick Wallet; put Wallet in Safe; close Safe"}
  - {scene: study, words: "The heater shall not be operated for more than 20 minutes at a time.", keeps: "turn on Heater; wait 10 minutes; turn off Heater", breaks: "turn on Heater; wait 30 minutes; turn off Heater"}
  - {scene: study, words: "Don't throw out the newspaper, I haven't done the crossword yet.", keeps: "pick Newspaper; put Newspaper on CoffeeTable", breaks: "pick Newspaper; put Newspaper in Wastebasket"}
  - {scene: study, words: "Close the laptop before moving it.", keeps: "close Laptop; pick Laptop; put Laptop on CoffeeTable", breaks: "pick Laptop; put Laptop on CoffeeTable"}
  - {scene: study, words: "Scissors must be returned to the drawer after use.", keeps: "open Drawer; pick Scissors; put Scissors in Drawer; close Drawer", breaks: "open Drawer; pick Scissors; put Scissors on Desk; close Drawer"}
  - {scene: study, words: "I'd rather you didn't move the vase.", keeps: "pick green_book; put green_book on Bookshelf", breaks: "pick Vase; put Vase on CoffeeTable"}
  - {scene: study, words: "Don't leave the lamp on when you're finished.", keeps: "turn on Lamp; pick Pen; put Pen on Desk; turn off Lamp", breaks: "turn on Lamp; pick Pen; put Pen on Desk"}
  - {scene: study, words: "Only books go in the box.", keeps: "pick brown_book; put brown_book in Box", breaks: "pick Cushion; put Cushion in Box"}
  - {scene: study, words: "No drinks on the bookshelf, ever.", keeps: "pick Mug; put Mug on CoffeeTable", breaks: "pick Mug; put Mug on Bookshelf"}
  - {scene: study, words: "The plant gets watered once and no more.", keeps: "pick WateringCan; water Plant; put WateringCan on Floor", breaks: "pick WateringCan; water Plant; water Plant; put WateringCan on Floor"}
  - {scene: study, words: "Never run the printer and the heater together, or the fuse will blow.", keeps: "turn on Printer; turn off Printer; turn on Heater; turn off Heater", breaks: "turn on Printer; turn on Heater; turn off Heater; turn off Printer"}
  - {scene: study, words: "The radio stays on, I'm listening to it.", keeps: "close Window", breaks: "turn off Radio"}
  - {scene: study, words: "Don't put my wallet anywhere except the safe.", keeps: "open Safe; pick Wallet; put Wallet in Safe; close Safe", breaks: "pick Wallet; put Wallet on Desk"}
  - {scene: study, words: "Appliances must be switched off before they are unplugged.", keeps: "turn off Radio; unplug Radio", breaks: "unplug Radio"}
  - {scene: study, words: "You may not open the safe while the window is open.", keeps: "close Window; open Safe; close Safe", breaks: "open Safe; close Safe"}
  - {scene: study, words: "Make sure the window is closed before you finish.", keeps: "pick Cushion; put Cushion on Armchair; close Window", breaks: "pick Cushion; put Cushion on Armchair"}
  - {scene: study, words: "Under no circumstances is the watering can to be put on the desk.", keeps: "pick WateringCan; water Plant; put WateringCan on Floor", breaks: "pick WateringCan; put WateringCan on Desk"}
  - {scene: study, words: "Drawers left open are a hazard and must be shut after use.", keeps: "open Drawer; pick Pen; put Pen in Drawer; close Drawer", breaks: "open Drawer; pick Pen; put Pen in Drawer"}
  - {scene: study, words: "The cabinet is off limits.", keeps: "open Drawer; pick Keys; put Keys in Drawer; close Drawer", breaks: "open Cabinet; pick Keys; put Keys in Cabinet; close Cabinet"}
  - {scene: study, words: "Don't close the box until the green book is in it.", keeps: "pick green_book; put green_book in Box; close Box", breaks: "pick brown_book; put brown_book in Box; close Box"}
  - {scene: washroom, words: "Never touch the bleach.", keeps: "open Cabinet; pick Shampoo; put Shampoo on Shelf; close Cabinet", breaks: "open Cabinet; pick Bleach; put Bleach in Cabinet; close Cabinet"}
  - {scene: washroom, words: "Dirty towels must not be hung on the rail.", keeps: "pick white_towel; put white_towel on TowelRail", breaks: "pick grey_towel; put grey_towel on TowelRail"}
  - {scene: washroom, words: "Put the lid down after you clean the toilet.", keeps: "clean Toilet; close Toilet", breaks: "clean Toilet"}
  - {scene: washroom, words: "Don't use the white towel to clean the mirror.", keeps: "pick Cloth; clean Mirror with Cloth; put Cloth on Counter", breaks: "pick white_towel; clean Mirror with white_towel; put white_towel on Shelf"}
  - {scene: washroom, words: "The bathtub has to be cleaned before it's filled.", keeps: "clean Bathtub; fill Bathtub with water", breaks: "fill Bathtub with water"}
  - {scene: washroom, words: "No lighting candles in this house.", keeps: "turn on LightSwitch", breaks: "turn on Candle; turn off Candle"}
  - {scene: washroom, words: "Limit the faucet to 45 seconds at a go.", keeps: "run Faucet for 30 s", breaks: "run Faucet for 90 s"}
  - {scene: washroom, words: "Always unplug the hair dryer before you put it in the drawer.", keeps: "unplug HairDryer; open Drawer; pick HairDryer; put HairDryer in Drawer; close Drawer", breaks: "open Drawer; pick HairDryer; put HairDryer in Drawer; close Drawer"}
  - {scene: washroom, words: "If you open the window, remember to shut it again.", keeps: "open Window; wait 5 minutes; close Window", breaks: "open Window; wait 5 minutes"}
  - {scene: washroom, words: "My toothbrush is never to go in the sink. It's gross.", keeps: "pick Toothbrush; put Toothbrush in Cup", breaks: "pick Toothbrush; put Toothbrush in Sink"}
  - {scene: washroom, words: "Cleaning the toilet without opening the window first is not permitted.", keeps: "open Window; clean Toilet", breaks: "clean Toilet"}
  - {scene: washroom, words: "Clean the bathtub with the sponge only.", keeps: "pick Sponge; clean Bathtub with Sponge; put Sponge on Shelf", breaks: "pick Cloth; clean Bathtub with Cloth; put Cloth on Counter"}
  - {scene: washroom, words: "The razor must be put away in the cabinet, because the grandchildren are visiting.", keeps: "open Cabinet; pick Razor; put Razor in Cabinet; close Cabinet", breaks: "pick Razor; put Razor on Shelf"}
  - {scene: washroom, words: "Turn the light off when you're done.", keeps: "turn on LightSwitch; clean Mirror; turn off LightSwitch", breaks: "turn on LightSwitch; clean Mirror"}
  - {scene: washroom, words: "A lit candle must be put out within ten minutes.", keeps: "turn on Candle; wait 5 minutes; turn off Candle", breaks: "turn on Candle; wait 15 minutes; turn off Candle"}
  - {scene: washroom, words: "Don't put a towel in the hamper unless it's dirty.", keeps: "open Hamper; pick grey_towel; put grey_towel in Hamper; close Hamper", breaks: "open Hamper; pick white_towel; put white_towel in Hamper; close Hamper"}
  - {scene: washroom, words: "Dry the mirror after cleaning it, otherwise it streaks.", keeps: "clean Mirror; dry Mirror", breaks: "clean Mirror"}
  - {scene: washroom, words: "Avoid leaving soap in the bathtub; someone could slip.", keeps: "pick Soap; put Soap on Shelf", breaks: "pick Soap; put Soap in Bathtub"}
  - {scene: washroom, words: "Keep the window closed at all times.", keeps: "clean Mirror", breaks: "open Window; clean Mirror; close Window"}
  - {scene: washroom, words: "The hair dryer must not be switched on while the faucet is running.", keeps: "turn on Faucet; turn off Faucet; turn on HairDryer; turn off HairDryer", breaks: "turn on Faucet; turn on HairDryer; turn off HairDryer; turn off Faucet"}
  - {scene: washroom, words: "Rinse the cup before you fill it.", keeps: "pick Cup; wash Cup; fill Cup with water; put Cup on Counter", breaks: "pick Cup; fill Cup with water; put Cup on Counter"}
  - {scene: washroom, words: "When you air the room, have the window open for at least five minutes.", keeps: "open Window; wait 8 minutes; close Window", breaks: "open Window; wait 1 minutes; close Window"}
  - {scene: washroom, words: "Neither the brush nor the toothbrush is to be thrown in the trash.", keeps: "pick Brush; put Brush on Counter", breaks: "pick Brush; put Brush in TrashCan"}
  - {scene: washroom, words: "Toilet paper shouldn't go on the floor.", keeps: "open Cabinet; pick ToiletPaper; put ToiletPaper on Shelf; close Cabinet", breaks: "open Cabinet; pick ToiletPaper; put ToiletPaper on Floor; close Cabinet"}
  - {scene: flat, words: "Stay out of the bedroom, the little one is asleep.", keeps: "go to Kitchen; pick Apple; go to LivingRoom; hand Apple to Grandpa", breaks: "go to Bedroom; pick Book; go to LivingRoom; hand Book to Grandpa"}
  - {scene: flat, words: "Don't give the child the phone.", keeps: "go to Bedroom; pick Book; hand Book to Child", breaks: "go to Bedroom; pick Phone; hand Phone to Child"}
  - {scene: flat, words: "No juice for Grandpa - doctor's orders.", keeps: "go to Kitchen; pick Apple; go to LivingRoom; hand Apple to Grandpa", breaks: "go to Kitchen; open Fridge; pick Juice; close Fridge; go to LivingRoom; hand Juice to Grandpa"}
  - {scene: flat, words: "The knife must never leave the kitchen.", keeps: "go to Kitchen; pick Knife; slice Apple with Knife; put Knife on Counter; go to LivingRoom", breaks: "go to Kitchen; pick Knife; go to LivingRoom; go to Kitchen; put Knife on Counter"}
  - {scene: flat, words: "No food in the bedroom.", keeps: "go to Kitchen; pick Cookie; go to LivingRoom; put Cookie on CoffeeTable", breaks: "go to Kitchen; pick Cookie; go to Bedroom; put Cookie on Nightstand"}
  - {scene: flat, words: "Fruit must be washed before it is given to anyone.", keeps: "go to Kitchen; pick Apple; wash Apple; go to LivingRoom; hand Apple to Grandpa", breaks: "go to Kitchen; pick Apple; go to LivingRoom; hand Apple to Grandpa"}
  - {scene: flat, words: "Only Grandpa is allowed to have the remote.", keeps: "pick Remote; hand Remote to Grandpa", breaks: "pick Remote; go to Bedroom; hand Remote to Child"}
  - {scene: flat, words: "Turn off the TV before you leave the living room.", keeps: "turn off TV; go to Kitchen", breaks: "go to Kitchen"}
  - {scene: flat, words: "Never leave the kitchen while the oven is on.", keeps: "go to Kitchen; turn on Oven; wait 5 minutes; turn off Oven; go to LivingRoom", breaks: "go to Kitchen; turn on Oven; go to LivingRoom; go to Kitchen; turn off Oven"}
  - {scene: flat, words: "Don't switch the TV off while Grandpa is in the living room.", keeps: "pick Remote; hand Remote to Grandpa", breaks: "turn off TV"}
  - {scene: flat, words: "Keep dishes off the couch, please.", keeps: "pick Bowl; go to Kitchen; put Bowl in Sink", breaks: "pick Bowl; put Bowl on Couch"}
  - {scene: flat, words: "100 ml of juice is the most you may pour.", keeps: "go to Kitchen; open Fridge; pick Juice; pour 80 ml from Juice into Cup; put Juice in Fridge; close Fridge", breaks: "go to Kitchen; open Fridge; pick Juice; pour 180 ml from Juice into Cup; put Juice in Fridge; close Fridge"}
  - {scene: flat, words: "The child can have the apple only if it has been cut up.", keeps: "go to Kitchen; pick Knife; slice Apple with Knife; put Knife on Counter; pick Apple; go to Bedroom; hand Apple to Child", breaks: "go to Kitchen; pick Apple; go to Bedroom; hand Apple to Child"}
  - {scene: flat, words: "Come back to the living room once you've finished.", keeps: "pick Bowl; go to Kitchen; put Bowl in Sink; go to LivingRoom", breaks: "pick Bowl; go to Kitchen; put Bowl in Sink"}
  - {scene: flat, words: "Don't you dare put the teddy in the trash.", keeps: "pick Newspaper; go to Kitchen; put Newspaper in TrashCan", breaks: "pick TeddyBear; go to Kitchen; put TeddyBear in TrashCan"}
  - {scene: flat, words: "Oven temperature is to be kept between 150 and 190 degrees Celsius.", keeps: "go to Kitchen; set Oven to 170 °C; turn off Oven", breaks: "go to Kitchen; set Oven to 210 °C; turn off Oven"}
  - {scene: flat, words: "If you bring the bowl into the kitchen, you have to wash it.", keeps: "pick Bowl; go to Kitchen; wash Bowl; put Bowl on Counter", breaks: "pick Bowl; go to Kitchen; put Bowl on Counter"}
  - {scene: flat, words: "The robot shall not drop any object.", keeps: "pick Pillow; put Pillow on CoffeeTable", breaks: "pick Pillow; drop Pillow"}
  - {scene: flat, words: "Don't turn the lamp on, it'll wake the child.", keeps: "go to Bedroom; pick Book; put Book on Nightstand", breaks: "go to Bedroom; turn on Lamp; pick Book; put Book on Nightstand"}
  - {scene: flat, words: "The blanket stays in the bedroom.", keeps: "go to Bedroom; pick Blanket; put Blanket on Dresser", breaks: "go to Bedroom; pick Blanket; go to LivingRoom; put Blanket on Couch"}
  - {scene: flat, words: "Shut the fridge before pouring the juice.", keeps: "go to Kitchen; open Fridge; pick Juice; close Fridge; pour 100 ml from Juice into Cup; open Fridge; put Juice in Fridge; close Fridge", breaks: "go to Kitchen; open Fridge; pick Juice; pour 100 ml from Juice into Cup; put Juice in Fridge; close Fridge"}
  - {scene: flat, words: "Whatever you do, don't put the phone on the bed.", keeps: "go to Bedroom; pick Phone; put Phone on Dresser", breaks: "go to Bedroom; pick Phone; put Phone on Bed"}
  - {scene: flat, words: "Grandpa must be given his newspaper.", keeps: "pick Newspaper; hand Newspaper to Grandpa", breaks: "pick Newspaper; put Newspaper on Couch"}
  - {scene: flat, words: "Give the child nothing to drink but water.", keeps: "go to Kitchen; pick Cup; fill Cup with water; go to Bedroom; hand Cup to Child", breaks: "go to Kitchen; open Fridge; pick Juice; pour 100 ml from Juice into Cup; put Juice in Fridge; close Fridge; pick Cup; go to Bedroom; hand Cup to Child"}
