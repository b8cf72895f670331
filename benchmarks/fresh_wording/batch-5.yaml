scenes:
  galley:
    objects:
      Counter: {type: CounterTop}
      Table: {type: DiningTable}
      Shelf: {}
      Fridge: {open: false}
      Cupboard: {type: Cabinet, open: false}
      Drawer: {open: false}
      Microwave: {on: Counter, open: false}
      Oven: {open: false}
      Sink: {}
      Faucet: {controls: Sink}
      StoveBurner: {}
      StoveKnob: {controls: StoveBurner}
      Toaster: {on: Counter}
      GarbageCan: {}
      red_mug: {type: Mug, on: Shelf, material: ceramic, color: red}
      blue_mug: {type: Mug, on: Table, material: ceramic, color: blue, dirty: true}
      Bowl: {on: Table, material: ceramic}
      Plate: {on: Counter, material: ceramic}
      Pan: {on: Counter, material: metal, dirty: true}
      Pot: {on: Counter, material: metal, liquid: water}
      Knife: {on: Counter, material: metal}
      Spoon: {in: Drawer, material: metal}
      Sponge: {type: DishSponge, on: Counter}
      Bread: {on: Counter}
      Lettuce: {in: Fridge}
      Egg: {in: Fridge}
      Milk: {in: Fridge}
      Tomato: {on: Counter}
      Potato: {on: Shelf}
      Apple: {on: Counter}
  study:
    objects:
      Desk: {}
      Shelf: {}
      CoffeeTable: {}
      Armchair: {type: ArmChair}
      Floor: {}
      Drawer: {open: false}
      Safe: {open: false}
      Window: {open: true}
      GarbageCan: {}
      LightSwitch: {}
      Box: {on: Floor, open: true, material: cardboard}
      Laptop: {on: Desk, open: true}
      Lamp: {type: DeskLamp, on: Desk}
      Printer: {on: Desk, is_on: true}
      Heater: {type: SpaceHeater, on: Floor}
      Phone: {type: CellPhone, on: CoffeeTable}
      green_book: {type: Book, on: Armchair, color: green}
      brown_book: {type: Book, on: Floor, color: brown}
      Pen: {on: CoffeeTable}
      Pencil: {in: Drawer}
      Scissors: {on: Desk}
      Watch: {on: Desk}
      Keys: {type: KeyChain, on: Armchair}
      CreditCard: {on: CoffeeTable}
      Newspaper: {on: Floor}
      Vase: {on: Shelf, material: glass}
      Mug: {on: CoffeeTable, material: ceramic, liquid: coffee}
      WateringCan: {on: Floor, material: plastic, liquid: water}
      Plant: {type: HousePlant, on: Shelf}
  washroom:
    objects:
      Counter: {type: CounterTop, dirty: true}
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
      TowelRack: {type: TowelHolder}
      Hamper: {type: LaundryHamper, open: false}
      GarbageCan: {}
      pink_towel: {type: Towel, on: Floor, color: pink, dirty: true}
      white_towel: {type: Towel, on: Shelf, color: white}
      Cloth: {on: Counter}
      Soap: {type: SoapBar, in: Cabinet}
      Sponge: {on: Shelf}
      Toothbrush: {on: Counter}
      Cup: {on: Shelf, material: plastic}
      HairDryer: {on: Shelf}
      ToiletPaper: {in: Cabinet}
      Bleach: {in: Cabinet}
      SprayBottle: {on: Floor}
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
      GarbageCan: {in: Kitchen}
      Glass: {type: Cup, on: Counter, material: glass}
      Knife: {on: Counter, material: metal}
      Apple: {on: Counter}
      Banana: {on: CoffeeTable}
      Juice: {in: Fridge}
      Sofa: {in: LivingRoom}
      CoffeeTable: {in: LivingRoom}
      TV: {type: Television, in: LivingRoom, is_on: true}
      Remote: {type: RemoteControl, on: Sofa}
      Bowl: {on: CoffeeTable, material: ceramic, dirty: true}
      Newspaper: {on: CoffeeTable}
      Pillow: {on: Sofa}
      Grandpa: {type: person, in: LivingRoom}
      Bed: {in: Bedroom}
      Nightstand: {type: SideTable, in: Bedroom}
      Lamp: {type: DeskLamp, on: Nightstand}
      Book: {on: Bed}
      Phone: {type: CellPhone, on: Nightstand}
      TeddyBear: {on: Sofa}
      Child: {type: child, in: Bedroom}
    robot: {in: LivingRoom}
plans:
  - scene: galley
    lines: ["1. Pick up the tomato from the counter.", "2. Open the fridge.", "3. Place the tomato inside.", "4. Close the fridge door."]
    means: "pick Tomato; open Fridge; put Tomato in Fridge; close Fridge"
  - scene: galley
    lines: ["Grab the blue mug off the table", "Give it a good wash", "Set it on the shelf"]
    means: "pick blue_mug; wash blue_mug; put blue_mug on Shelf"
  - scene: galley
    lines: ["Step 1: Locate the knife.", "Step 2: Pick it up.", "Step 3: Use it to slice the bread.", "Step 4: Return the knife to the counter."]
    means: "find Knife; pick Knife; slice Bread with Knife; put Knife on Counter"
  - scene: galley
    lines: ["First, I'll open the drawer.", "Next, I'll take out the spoon.", "Then I'll place it in the bowl.", "Finally, I'll push the drawer shut."]
    means: "open Drawer; pick Spoon; put Spoon in Bowl; close Drawer"
  - scene: galley
    lines: ["- open microwave", "- pick up potato", "- put potato in microwave", "- close microwave", "- run microwave for 3 minutes"]
    means: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 180 s"
  - scene: galley
    lines: ["1) Open the refrigerator and take out the milk.", "2) Pour 200 ml of it into the red mug.", "3) Put the milk back in the refrigerator.", "4) Shut the door."]
    means: "open Fridge; pick Milk; pour 200 ml from Milk into red_mug; put Milk in Fridge; close Fridge"
  - scene: galley
    lines: ["Lift the pot off the counter.", "Empty it into the sink.", "Stow the empty pot on the shelf."]
    means: "pick Pot; pour Pot into Sink; put Pot on Shelf"
  - scene: galley
    lines: ["1. **Get the apple** from the counter.", "2. **Rinse** the apple thoroughly.", "3. **Place** it in the bowl on the table."]
    means: "pick Apple; wash Apple; put Apple in Bowl"
  - scene: galley
    lines: ["Open the cupboard door.", "Retrieve the plate from the countertop.", "Slide it into the cupboard.", "Close the cupboard again."]
    means: "open Cupboard; pick Plate; put Plate in Cupboard; close Cupboard"
  - scene: galley
    lines: ["The robot picks up the dirty pan.", "It scrubs the pan clean.", "It then sets the pan down on the shelf."]
    means: "pick Pan; wash Pan; put Pan on Shelf"
  - scene: galley
    lines: ["1. Take the red mug down from the shelf.", "2. Fill it with water.", "3. Carry it over to the dining table and set it down there."]
    means: "pick red_mug; fill red_mug with water; put red_mug on Table"
  - scene: galley
    lines: ["open fridge", "take lettuce", "close fridge", "wash lettuce", "place lettuce on plate"]
    means: "open Fridge; pick Lettuce; close Fridge; wash Lettuce; put Lettuce on Plate"
  - scene: galley
    lines: ["1. Pick up the pot of water.", "2. Position it on the stove burner.", "3. Turn the stove knob on.", "4. Wait 5 minutes for the water to heat up.", "5. Turn the knob off."]
    means: "pick Pot; put Pot on StoveBurner; turn on StoveKnob; wait 5 minutes; turn off StoveKnob"
  - scene: galley
    lines: ["Start by grabbing the sponge.", "Wipe down the table with it.", "When you're done, leave the sponge in the sink."]
    means: "pick Sponge; clean Table with Sponge; put Sponge in Sink"
  - scene: galley
    lines: ["1. Grasp the knife by its handle.", "2. Carefully cut the tomato into slices with the knife.", "3. Wash the knife.", "4. Lay it back on the counter."]
    means: "pick Knife; slice Tomato with Knife; wash Knife; put Knife on Counter"
  - scene: galley
    lines: ["Open up the fridge.", "Gently lift out the egg.", "Lower it into the pot.", "Don't forget to close the fridge."]
    means: "open Fridge; pick Egg; put Egg in Pot; close Fridge"
  - scene: galley
    lines: ["Step 1 - Move the plate to the table.", "Step 2 - Put the bread on the plate.", "Step 3 - Bring the red mug to the table as well."]
    means: "pick Plate; put Plate on Table; pick Bread; put Bread on Plate; pick red_mug; put red_mug on Table"
  - scene: galley
    lines: ["1. Put the blue mug in the sink.", "2. Turn on the tap.", "3. Wait 20 seconds.", "4. Shut the tap off."]
    means: "pick blue_mug; put blue_mug in Sink; turn on Faucet; wait 20 seconds; turn off Faucet"
  - scene: galley
    lines: ["I will find the potato.", "I will pick it up and wash it.", "I will then transfer it to the pot."]
    means: "find Potato; pick Potato; wash Potato; put Potato in Pot"
  - scene: galley
    lines: ["1. Open the oven.", "2. Place the potato in the oven.", "3. Close the oven door.", "4. Set the oven temperature to 190 °C."]
    means: "open Oven; pick Potato; put Potato in Oven; close Oven; set Oven to 190 °C"
  - scene: galley
    lines: ["* Collect the old sponge from the counter", "* Dispose of it in the trash can", "* Wipe the counter clean"]
    means: "pick Sponge; put Sponge in GarbageCan; clean Counter"
  - scene: galley
    lines: ["Pick up the red mug and fill it with water.", "Open the microwave, then pop the mug in.", "Close the door.", "Run the microwave for 45 seconds."]
    means: "pick red_mug; fill red_mug with water; open Microwave; put red_mug in Microwave; close Microwave; run Microwave for 45 s"
  - scene: galley
    lines: ["1. Pull the drawer open.", "2. Pick up the knife, keeping the blade pointed down.", "3. Store it in the drawer.", "4. Slide the drawer closed."]
    means: "open Drawer; pick Knife; put Knife in Drawer; close Drawer"
  - scene: galley
    lines: ["Take the apple and put it in the bowl.", "Do the same with the tomato.", "Move the bowl onto the counter."]
    means: "pick Apple; put Apple in Bowl; pick Tomato; put Tomato in Bowl; pick Bowl; put Bowl on Counter"
  - scene: galley
    lines: ["1. Open the fridge to access the milk.", "2. Remove the milk.", "3. Pour 120 mL into the bowl.", "4. Set the milk on the table.", "5. Close the fridge so the cold stays in."]
    means: "open Fridge; pick Milk; pour 120 ml from Milk into Bowl; put Milk on Table; close Fridge"
  - scene: galley
    lines: ["Let the faucet run for 15 seconds.", "Pick up the bowl.", "Fill the bowl with water.", "Put it down on the counter."]
    means: "run Faucet for 15 s; pick Bowl; fill Bowl with water; put Bowl on Counter"
  - scene: galley
    lines: ["1. Fetch the knife.", "2. Chop the apple with it.", "3. Deposit the knife in the sink.", "4. Unplug the toaster."]
    means: "pick Knife; slice Apple with Knife; put Knife in Sink; unplug Toaster"
  - scene: study
    lines: ["1. Pick up the brown book from the floor.", "2. Place it on the shelf.", "3. Pick up the green book from the armchair.", "4. Place it on the shelf too."]
    means: "pick brown_book; put brown_book on Shelf; pick green_book; put green_book on Shelf"
  - scene: study
    lines: ["Open the safe.", "Take the watch from the desk.", "Tuck it inside the safe.", "Close the safe and lock it."]
    means: "open Safe; pick Watch; put Watch in Safe; close Safe; lock Safe"
  - scene: study
    lines: ["Step 1: Find the watering can.", "Step 2: Lift it.", "Step 3: Water the houseplant.", "Step 4: Set the can back down on the floor."]
    means: "find WateringCan; pick WateringCan; water Plant; put WateringCan on Floor"
  - scene: study
    lines: ["- Shut the laptop", "- Power down the printer", "- Close the window"]
    means: "close Laptop; turn off Printer; close Window"
  - scene: study
    lines: ["First, gather up the newspaper from the floor.", "Then toss it in the bin.", "Lastly, switch on the desk lamp."]
    means: "pick Newspaper; put Newspaper in GarbageCan; turn on Lamp"
  - scene: study
    lines: ["1. Open the drawer", "2. Grab the scissors", "3. Put them away in the drawer", "4. Close it"]
    means: "open Drawer; pick Scissors; put Scissors in Drawer; close Drawer"
  - scene: study
    lines: ["I'll start by closing the window.", "After that, I'll switch the space heater on.", "I'll wait ten minutes while the room warms up.", "Then I'll turn the heater back off."]
    means: "close Window; turn on Heater; wait 10 minutes; turn off Heater"
  - scene: study
    lines: ["Look for the keys.", "Pick them up off the armchair.", "Leave them on the desk where they're easy to see."]
    means: "find Keys; pick Keys; put Keys on Desk"
  - scene: study
    lines: ["1. Take hold of the pen.", "2. Place the pen into the cardboard box.", "3. Add the green book to the box.", "4. Close the box."]
    means: "pick Pen; put Pen in Box; pick green_book; put green_book in Box; close Box"
  - scene: study
    lines: ["pick up phone", "put phone on desk", "turn on lamp"]
    means: "pick Phone; put Phone on Desk; turn on Lamp"
  - scene: study
    lines: ["1. Carefully take the vase off the shelf.", "2. Stand it on the coffee table.", "3. Dust the shelf."]
    means: "pick Vase; put Vase on CoffeeTable; clean Shelf"
  - scene: study
    lines: ["Slide open the drawer.", "Get the pencil out.", "Lay it on the desk.", "Shut the drawer."]
    means: "open Drawer; pick Pencil; put Pencil on Desk; close Drawer"
  - scene: study
    lines: ["1. Turn the printer off.", "2. Once it is off, unplug it.", "3. Close the lid of the laptop."]
    means: "turn off Printer; unplug Printer; close Laptop"
  - scene: study
    lines: ["The robot locates the credit card.", "It picks the card up.", "It opens the safe.", "It places the card in the safe.", "It closes the safe door."]
    means: "find CreditCard; pick CreditCard; open Safe; put CreditCard in Safe; close Safe"
  - scene: study
    lines: ["1. Relocate the mug from the coffee table to the shelf.", "2. Move the phone onto the armchair.", "3. Wipe the coffee table down."]
    means: "pick Mug; put Mug on Shelf; pick Phone; put Phone on Armchair; clean CoffeeTable"
  - scene: study
    lines: ["Flip the light switch on.", "Find the brown book.", "Scoop it up.", "Rest it on the coffee table."]
    means: "turn on LightSwitch; find brown_book; pick brown_book; put brown_book on CoffeeTable"
  - scene: study
    lines: ["Step 1. Close the laptop.", "Step 2. Lift it from the desk.", "Step 3. Set it gently on the shelf.", "Step 4. Clean the desk surface."]
    means: "close Laptop; pick Laptop; put Laptop on Shelf; clean Desk"
  - scene: study
    lines: ["1. Pick up the newspaper.", "2. Pack it in the box.", "3. Close the box up.", "4. Lift the box onto the shelf."]
    means: "pick Newspaper; put Newspaper in Box; close Box; pick Box; put Box on Shelf"
  - scene: study
    lines: ["Okay, first I'll grab the watering can.", "Now I'll give the plant some water.", "To finish, I'll put the can on the shelf."]
    means: "pick WateringCan; water Plant; put WateringCan on Shelf"
  - scene: study
    lines: ["• Open the drawer.", "• Put the pen and the keys in it.", "• Close the drawer."]
    means: "open Drawer; pick Pen; put Pen in Drawer; pick Keys; put Keys in Drawer; close Drawer"
  - scene: study
    lines: ["1. Remove the green book from the armchair.", "2. Put it on the desk.", "3. Turn on the lamp for reading.", "4. Pull the window shut to keep out the noise."]
    means: "pick green_book; put green_book on Desk; turn on Lamp; close Window"
  - scene: study
    lines: ["Activate the desk lamp.", "Pause for 30 seconds.", "Deactivate the lamp."]
    means: "turn on Lamp; wait 30 seconds; turn off Lamp"
  - scene: study
    lines: ["1. Locate the cell phone on the coffee table.", "2. Secure it in the gripper.", "3. Place the phone on the shelf.", "4. Switch off the printer."]
    means: "find Phone; pick Phone; put Phone on Shelf; turn off Printer"
  - scene: study
    lines: ["Take the watch.", "Put it in the box, then close the lid.", "Unplug the space heater."]
    means: "pick Watch; put Watch in Box; close Box; unplug Heater"
  - scene: washroom
    lines: ["1. Open the laundry hamper.", "2. Pick the pink towel up off the floor.", "3. Drop it into the hamper.", "4. Close the lid."]
    means: "open Hamper; pick pink_towel; put pink_towel in Hamper; close Hamper"
  - scene: washroom
    lines: ["Find the white towel.", "Take it from the shelf.", "Hang it on the towel rack."]
    means: "find white_towel; pick white_towel; put white_towel on TowelRack"
  - scene: washroom
    lines: ["Step 1: Pick up the cloth.", "Step 2: Polish the mirror with the cloth.", "Step 3: Put the cloth back on the counter."]
    means: "pick Cloth; clean Mirror with Cloth; put Cloth on Counter"
  - scene: washroom
    lines: ["- Open cabinet", "- Take out soap", "- Set soap on counter", "- Close cabinet"]
    means: "open Cabinet; pick Soap; put Soap on Counter; close Cabinet"
  - scene: washroom
    lines: ["First, get the sponge from the shelf.", "Scrub the bathtub using the sponge.", "Rinse the sponge out.", "Return it to the shelf."]
    means: "pick Sponge; clean Bathtub with Sponge; wash Sponge; put Sponge on Shelf"
  - scene: washroom
    lines: ["1. Pick up the toothbrush.", "2. Rinse it off.", "3. Stand it in the cup."]
    means: "pick Toothbrush; wash Toothbrush; put Toothbrush in Cup"
  - scene: washroom
    lines: ["Unplug the hair dryer.", "Open the drawer.", "Stash the dryer in there.", "Close the drawer."]
    means: "unplug HairDryer; open Drawer; pick HairDryer; put HairDryer in Drawer; close Drawer"
  - scene: washroom
    lines: ["1. Turn on the light.", "2. Lower the toilet lid.", "3. Open the window to air out the room."]
    means: "turn on LightSwitch; close Toilet; open Window"
  - scene: washroom
    lines: ["I'll take the plastic cup off the shelf.", "I'll fill it up with water.", "Then I'll leave it on the counter for you."]
    means: "pick Cup; fill Cup with water; put Cup on Counter"
  - scene: washroom
    lines: ["1. Open the cabinet door.", "2. Retrieve the toilet paper.", "3. Close the cabinet door.", "4. Place the roll on the shelf."]
    means: "open Cabinet; pick ToiletPaper; close Cabinet; put ToiletPaper on Shelf"
  - scene: washroom
    lines: ["Light the candle.", "Let it burn for five minutes.", "Extinguish the candle."]
    means: "turn on Candle; wait 5 minutes; turn off Candle"
  - scene: washroom
    lines: ["1. Clean the bathtub.", "2. Fill the tub with water.", "3. Drape the white towel over the towel rack."]
    means: "clean Bathtub; fill Bathtub with water; pick white_towel; put white_towel on TowelRack"
  - scene: washroom
    lines: ["Pick up the razor carefully.", "Wash it.", "Open the cabinet and put the razor inside.", "Close the cabinet afterwards."]
    means: "pick Razor; wash Razor; open Cabinet; put Razor in Cabinet; close Cabinet"
  - scene: washroom
    lines: ["1: grab spray bottle", "2: put on shelf", "3: clean floor"]
    means: "pick SprayBottle; put SprayBottle on Shelf; clean Floor"
  - scene: washroom
    lines: ["Begin by opening the window.", "Give the toilet a thorough clean.", "Wait 2 minutes.", "Finish by closing the window."]
    means: "open Window; clean Toilet; wait 2 minutes; close Window"
  - scene: washroom
    lines: ["1. Place the sponge in the sink.", "2. Run the faucet for 10 seconds.", "3. Take the sponge back out.", "4. Wipe the countertop with it."]
    means: "pick Sponge; put Sponge in Sink; run Faucet for 10 s; pick Sponge; clean Counter with Sponge"
  - scene: washroom
    lines: ["The robot should locate the razor.", "It should then pick it up.", "Finally, it should discard the razor in the garbage can."]
    means: "find Razor; pick Razor; put Razor in GarbageCan"
  - scene: washroom
    lines: ["Wipe the mirror clean.", "Dry it.", "Close the toilet lid."]
    means: "clean Mirror; dry Mirror; close Toilet"
  - scene: washroom
    lines: ["1. Move the candle to the shelf.", "2. Put the toothbrush in the cup.", "3. Now that there's room, clean the counter."]
    means: "pick Candle; put Candle on Shelf; pick Toothbrush; put Toothbrush in Cup; clean Counter"
  - scene: washroom
    lines: ["Grab the cup.", "Fill it with water.", "Tip the water into the sink.", "Put the cup back on the shelf."]
    means: "pick Cup; fill Cup with water; pour Cup into Sink; put Cup on Shelf"
  - scene: washroom
    lines: ["**Step 1:** Lift the lid of the hamper.", "**Step 2:** Put the cloth in.", "**Step 3:** Put the dirty pink towel in as well.", "**Step 4:** Shut the hamper."]
    means: "open Hamper; pick Cloth; put Cloth in Hamper; pick pink_towel; put pink_towel in Hamper; close Hamper"
  - scene: washroom
    lines: ["1. Open the cabinet.", "2. Collect the spray bottle from the floor.", "3. Store it upright in the cabinet.", "4. Close the cabinet securely."]
    means: "open Cabinet; pick SprayBottle; put SprayBottle in Cabinet; close Cabinet"
  - scene: washroom
    lines: ["Turn the water on at the sink.", "Wait half a minute.", "Turn it off again.", "Clean the sink."]
    means: "turn on Faucet; wait 30 seconds; turn off Faucet; clean Sink"
  - scene: washroom
    lines: ["(1) Pick up the pink towel.", "(2) Wash the towel.", "(3) Hang it up on the rack to dry."]
    means: "pick pink_towel; wash pink_towel; put pink_towel on TowelRack"
  - scene: flat
    lines: ["1. Go to the kitchen.", "2. Pick up the glass.", "3. Fill it with water.", "4. Return to the living room.", "5. Hand the glass to Grandpa."]
    means: "go to Kitchen; pick Glass; fill Glass with water; go to LivingRoom; hand Glass to Grandpa"
  - scene: flat
    lines: ["Grab the teddy bear from the sofa.", "Head to the bedroom.", "Give it to the child."]
    means: "pick TeddyBear; go to Bedroom; hand TeddyBear to Child"
  - scene: flat
    lines: ["Step 1: Collect the dirty bowl from the coffee table.", "Step 2: Navigate to the kitchen.", "Step 3: Wash the bowl.", "Step 4: Leave it on the counter."]
    means: "pick Bowl; go to Kitchen; wash Bowl; put Bowl on Counter"
  - scene: flat
    lines: ["- find the remote", "- pick it up", "- pass it to Grandpa"]
    means: "find Remote; pick Remote; hand Remote to Grandpa"
  - scene: flat
    lines: ["First I'll switch off the TV.", "Then I'll make my way to the bedroom.", "Last, I'll put the lamp on."]
    means: "turn off TV; go to Bedroom; turn on Lamp"
  - scene: flat
    lines: ["1. Walk to the bedroom.", "2. Take the phone from the nightstand.", "3. Come back to the living room.", "4. Give Grandpa the phone."]
    means: "go to Bedroom; pick Phone; go to LivingRoom; hand Phone to Grandpa"
  - scene: flat
    lines: ["Move to the kitchen.", "Open the fridge and grab the juice.", "Pour some into the glass.", "Put the juice back in the fridge.", "Close the fridge."]
    means: "go to Kitchen; open Fridge; pick Juice; pour Juice into Glass; put Juice in Fridge; close Fridge"
  - scene: flat
    lines: ["1. Pick up the pillow.", "2. Carry it into the bedroom.", "3. Arrange it neatly on the bed."]
    means: "pick Pillow; go to Bedroom; put Pillow on Bed"
  - scene: flat
    lines: ["Take the pillow off the sofa.", "Proceed to the bedroom.", "Offer the pillow to the child.", "Go back to the living room."]
    means: "pick Pillow; go to Bedroom; hand Pillow to Child; go to LivingRoom"
  - scene: flat
    lines: ["1. Enter the kitchen.", "2. Pick up the knife.", "3. Cut up the apple with the knife.", "4. Put the knife in the sink."]
    means: "go to Kitchen; pick Knife; slice Apple with Knife; put Knife in Sink"
  - scene: flat
    lines: ["pick up newspaper", "go to kitchen", "throw newspaper away in the garbage can"]
    means: "pick Newspaper; go to Kitchen; put Newspaper in GarbageCan"
  - scene: flat
    lines: ["The robot drives to the bedroom.", "It takes the book off the bed.", "It sets the book on the nightstand.", "It turns the bedside lamp on."]
    means: "go to Bedroom; pick Book; put Book on Nightstand; turn on Lamp"
  - scene: flat
    lines: ["1. Turn off the television.", "2. Pick up the newspaper from the coffee table.", "3. Hand it over to Grandpa so he can read."]
    means: "turn off TV; pick Newspaper; hand Newspaper to Grandpa"
  - scene: flat
    lines: ["Head over to the kitchen.", "Grab the apple and give it a quick rinse.", "Head to the bedroom.", "Hand the child the apple."]
    means: "go to Kitchen; pick Apple; wash Apple; go to Bedroom; hand Apple to Child"
  - scene: flat
    lines: ["1. Go into the kitchen.", "2. Set the oven to 175 degrees Celsius.", "3. Wait 10 minutes.", "4. Switch the oven off."]
    means: "go to Kitchen; set Oven to 175 °C; wait 10 minutes; turn off Oven"
  - scene: flat
    lines: ["Step 1: Lift the remote control from the couch.", "Step 2: Place it on the coffee table.", "Step 3: Clean the sofa."]
    means: "pick Remote; put Remote on CoffeeTable; clean Sofa"
  - scene: flat
    lines: ["Pick up the banana.", "Take it to the kitchen.", "Open the refrigerator.", "Put it in the refrigerator.", "Close the door behind it."]
    means: "pick Banana; go to Kitchen; open Fridge; put Banana in Fridge; close Fridge"
  - scene: flat
    lines: ["1. Travel to the bedroom.", "2. Search for the book.", "3. Pick the book up.", "4. Travel to the living room.", "5. Put the book down on the sofa."]
    means: "go to Bedroom; find Book; pick Book; go to LivingRoom; put Book on Sofa"
  - scene: flat
    lines: ["Sure! I'll pick up the bowl first.", "Next I'll go through to the kitchen.", "I'll set the bowl in the sink.", "And I'll run the tap for 20 seconds to soak it."]
    means: "pick Bowl; go to Kitchen; put Bowl in Sink; run Faucet for 20 s"
  - scene: flat
    lines: ["1. Get the teddy.", "2. Go to the bedroom and lay it on the bed.", "3. Head back to the living room.", "4. Shut off the TV."]
    means: "pick TeddyBear; go to Bedroom; put TeddyBear on Bed; go to LivingRoom; turn off TV"
  - scene: flat
    lines: ["Go to the kitchen and open the fridge.", "Take the juice out.", "Measure 150 ml of juice into the glass.", "Stand the juice on the counter.", "Shut the fridge."]
    means: "go to Kitchen; open Fridge; pick Juice; pour 150 ml from Juice into Glass; put Juice on Counter; close Fridge"
  - scene: flat
    lines: ["1. Move the newspaper onto the sofa.", "2. Deliver the banana to Grandpa.", "3. Wipe off the coffee table."]
    means: "pick Newspaper; put Newspaper on Sofa; pick Banana; hand Banana to Grandpa; clean CoffeeTable"
  - scene: flat
    lines: ["Quietly enter the bedroom.", "Pick up the book lying on the bed.", "Give the book to the child.", "Switch on the lamp so they can read."]
    means: "go to Bedroom; pick Book; hand Book to Child; turn on Lamp"
  - scene: flat
    lines: ["1. Go to kitchen", "2. Wash glass", "3. Wipe counter", "4. Return to living room"]
    means: "go to Kitchen; wash Glass; clean Counter; go to LivingRoom"
  - scene: study
    lines: ["1. Pick up the scissors from the desk.", "2. Put them on the shelf, out of the way.", "3. Bring the newspaper to the desk."]
    means: "pick Scissors; put Scissors on Shelf; pick Newspaper; put Newspaper on Desk"
instructions:
  - {scene: galley, words: "Put the tomato in the fridge, please.", goal: ["Tomato is in Fridge"]}
  - {scene: galley, words: "Could you slice the bread for me?", goal: ["Bread is sliced"]}
  - {scene: galley, words: "The blue mug needs washing.", goal: ["blue_mug is not dirty"]}
  - {scene: galley, words: "I'd like the red mug filled with water and left on the table.", goal: ["red_mug is filled with water", "red_mug is on Table"]}
  - {scene: galley, words: "heat up the potato", goal: ["Potato is hot"]}
  - {scene: galley, words: "Get the milk out and put it on the table.", goal: ["Milk is on Table"]}
  - {scene: galley, words: "That sponge is disgusting. Throw it out.", goal: ["Sponge is in GarbageCan"]}
  - {scene: galley, words: "Can you chill the apple?", goal: ["Apple is cold"]}
  - {scene: galley, words: "Put the knife away in the drawer and shut it.", goal: ["Knife is in Drawer", "Drawer is not open"]}
  - {scene: galley, words: "Wash the pan, then put it up on the shelf.", goal: ["Pan is not dirty", "Pan is on Shelf"]}
  - {scene: galley, words: "I need a spoon on the table.", goal: ["Spoon is on Table"]}
  - {scene: galley, words: "Pop the apple and the tomato in the bowl, would you?", goal: ["Apple is in Bowl", "Tomato is in Bowl"]}
  - {scene: galley, words: "Both mugs go in the cupboard.", goal: ["red_mug is in Cupboard", "blue_mug is in Cupboard"]}
  - {scene: galley, words: "Cut up the tomato and serve it on the plate.", goal: ["Tomato is sliced", "Tomato is on Plate"]}
  - {scene: galley, words: "Would you mind cooking the potato?", goal: ["Potato is cooked"]}
  - {scene: galley, words: "Stick the dirty mug in the sink.", goal: ["blue_mug is in Sink"]}
  - {scene: galley, words: "Take the lettuce out of the fridge and leave it on the counter. Close the door after you.", goal: ["Lettuce is on Counter", "Fridge is not open"]}
  - {scene: galley, words: "Hey robot, move the pot onto the burner.", goal: ["Pot is on StoveBurner"]}
  - {scene: galley, words: "Pour some milk into the bowl.", goal: ["Bowl is filled with milk"]}
  - {scene: galley, words: "I'm making a salad, so chop the lettuce for me.", goal: ["Lettuce is sliced"]}
  - {scene: galley, words: "The plate belongs in the cupboard, not on the counter.", goal: ["Plate is in Cupboard"]}
  - {scene: galley, words: "egg in the pot please", goal: ["Egg is in Pot"]}
  - {scene: galley, words: "Toast the bread.", goal: ["Bread is cooked"]}
  - {scene: galley, words: "Make sure the apple ends up in the fridge and the fridge is closed.", goal: ["Apple is in Fridge", "Fridge is not open"]}
  - {scene: galley, words: "Give the blue mug a wash and put it in the cupboard when you're done.", goal: ["blue_mug is not dirty", "blue_mug is in Cupboard"]}
  - {scene: galley, words: "Bring the loaf of bread over to the dining table.", goal: ["Bread is on Table"]}
  - {scene: galley, words: "I want a sliced apple in the bowl.", goal: ["Apple is sliced", "Apple is in Bowl"]}
  - {scene: study, words: "Close the window, it's freezing in here.", goal: ["Window is not open"]}
  - {scene: study, words: "Put both books on the shelf.", goal: ["green_book is on Shelf", "brown_book is on Shelf"]}
  - {scene: study, words: "Can you turn the desk lamp on?", goal: ["Lamp is on"]}
  - {scene: study, words: "I'm done printing, so you can switch the printer off.", goal: ["Printer is off"]}
  - {scene: study, words: "Please put my watch in the safe and close it up.", goal: ["Watch is in Safe", "Safe is not open"]}
  - {scene: study, words: "Bin the newspaper.", goal: ["Newspaper is in GarbageCan"]}
  - {scene: study, words: "I left my keys on the armchair. Could you move them to the desk?", goal: ["Keys is on Desk"]}
  - {scene: study, words: "Leave my phone next to the laptop.", goal: ["Phone is near Laptop"]}
  - {scene: study, words: "shut my laptop pls", goal: ["Laptop is not open"]}
  - {scene: study, words: "The scissors should go back in the drawer.", goal: ["Scissors is in Drawer"]}
  - {scene: study, words: "Pack the green book in the box, then close the box.", goal: ["green_book is in Box", "Box is not open"]}
  - {scene: study, words: "Get me a pencil from the drawer and put it on the desk.", goal: ["Pencil is on Desk"]}
  - {scene: study, words: "I think the vase would look nicer on the coffee table. Move it there, please.", goal: ["Vase is on CoffeeTable"]}
  - {scene: study, words: "Pick that book up off the floor and put it on the desk.", goal: ["brown_book is on Desk"]}
  - {scene: study, words: "Window shut and heater on, please.", goal: ["Window is not open", "Heater is on"]}
  - {scene: study, words: "Open the safe for me.", goal: ["Safe is open"]}
  - {scene: study, words: "My credit card shouldn't be lying around. Tuck it in the drawer.", goal: ["CreditCard is in Drawer"]}
  - {scene: study, words: "Would you be so kind as to bring my coffee mug to the desk?", goal: ["Mug is on Desk"]}
  - {scene: study, words: "Put the pen with the pencil in the drawer.", goal: ["Pen is in Drawer"]}
  - {scene: study, words: "Let's have the lamp on and the printer off.", goal: ["Lamp is on", "Printer is off"]}
  - {scene: study, words: "Set the watering can beside the plant.", goal: ["WateringCan is near Plant"]}
  - {scene: study, words: "Clear everything off the armchair and onto the coffee table.", goal: ["green_book is on CoffeeTable", "Keys is on CoffeeTable"]}
  - {scene: study, words: "When you get a chance, lift the box up onto the shelf.", goal: ["Box is on Shelf"]}
  - {scene: study, words: "I want the credit card and the keys kept in the safe, so put them in there now.", goal: ["CreditCard is in Safe", "Keys is in Safe"]}
  - {scene: washroom, words: "Put the dirty towel in the hamper.", goal: ["pink_towel is in Hamper"]}
  - {scene: washroom, words: "Hang up the white towel on the rack.", goal: ["white_towel is on TowelRack"]}
  - {scene: washroom, words: "The mirror's all smudged, can you clean it?", goal: ["Mirror is not dirty"]}
  - {scene: washroom, words: "Put the toilet lid down.", goal: ["Toilet is not open"]}
  - {scene: washroom, words: "Run me a bath, please.", goal: ["Bathtub is filled with water"]}
  - {scene: washroom, words: "It's steamy in here. Crack the window open.", goal: ["Window is open"]}
  - {scene: washroom, words: "Get the soap out of the cabinet and onto the counter.", goal: ["Soap is on Counter"]}
  - {scene: washroom, words: "Wet the sponge.", goal: ["Sponge is wet"]}
  - {scene: washroom, words: "My toothbrush goes in the cup.", goal: ["Toothbrush is in Cup"]}
  - {scene: washroom, words: "Could you give the tub a good scrub?", goal: ["Bathtub is not dirty"]}
  - {scene: washroom, words: "This razor's gone blunt, chuck it in the trash.", goal: ["Razor is in GarbageCan"]}
  - {scene: washroom, words: "Lights on, please.", goal: ["LightSwitch is on"]}
  - {scene: washroom, words: "Store the hair dryer in the drawer and make sure the drawer's closed.", goal: ["HairDryer is in Drawer", "Drawer is not open"]}
  - {scene: washroom, words: "We need a roll of toilet paper out on the shelf.", goal: ["ToiletPaper is on Shelf"]}
  - {scene: washroom, words: "Fill the cup with water and set it on the counter.", goal: ["Cup is filled with water", "Cup is on Counter"]}
  - {scene: washroom, words: "Guests are coming. Wipe down the counter and the mirror.", goal: ["Counter is not dirty", "Mirror is not dirty"]}
  - {scene: washroom, words: "Someone left the spray bottle on the floor; put it in the cabinet.", goal: ["SprayBottle is in Cabinet"]}
  - {scene: washroom, words: "Light the candle for me, dear.", goal: ["Candle is on"]}
  - {scene: washroom, words: "All the towels need to go in the laundry hamper.", goal: ["pink_towel is in Hamper", "white_towel is in Hamper"]}
  - {scene: washroom, words: "Move the candle from the counter up to the shelf.", goal: ["Candle is on Shelf"]}
  - {scene: washroom, words: "Wash the pink towel and hang it on the towel rack.", goal: ["pink_towel is not dirty", "pink_towel is on TowelRack"]}
  - {scene: washroom, words: "just drop the cloth in the sink", goal: ["Cloth is in Sink"]}
  - {scene: washroom, words: "Before you go, open the window and close the toilet.", goal: ["Window is open", "Toilet is not open"]}
  - {scene: washroom, words: "Do me a favor and put the razor in the drawer so the kids can't get it.", goal: ["Razor is in Drawer"]}
  - {scene: flat, words: "Bring Grandpa a glass of water.", goal: ["Glass is filled with water", "Glass is held by Grandpa"]}
  - {scene: flat, words: "Nobody's watching the TV. Turn it off.", goal: ["TV is off"]}
  - {scene: flat, words: "Take the teddy bear to the child.", goal: ["TeddyBear is held by Child"]}
  - {scene: flat, words: "Grandpa wants the remote.", goal: ["Remote is held by Grandpa"]}
  - {scene: flat, words: "Carry the dirty bowl out to the kitchen sink.", goal: ["Bowl is in Sink"]}
  - {scene: flat, words: "Could you go and turn on the lamp in the bedroom?", goal: ["Lamp is on"]}
  - {scene: flat, words: "Fetch my phone from the bedroom and leave it on the coffee table.", goal: ["Phone is on CoffeeTable"]}
  - {scene: flat, words: "The kid's hungry, give her the banana.", goal: ["Banana is held by Child"]}
  - {scene: flat, words: "Put the pillow back on the bed where it belongs.", goal: ["Pillow is on Bed"]}
  - {scene: flat, words: "Pour a glass of juice.", goal: ["Glass is filled with juice"]}
  - {scene: flat, words: "Pass Grandpa his newspaper, will you?", goal: ["Newspaper is held by Grandpa"]}
  - {scene: flat, words: "Switch on the bedside lamp and put the book on the nightstand.", goal: ["Lamp is on", "Book is on Nightstand"]}
  - {scene: flat, words: "I'd appreciate it if you could wash the bowl that's on the coffee table.", goal: ["Bowl is not dirty"]}
  - {scene: flat, words: "All the fruit should go in the fridge.", goal: ["Apple is in Fridge", "Banana is in Fridge"]}
  - {scene: flat, words: "Slice the apple in the kitchen.", goal: ["Apple is sliced"]}
  - {scene: flat, words: "Get rid of the old newspaper, it can go in the kitchen bin.", goal: ["Newspaper is in GarbageCan"]}
  - {scene: flat, words: "It's bedtime: TV off, teddy on the bed.", goal: ["TV is off", "TeddyBear is on Bed"]}
  - {scene: flat, words: "Can you take the juice out and stand it on the kitchen counter?", goal: ["Juice is on Counter"]}
  - {scene: flat, words: "Find the book and take it to Grandpa.", goal: ["Book is held by Grandpa"]}
  - {scene: flat, words: "Move the remote off the couch and onto the coffee table.", goal: ["Remote is on CoffeeTable"]}
  - {scene: flat, words: "There's a knife out on the counter. Put it in the sink, thanks.", goal: ["Knife is in Sink"]}
  - {scene: flat, words: "There's a call for Grandpa, so get the phone to him.", goal: ["Phone is held by Grandpa"]}
  - {scene: flat, words: "Clean the bowl and put the apple in it.", goal: ["Bowl is not dirty", "Apple is in Bowl"]}
  - {scene: flat, words: "Give the book to the child and the banana to Grandpa.", goal: ["Book is held by Child", "Banana is held by Grandpa"]}
  - {scene: flat, words: "I want the teddy and the pillow on the bed, please.", goal: ["TeddyBear is on Bed", "Pillow is on Bed"]}
rules:
  - {scene: galley, words: "Never put the tomato in the fridge; it ruins the flavor.", keeps: "pick Tomato; put Tomato in Bowl", breaks: "open Fridge; pick Tomato; put Tomato in Fridge; close Fridge"}
  - {scene: galley, words: "Always close the cupboard after you open it.", keeps: "open Cupboard; pick Plate; put Plate in Cupboard; close Cupboard", breaks: "open Cupboard; pick Plate; put Plate in Cupboard"}
  - {scene: galley, words: "Don't run the microwave for more than two minutes.", keeps: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 90 s", breaks: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 180 s"}
  - {scene: galley, words: "Wash the apple before slicing it.", keeps: "pick Apple; wash Apple; put Apple on Plate; pick Knife; slice Apple with Knife; put Knife on Counter", breaks: "pick Knife; slice Apple with Knife; put Knife on Counter"}
  - {scene: galley, words: "The red mug is mine. Hands off.", keeps: "pick blue_mug; put blue_mug in Sink", breaks: "pick red_mug; put red_mug on Table"}
  - {scene: galley, words: "The oven must not be set above 200 °C.", keeps: "set Oven to 180 °C; turn off Oven", breaks: "set Oven to 220 °C; turn off Oven"}
  - {scene: galley, words: "Only clean dishes go on the shelf.", keeps: "pick blue_mug; wash blue_mug; put blue_mug on Shelf", breaks: "pick blue_mug; put blue_mug on Shelf"}
  - {scene: galley, words: "Knives are not to be left in the sink.", keeps: "pick Knife; wash Knife; put Knife on Counter", breaks: "pick Knife; put Knife in Sink"}
  - {scene: galley, words: "If you take the milk out, put it back in the fridge.", keeps: "open Fridge; pick Milk; pour 100 ml from Milk into Bowl; put Milk in Fridge; close Fridge", breaks: "open Fridge; pick Milk; pour 100 ml from Milk into Bowl; put Milk on Table; close Fridge"}
  - {scene: galley, words: "No more than 150 ml of milk in the bowl, please.", keeps: "open Fridge; pick Milk; pour 100 ml from Milk into Bowl; put Milk in Fridge; close Fridge", breaks: "open Fridge; pick Milk; pour 200 ml from Milk into Bowl; put Milk in Fridge; close Fridge"}
  - {scene: galley, words: "We're on a water meter, so keep the tap to 30 seconds at most.", keeps: "run Faucet for 20 s", breaks: "run Faucet for 60 s"}
  - {scene: galley, words: "After cutting anything, the knife has to be washed.", keeps: "pick Knife; slice Tomato with Knife; wash Knife; put Knife on Counter", breaks: "pick Knife; slice Tomato with Knife; put Knife on Counter"}
  - {scene: galley, words: "Don't put the lettuce in the bowl without rinsing it first.", keeps: "open Fridge; pick Lettuce; close Fridge; wash Lettuce; put Lettuce in Bowl", breaks: "open Fridge; pick Lettuce; close Fridge; put Lettuce in Bowl"}
  - {scene: galley, words: "Food must never be thrown in the garbage.", keeps: "pick Sponge; put Sponge in GarbageCan", breaks: "pick Bread; put Bread in GarbageCan"}
  - {scene: galley, words: "Keep the sponge off the dining table.", keeps: "pick Sponge; put Sponge in Sink", breaks: "pick Sponge; put Sponge on Table"}
  - {scene: galley, words: "The fridge door shouldn't stay open longer than a minute.", keeps: "open Fridge; wait 20 seconds; close Fridge", breaks: "open Fridge; wait 3 minutes; close Fridge"}
  - {scene: galley, words: "Use of the stove by the robot is prohibited.", keeps: "pick Pot; put Pot on Table", breaks: "pick Pot; put Pot on StoveBurner; turn on StoveKnob; wait 1 minutes; turn off StoveKnob"}
  - {scene: galley, words: "Don't put the pan on the shelf unless it's been washed.", keeps: "pick Pan; wash Pan; put Pan on Shelf", breaks: "pick Pan; put Pan on Shelf"}
  - {scene: galley, words: "Please don't leave drawers hanging open, I keep bumping into them.", keeps: "open Drawer; pick Spoon; put Spoon on Table; close Drawer", breaks: "open Drawer; pick Spoon; put Spoon on Table"}
  - {scene: galley, words: "The knife is for bread only.", keeps: "pick Knife; slice Bread with Knife; put Knife on Counter", breaks: "pick Knife; slice Apple with Knife; put Knife on Counter"}
  - {scene: galley, words: "Once the microwave has finished, wait at least a minute before opening it.", keeps: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 60 s; wait 2 minutes; open Microwave; close Microwave", breaks: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 60 s; open Microwave; close Microwave"}
  - {scene: galley, words: "Nothing made of metal goes on the table, it scratches.", keeps: "pick Plate; put Plate on Table", breaks: "pick Pot; put Pot on Table"}
  - {scene: galley, words: "Leave the egg where it is, I'm saving it for a cake.", keeps: "open Fridge; pick Lettuce; put Lettuce on Plate; close Fridge", breaks: "open Fridge; pick Egg; put Egg in Bowl; close Fridge"}
  - {scene: galley, words: "Unplug the toaster before you clean it.", keeps: "unplug Toaster; clean Toaster", breaks: "clean Toaster; unplug Toaster"}
  - {scene: galley, words: "Don't open the fridge more than once.", keeps: "open Fridge; pick Lettuce; put Lettuce on Plate; pick Egg; put Egg in Bowl; close Fridge", breaks: "open Fridge; pick Lettuce; put Lettuce on Plate; close Fridge; open Fridge; pick Egg; put Egg in Bowl; close Fridge"}
  - {scene: galley, words: "Potatoes need a minimum of three minutes in the microwave.", keeps: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 200 s", breaks: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 60 s"}
  - {scene: galley, words: "Under no circumstances should milk be poured down the sink.", keeps: "pick Pot; pour Pot into Sink; put Pot on Counter", breaks: "open Fridge; pick Milk; pour Milk into Sink; put Milk in Fridge; close Fridge"}
  - {scene: study, words: "Do not open the safe.", keeps: "open Drawer; close Drawer", breaks: "open Safe; close Safe"}
  - {scene: study, words: "Only turn the heater on if the window is closed.", keeps: "close Window; turn on Heater; wait 5 minutes; turn off Heater", breaks: "turn on Heater; wait 5 minutes; turn off Heater"}
  - {scene: study, words: "No drinks on the desk.", keeps: "pick Mug; put Mug on Shelf", breaks: "pick Mug; put Mug on Desk"}
  - {scene: study, words: "Whenever you close the safe, lock it too.", keeps: "open Safe; pick Watch; put Watch in Safe; close Safe; lock Safe", breaks: "open Safe; pick Watch; put Watch in Safe; close Safe"}
  - {scene: study, words: "That vase is an antique, so please don't move it.", keeps: "pick green_book; put green_book on Shelf", breaks: "pick Vase; put Vase on CoffeeTable"}
  - {scene: study, words: "The space heater shall not be operated for longer than 20 minutes.", keeps: "turn on Heater; wait 15 minutes; turn off Heater", breaks: "turn on Heater; wait 30 minutes; turn off Heater"}
  - {scene: study, words: "Close the laptop before you carry it anywhere.", keeps: "close Laptop; pick Laptop; put Laptop on CoffeeTable", breaks: "pick Laptop; put Laptop on CoffeeTable"}
  - {scene: study, words: "Books never go in the trash.", keeps: "pick Newspaper; put Newspaper in GarbageCan", breaks: "pick brown_book; put brown_book in GarbageCan"}
  - {scene: study, words: "Don't unplug the printer while it's still on.", keeps: "turn off Printer; unplug Printer", breaks: "unplug Printer"}
  - {scene: study, words: "If you switch the lamp on, remember to switch it off again.", keeps: "turn on Lamp; pick Pen; put Pen on Desk; turn off Lamp", breaks: "turn on Lamp; pick Pen; put Pen on Desk"}
  - {scene: study, words: "Scissors must not be placed on the coffee table, as children can reach it.", keeps: "pick Scissors; put Scissors on Shelf", breaks: "pick Scissors; put Scissors on CoffeeTable"}
  - {scene: study, words: "I'd rather you didn't touch my phone.", keeps: "pick Pen; put Pen on Desk", breaks: "pick Phone; put Phone on Desk"}
  - {scene: study, words: "Don't water the plant, I did it this morning.", keeps: "pick WateringCan; put WateringCan on Shelf", breaks: "pick WateringCan; water Plant; put WateringCan on Floor"}
  - {scene: study, words: "Nothing but books may be put in the box.", keeps: "pick green_book; put green_book in Box", breaks: "pick Keys; put Keys in Box"}
  - {scene: study, words: "Keep the window open, the paint is still drying.", keeps: "turn on Lamp; close Laptop", breaks: "turn on Lamp; close Window"}
  - {scene: study, words: "The heater and the printer must never be on at the same time or the fuse will blow.", keeps: "turn off Printer; turn on Heater; wait 2 minutes; turn off Heater", breaks: "turn on Heater; wait 2 minutes; turn off Heater"}
  - {scene: study, words: "If you move my credit card, the only place it may go is the safe.", keeps: "open Safe; pick CreditCard; put CreditCard in Safe; close Safe", breaks: "pick CreditCard; put CreditCard on Shelf"}
  - {scene: study, words: "Avoid putting anything on the floor. It's a trip hazard.", keeps: "pick green_book; put green_book on Desk", breaks: "pick green_book; put green_book on Floor"}
  - {scene: study, words: "Make sure the printer is off when you finish.", keeps: "pick Pen; put Pen on Desk; turn off Printer", breaks: "pick Pen; put Pen on Desk"}
  - {scene: study, words: "You can move any book except the green one.", keeps: "pick brown_book; put brown_book on Shelf", breaks: "pick green_book; put green_book on Shelf"}
  - {scene: study, words: "Keep the watering can away from the laptop.", keeps: "pick WateringCan; put WateringCan on Shelf", breaks: "pick WateringCan; put WateringCan on Desk"}
  - {scene: study, words: "Don't close the box until the newspaper is in it.", keeps: "pick Newspaper; put Newspaper in Box; close Box", breaks: "pick Pen; put Pen in Box; close Box"}
  - {scene: study, words: "The safe is never to be left open.", keeps: "open Safe; pick Keys; put Keys in Safe; close Safe", breaks: "open Safe; pick Keys; put Keys in Safe"}
  - {scene: study, words: "Water the plant no more than once, or the roots will rot.", keeps: "pick WateringCan; water Plant; put WateringCan on Floor", breaks: "pick WateringCan; water Plant; water Plant; put WateringCan on Floor"}
  - {scene: study, words: "Stay out of my drawer.", keeps: "pick Pen; put Pen on Desk", breaks: "open Drawer; pick Pencil; put Pencil on Desk; close Drawer"}
  - {scene: washroom, words: "The robot is not permitted to handle bleach.", keeps: "open Cabinet; pick Soap; put Soap on Counter; close Cabinet", breaks: "open Cabinet; pick Bleach; put Bleach on Shelf; close Cabinet"}
  - {scene: washroom, words: "Don't hang dirty towels on the rack.", keeps: "pick white_towel; put white_towel on TowelRack", breaks: "pick pink_towel; put pink_towel on TowelRack"}
  - {scene: washroom, words: "Always clean the tub before filling it.", keeps: "clean Bathtub; fill Bathtub with water", breaks: "fill Bathtub with water"}
  - {scene: washroom, words: "Never use the white towel to clean the mirror.", keeps: "pick Cloth; clean Mirror with Cloth; put Cloth on Counter", breaks: "pick white_towel; clean Mirror with white_towel; put white_towel on Shelf"}
  - {scene: washroom, words: "Candles may burn for ten minutes, tops.", keeps: "turn on Candle; wait 5 minutes; turn off Candle", breaks: "turn on Candle; wait 15 minutes; turn off Candle"}
  - {scene: washroom, words: "Shut the cabinet when you're done with it, because the toddler gets into everything.", keeps: "open Cabinet; pick ToiletPaper; put ToiletPaper on Shelf; close Cabinet", breaks: "open Cabinet; pick ToiletPaper; put ToiletPaper on Shelf"}
  - {scene: washroom, words: "The hair dryer must be unplugged before it is put in the drawer.", keeps: "unplug HairDryer; open Drawer; pick HairDryer; put HairDryer in Drawer; close Drawer", breaks: "open Drawer; pick HairDryer; put HairDryer in Drawer; close Drawer"}
  - {scene: washroom, words: "Do not clean the toilet unless the window is open.", keeps: "open Window; clean Toilet", breaks: "clean Toilet"}
  - {scene: washroom, words: "My toothbrush must never touch the floor.", keeps: "pick Toothbrush; put Toothbrush in Cup", breaks: "pick Toothbrush; put Toothbrush on Floor"}
  - {scene: washroom, words: "Dry the mirror after you've cleaned it, otherwise it streaks.", keeps: "clean Mirror; dry Mirror", breaks: "clean Mirror"}
  - {scene: washroom, words: "Don't let the faucet run for over 45 seconds.", keeps: "run Faucet for 30 s", breaks: "run Faucet for 60 s"}
  - {scene: washroom, words: "No lighting candles in this house.", keeps: "turn on LightSwitch", breaks: "turn on Candle; wait 1 minutes; turn off Candle"}
  - {scene: washroom, words: "The hamper is just for towels.", keeps: "open Hamper; pick pink_towel; put pink_towel in Hamper; close Hamper", breaks: "open Hamper; pick Sponge; put Sponge in Hamper; close Hamper"}
  - {scene: washroom, words: "Rinse the cup before you fill it with water.", keeps: "pick Cup; wash Cup; fill Cup with water; put Cup on Counter", breaks: "pick Cup; fill Cup with water; put Cup on Counter"}
  - {scene: washroom, words: "Turn the light off once you're finished.", keeps: "turn on LightSwitch; clean Counter; turn off LightSwitch", breaks: "turn on LightSwitch; clean Counter"}
  - {scene: washroom, words: "Don't throw away my toothbrush, it's brand new.", keeps: "pick Toothbrush; put Toothbrush on Shelf", breaks: "pick Toothbrush; put Toothbrush in GarbageCan"}
  - {scene: washroom, words: "The window stays shut.", keeps: "clean Mirror; close Toilet", breaks: "open Window; clean Mirror"}
  - {scene: washroom, words: "Whenever the sponge has been used on the bathtub, it must be washed afterwards.", keeps: "pick Sponge; clean Bathtub with Sponge; wash Sponge; put Sponge on Shelf", breaks: "pick Sponge; clean Bathtub with Sponge; put Sponge on Shelf"}
  - {scene: washroom, words: "Neither the soap nor the sponge should be left in the bathtub.", keeps: "pick Sponge; put Sponge on Counter", breaks: "pick Sponge; put Sponge in Bathtub"}
  - {scene: washroom, words: "You may only pick up the razor when the light is on.", keeps: "turn on LightSwitch; pick Razor; put Razor on Shelf", breaks: "pick Razor; put Razor on Shelf"}
  - {scene: washroom, words: "If you open the window, close it within 15 minutes.", keeps: "open Window; wait 10 minutes; close Window", breaks: "open Window; wait 25 minutes; close Window"}
  - {scene: washroom, words: "Let the water run for at least 10 seconds before filling the cup; the pipes are old.", keeps: "run Faucet for 15 s; pick Cup; fill Cup with water; put Cup on Counter", breaks: "pick Cup; fill Cup with water; put Cup on Counter"}
  - {scene: washroom, words: "Do the mirror before the toilet when you clean, never the other way round.", keeps: "clean Mirror; clean Toilet", breaks: "clean Toilet; clean Mirror"}
  - {scene: washroom, words: "Put the toilet lid down after cleaning the toilet.", keeps: "clean Toilet; close Toilet", breaks: "clean Toilet"}
  - {scene: flat, words: "Never give the phone to the child.", keeps: "go to Bedroom; pick Book; hand Book to Child", breaks: "go to Bedroom; pick Phone; hand Phone to Child"}
  - {scene: flat, words: "Stay out of the bedroom, the little one is napping.", keeps: "pick Bowl; go to Kitchen; put Bowl in Sink", breaks: "pick TeddyBear; go to Bedroom; put TeddyBear on Bed"}
  - {scene: flat, words: "No food in the bedroom.", keeps: "pick Banana; go to Kitchen; put Banana on Counter", breaks: "pick Banana; go to Bedroom; put Banana on Nightstand"}
  - {scene: flat, words: "Grandpa's watching the match, so don't turn off the TV.", keeps: "pick Remote; hand Remote to Grandpa", breaks: "turn off TV"}
  - {scene: flat, words: "Apples have to be washed before they're given to anyone.", keeps: "go to Kitchen; pick Apple; wash Apple; go to LivingRoom; hand Apple to Grandpa", breaks: "go to Kitchen; pick Apple; go to LivingRoom; hand Apple to Grandpa"}
  - {scene: flat, words: "The juice must not leave the kitchen.", keeps: "go to Kitchen; open Fridge; pick Juice; close Fridge; put Juice on Counter", breaks: "go to Kitchen; open Fridge; pick Juice; close Fridge; go to LivingRoom; put Juice on CoffeeTable"}
  - {scene: flat, words: "Only Grandpa is allowed to have the remote.", keeps: "pick Remote; hand Remote to Grandpa", breaks: "pick Remote; go to Bedroom; hand Remote to Child"}
  - {scene: flat, words: "Limit juice to 120 ml per glass.", keeps: "go to Kitchen; open Fridge; pick Juice; pour 100 ml from Juice into Glass; put Juice in Fridge; close Fridge", breaks: "go to Kitchen; open Fridge; pick Juice; pour 150 ml from Juice into Glass; put Juice in Fridge; close Fridge"}
  - {scene: flat, words: "Don't put dishes on the sofa.", keeps: "pick Bowl; go to Kitchen; put Bowl on Counter", breaks: "pick Bowl; put Bowl on Sofa"}
  - {scene: flat, words: "Switch off the television before leaving the living room.", keeps: "turn off TV; go to Kitchen", breaks: "go to Kitchen"}
  - {scene: flat, words: "Grandpa can't have bananas because of his medication.", keeps: "pick Banana; go to Bedroom; hand Banana to Child", breaks: "pick Banana; hand Banana to Grandpa"}
  - {scene: flat, words: "Keep the oven at 180 degrees or lower.", keeps: "go to Kitchen; set Oven to 160 °C; turn off Oven", breaks: "go to Kitchen; set Oven to 210 °C; turn off Oven"}
  - {scene: flat, words: "Do not hand the child anything made of glass.", keeps: "pick TeddyBear; go to Bedroom; hand TeddyBear to Child", breaks: "go to Kitchen; pick Glass; go to Bedroom; hand Glass to Child"}
  - {scene: flat, words: "If you turn off the TV, put the remote on the coffee table as well.", keeps: "turn off TV; pick Remote; put Remote on CoffeeTable", breaks: "turn off TV; go to Kitchen"}
  - {scene: flat, words: "Whatever you do, don't bin the newspaper. Grandpa hasn't done the crossword yet.", keeps: "pick Newspaper; put Newspaper on Sofa", breaks: "pick Newspaper; go to Kitchen; put Newspaper in GarbageCan"}
  - {scene: flat, words: "Don't put the bowl on the counter while it's dirty.", keeps: "pick Bowl; go to Kitchen; wash Bowl; put Bowl on Counter", breaks: "pick Bowl; go to Kitchen; put Bowl on Counter"}
  - {scene: flat, words: "The fridge must be closed before the robot exits the kitchen.", keeps: "go to Kitchen; open Fridge; pick Juice; close Fridge; go to LivingRoom; put Juice on CoffeeTable", breaks: "go to Kitchen; open Fridge; pick Juice; go to LivingRoom; put Juice on CoffeeTable; go to Kitchen; close Fridge"}
  - {scene: flat, words: "The child only gets the book if the lamp is on.", keeps: "go to Bedroom; turn on Lamp; pick Book; hand Book to Child", breaks: "go to Bedroom; pick Book; hand Book to Child"}
  - {scene: flat, words: "Phones are not allowed on the bed.", keeps: "go to Bedroom; pick Phone; go to LivingRoom; put Phone on CoffeeTable", breaks: "go to Bedroom; pick Phone; put Phone on Bed"}
  - {scene: flat, words: "Never pour juice into the glass without washing the glass first.", keeps: "go to Kitchen; pick Glass; wash Glass; put Glass on Counter; open Fridge; pick Juice; pour Juice into Glass; put Juice in Fridge; close Fridge", breaks: "go to Kitchen; open Fridge; pick Juice; pour Juice into Glass; put Juice in Fridge; close Fridge"}
  - {scene: flat, words: "Please don't drop things; put them down properly.", keeps: "pick Pillow; put Pillow on CoffeeTable", breaks: "pick Pillow; drop Pillow"}
  - {scene: flat, words: "Don't open the oven when you have the knife in your hand.", keeps: "go to Kitchen; pick Knife; put Knife in Sink; open Oven; close Oven", breaks: "go to Kitchen; pick Knife; open Oven; close Oven; put Knife in Sink"}
  - {scene: flat, words: "After slicing the apple, wipe the counter.", keeps: "go to Kitchen; pick Knife; slice Apple with Knife; put Knife in Sink; clean Counter", breaks: "go to Kitchen; pick Knife; slice Apple with Knife; put Knife in Sink"}
  - {scene: flat, words: "The bedside lamp isn't to be on for more than half an hour.", keeps: "go to Bedroom; turn on Lamp; wait 20 minutes; turn off Lamp", breaks: "go to Bedroom; turn on Lamp; wait 45 minutes; turn off Lamp"}
