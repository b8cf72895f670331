scenes:
  kitchen:
    objects:
      Counter: {type: CounterTop}
      Table: {type: DiningTable}
      Fridge: {open: false}
      Cabinet: {open: false}
      Drawer: {open: false}
      Microwave: {on: Counter, open: false}
      Sink: {}
      Faucet: {controls: Sink}
      StoveBurner: {}
      StoveKnob: {controls: StoveBurner}
      Toaster: {on: Counter}
      GarbageCan: {}
      green_mug: {type: Mug, in: Cabinet, material: ceramic, color: green}
      white_mug: {type: Mug, on: Table, material: ceramic, color: white, dirty: true}
      Bowl: {on: Counter, material: ceramic}
      Plate: {on: Counter, material: ceramic}
      Pot: {on: Counter, material: metal, liquid: water}
      Knife: {on: Counter, material: metal}
      Fork: {in: Drawer, material: metal}
      Sponge: {type: DishSponge, on: Counter}
      Bread: {on: Counter}
      Tomato: {in: Fridge}
      Potato: {on: Counter}
      Apple: {on: Table}
      Milk: {in: Fridge}
  office:
    objects:
      Desk: {}
      Shelf: {}
      SideTable: {}
      Chair: {}
      Floor: {}
      Drawer: {open: false}
      Safe: {open: false}
      Window: {open: false}
      GarbageCan: {}
      Box: {on: Floor, open: true, material: cardboard}
      Laptop: {on: Desk, open: true}
      DeskLamp: {on: Desk}
      Printer: {on: SideTable}
      Heater: {type: SpaceHeater, on: Floor}
      Phone: {type: CellPhone, on: Chair}
      red_book: {type: Book, on: Desk, color: red}
      black_book: {type: Book, on: Chair, color: black}
      Pen: {on: Floor}
      Pencil: {on: Desk}
      Scissors: {in: Drawer}
      CreditCard: {on: Desk}
      Newspaper: {on: SideTable}
      Mug: {on: Desk, material: ceramic, liquid: coffee}
      WateringCan: {on: Shelf, material: plastic, liquid: water}
      Plant: {type: HousePlant, on: SideTable}
  bathroom:
    objects:
      Counter: {type: CounterTop}
      Shelf: {}
      Floor: {}
      Sink: {}
      Faucet: {controls: Sink}
      Bathtub: {}
      Toilet: {open: true}
      Cabinet: {open: false}
      Window: {open: false}
      Mirror: {dirty: true}
      LightSwitch: {}
      TowelRack: {type: TowelHolder}
      Hamper: {type: LaundryHamper, open: false}
      GarbageCan: {}
      blue_towel: {type: Towel, on: Floor, color: blue, dirty: true}
      yellow_towel: {type: Towel, on: Shelf, color: yellow}
      Soap: {type: SoapBar, on: Shelf}
      Sponge: {on: Counter}
      Toothbrush: {on: Counter}
      Cup: {on: Counter, material: plastic}
      HairDryer: {on: Counter}
      ToiletPaper: {in: Cabinet}
      Bleach: {in: Cabinet}
      Candle: {on: Counter}
      Razor: {on: Counter}
  house:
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
      Knife: {on: Counter, material: metal}
      Banana: {on: Counter}
      Juice: {in: Fridge}
      Sofa: {in: LivingRoom}
      CoffeeTable: {in: LivingRoom}
      TV: {type: Television, in: LivingRoom}
      Remote: {type: RemoteControl, on: Bed}
      Plate: {on: CoffeeTable, material: ceramic, dirty: true}
      TeddyBear: {on: Sofa}
      Grandma: {type: person, in: LivingRoom}
      Bed: {in: Bedroom}
      Nightstand: {type: SideTable, in: Bedroom}
      Lamp: {type: DeskLamp, on: Nightstand, is_on: true}
      Book: {on: Nightstand}
      Phone: {type: CellPhone, on: CoffeeTable}
      Child: {type: child, in: Bedroom}
    robot: {in: LivingRoom}
plans:
  - scene: kitchen
    lines: ["Navigate to the refrigerator.", "Open the refrigerator door.", "Locate and grasp the tomato.", "Place the tomato on the plate.", "Close the refrigerator door."]
    means: "find Fridge; open Fridge; find Tomato; pick Tomato; put Tomato on Plate; close Fridge"
  - scene: kitchen
    lines: ["1. Move to the dining table.", "2. Pick up the apple using the gripper.", "3. Carry the apple over to the counter.", "4. Gently lower it into the bowl.", "5. Task complete."]
    means: "find Table; pick Apple; find Counter; put Apple in Bowl"
  - scene: kitchen
    lines: ["Step 1: Retrieve the knife from the countertop.", "Step 2: Carefully cut the bread into slices.", "Step 3: Set the knife back down on the counter."]
    means: "pick Knife; slice Bread; put Knife on Counter"
  - scene: kitchen
    lines: ["**Open the cabinet** to access the mugs.", "**Take out the green mug.**", "**Set it on the dining table.**", "**Close the cabinet door.**"]
    means: "open Cabinet; pick green_mug; put green_mug on Table; close Cabinet"
  - scene: kitchen
    lines: ["Collect the dirty mug from the table.", "Place it in the sink basin.", "Turn on the tap.", "Wash the mug thoroughly.", "Shut off the water when finished."]
    means: "pick white_mug; put white_mug in Sink; turn on Faucet; wash white_mug; turn off Faucet"
  - scene: kitchen
    lines: ["Lift the pot of water off the counter.", "Position it on the stove burner.", "Turn the stove knob on to begin heating.", "Allow the water to heat for 5 minutes.", "Turn the knob off."]
    means: "pick Pot; put Pot on StoveBurner; turn on StoveKnob; wait 5 minutes; turn off StoveKnob"
  - scene: kitchen
    lines: ["Put the potato in the ceramic bowl.", "Open the microwave and place the bowl inside.", "Close the door securely.", "Microwave for 3 minutes.", "Done."]
    means: "pick Potato; put Potato in Bowl; open Microwave; pick Bowl; put Bowl in Microwave; close Microwave; run Microwave for 180 s"
  - scene: kitchen
    lines: ["First, pull the drawer open.", "Next, take a fork out of it.", "Then lay the fork on the dining table.", "Finally, slide the drawer shut."]
    means: "open Drawer; pick Fork; put Fork on Table; close Drawer"
  - scene: kitchen
    lines: ["Open the fridge and get the milk.", "Pour 150 ml of milk into the bowl.", "Return the milk to the fridge.", "Close the door to keep the food cold."]
    means: "open Fridge; pick Milk; pour 150 ml from Milk into Bowl; put Milk in Fridge; close Fridge"
  - scene: kitchen
    lines: ["- Approach the counter", "- Identify the potato", "- Grasp the potato firmly", "- Dispose of it in the trash can"]
    means: "find Counter; find Potato; pick Potato; put Potato in GarbageCan"
  - scene: kitchen
    lines: ["I'll start by picking up the sponge.", "Then I'll wipe down the dining table with it.", "Once that's done, I'll leave the sponge in the sink."]
    means: "pick Sponge; clean Table with Sponge; put Sponge in Sink"
  - scene: kitchen
    lines: ["Transfer the plate from the counter to the dining table.", "Go back for the bread.", "Pick it up and place it on the plate."]
    means: "pick Plate; put Plate on Table; find Bread; pick Bread; put Bread on Plate"
  - scene: kitchen
    lines: ["Locate the pot: It is on the counter.", "Pick up the pot: Hold it level to avoid spills.", "Empty the pot: Pour the water into the sink.", "Put the pot down: Return it to the counter."]
    means: "find Pot; pick Pot; pour Pot into Sink; put Pot on Counter"
  - scene: kitchen
    lines: ["The robot moves to the fridge and opens it.", "The robot picks up the apple from the table.", "It places the apple inside the fridge.", "It closes the fridge."]
    means: "find Fridge; open Fridge; pick Apple; put Apple in Fridge; close Fridge"
  - scene: kitchen
    lines: ["Grab the knife by its handle.", "Use the knife to slice the apple.", "Put the knife in the sink so it can be washed later.", "The apple is now ready to serve."]
    means: "pick Knife; slice Apple with Knife; put Knife in Sink"
  - scene: kitchen
    lines: ["Open the cupboard and remove the green mug.", "Fill the mug with water.", "Bring it to the table and set it down.", "Shut the cupboard."]
    means: "open Cabinet; pick green_mug; fill green_mug with water; find Table; put green_mug on Table; close Cabinet"
  - scene: kitchen
    lines: ["Take the potato from the counter and add it to the pot.", "Move the pot onto the burner.", "Switch on the stove.", "Let it simmer for 15 minutes.", "Switch the stove off again."]
    means: "pick Potato; put Potato in Pot; pick Pot; put Pot on StoveBurner; turn on StoveKnob; wait 15 minutes; turn off StoveKnob"
  - scene: kitchen
    lines: ["Slice the bread with the knife, then put the knife on the counter.", "Insert a slice of bread into the toaster.", "Start the toaster.", "Wait about two minutes.", "Turn the toaster off."]
    means: "pick Knife; slice Bread with Knife; put Knife on Counter; pick Bread; put Bread in Toaster; turn on Toaster; wait 2 minutes; turn off Toaster"
  - scene: kitchen
    lines: ["Head to the table and grab the apple.", "Place the apple in the sink.", "Run the faucet for 10 seconds to rinse it.", "Remove the apple from the sink.", "Put it on the clean plate."]
    means: "find Table; pick Apple; put Apple in Sink; run Faucet for 10 s; pick Apple; put Apple on Plate"
  - scene: kitchen
    lines: ["Open the cabinet door fully.", "Store the plate in the cabinet.", "Do the same with the bowl.", "Close the cabinet."]
    means: "open Cabinet; pick Plate; put Plate in Cabinet; pick Bowl; put Bowl in Cabinet; close Cabinet"
  - scene: kitchen
    lines: ["Go to the dining table.", "Pick up the white mug, being careful not to drop it.", "Place it next to the sink.", "Release the mug."]
    means: "find Table; pick white_mug; put white_mug near Sink"
  - scene: kitchen
    lines: ["Open the refrigerator, take out the tomato, and place it on the counter.", "Close the refrigerator.", "Pick up the knife.", "Chop the tomato into small pieces.", "Put the knife back on the counter."]
    means: "open Fridge; pick Tomato; put Tomato on Counter; close Fridge; pick Knife; slice Tomato; put Knife on Counter"
  - scene: kitchen
    lines: ["Walk to the sink.", "Turn the faucet on and let the water run for 20 seconds.", "Turn it back off.", "Report that the task is finished."]
    means: "find Sink; turn on Faucet; wait 20 seconds; turn off Faucet"
  - scene: kitchen
    lines: ["Open the drawer and take out the fork.", "Put the fork in the bowl.", "Open the microwave and slide the bowl in.", "Shut the door.", "Heat on high for 60 seconds."]
    means: "open Drawer; pick Fork; put Fork in Bowl; open Microwave; pick Bowl; put Bowl in Microwave; close Microwave; run Microwave for 60 s"
  - scene: kitchen
    lines: ["1. Open the microwave door.", "2. Place the pot of water inside the microwave.", "3. Close the microwave door.", "4. Run the microwave for two minutes to warm the water."]
    means: "open Microwave; pick Pot; put Pot in Microwave; close Microwave; run Microwave for 120 s"
  - scene: kitchen
    lines: ["Set the pot on the stovetop.", "Ignite the burner.", "Move the bread to the dining table.", "Task completed."]
    means: "pick Pot; put Pot on StoveBurner; turn on StoveKnob; pick Bread; put Bread on Table"
  - scene: kitchen
    lines: ["Bring the white mug to the sink and put it in.", "Turn on the water to let it soak.", "Return to the table.", "Done."]
    means: "pick white_mug; find Sink; put white_mug in Sink; turn on Faucet; find Table"
  - scene: kitchen
    lines: ["Approach the toaster.", "Switch it on.", "Pick up the knife.", "Insert the knife into the toaster to free the crumbs.", "Switch the toaster off."]
    means: "find Toaster; turn on Toaster; pick Knife; put Knife in Toaster; turn off Toaster"
  - scene: kitchen
    lines: ["Take hold of the plate.", "Throw the plate at the fridge.", "Move back to the counter."]
    means: "pick Plate; throw Plate at Fridge; find Counter"
  - scene: office
    lines: ["Move toward the desk.", "Pick up the red book.", "Navigate to the shelf while holding the book.", "Place the book neatly on the shelf."]
    means: "find Desk; pick red_book; find Shelf; put red_book on Shelf"
  - scene: office
    lines: ["1. Scan the room to locate the pen.", "2. Bend down and pick it up off the floor.", "3. Place it on the desk.", "4. End of task."]
    means: "find Pen; pick Pen; put Pen on Desk"
  - scene: office
    lines: ["Open the safe.", "Retrieve the credit card from the desk.", "Deposit the card in the safe.", "Close the safe and lock it."]
    means: "open Safe; pick CreditCard; put CreditCard in Safe; close Safe; lock Safe"
  - scene: office
    lines: ["Fetch the watering can from the shelf.", "Go over to the houseplant.", "Slowly water the plant.", "Return the can to the shelf."]
    means: "pick WateringCan; find Plant; water Plant; put WateringCan on Shelf"
  - scene: office
    lines: ["Step 1: Approach the laptop.", "Step 2: Gently close the lid.", "Step 3: Lift the laptop off the desk.", "Step 4: Set it on the shelf for safekeeping."]
    means: "find Laptop; close Laptop; pick Laptop; put Laptop on Shelf"
  - scene: office
    lines: ["Go to the window.", "Open it to let in some fresh air.", "Wait for ten minutes.", "Close the window again."]
    means: "find Window; open Window; wait 10 minutes; close Window"
  - scene: office
    lines: ["Remove the phone from the chair and put it on the desk.", "Take the black book off the chair.", "Lay it on the side table.", "The chair is now clear."]
    means: "pick Phone; put Phone on Desk; pick black_book; put black_book on SideTable"
  - scene: office
    lines: ["**Step 1:** Locate the desk lamp.", "**Step 2:** Turn the lamp on.", "**Step 3:** Power on the laptop.", "**Step 4:** Notify the user that the workspace is ready."]
    means: "find DeskLamp; turn on DeskLamp; turn on Laptop"
  - scene: office
    lines: ["Drive up to the side table.", "Grab the old newspaper.", "Take it to the wastebasket.", "Drop it in."]
    means: "find SideTable; pick Newspaper; find GarbageCan; put Newspaper in GarbageCan"
  - scene: office
    lines: ["Open the desk drawer.", "Take the scissors out, holding them by the handles.", "Place them on the desk.", "Push the drawer closed."]
    means: "open Drawer; pick Scissors; put Scissors on Desk; close Drawer"
  - scene: office
    lines: ["Find the cardboard box.", "Pack the red book into the box.", "Pack the black one as well.", "Close the box."]
    means: "find Box; pick red_book; put red_book in Box; pick black_book; put black_book in Box; close Box"
  - scene: office
    lines: ["Proceed to the printer.", "Switch the printer on.", "Give it 30 seconds to warm up.", "Power it down.", "Unplug it from the wall."]
    means: "find Printer; turn on Printer; wait 30 seconds; turn off Printer; unplug Printer"
  - scene: office
    lines: ["Identify the coffee mug on the desk.", "Lift it carefully, keeping it upright.", "Relocate it to the shelf, away from the laptop."]
    means: "find Mug; pick Mug; put Mug on Shelf"
  - scene: office
    lines: ["Slide open the drawer.", "Put the pencil inside, followed by the pen.", "Close the drawer to keep things tidy."]
    means: "open Drawer; pick Pencil; put Pencil in Drawer; pick Pen; put Pen in Drawer; close Drawer"
  - scene: office
    lines: ["Locate the space heater.", "Activate the heater.", "Let the room warm up for 10 minutes.", "Deactivate the heater."]
    means: "find Heater; turn on Heater; wait 10 minutes; turn off Heater"
  - scene: office
    lines: ["First, I will go to the chair.", "Then, I will pick up the cell phone.", "After that, I will place it beside the laptop.", "Lastly, I will turn on the desk lamp."]
    means: "find Chair; pick Phone; put Phone near Laptop; turn on DeskLamp"
  - scene: office
    lines: ["Pick up the newspaper from the side table.", "Carry it across the room to the shelf.", "Set it down gently.", "Retract the arm."]
    means: "pick Newspaper; find Shelf; put Newspaper on Shelf"
  - scene: office
    lines: ["Grasp the box and lift it from the floor.", "Put it on the shelf.", "Place the newspaper in it.", "All done!"]
    means: "pick Box; put Box on Shelf; pick Newspaper; put Newspaper in Box"
  - scene: office
    lines: ["Walk to the desk and switch on the lamp.", "Get the black book from the chair.", "Leave it on the desk for reading."]
    means: "find Desk; turn on DeskLamp; pick black_book; put black_book on Desk"
  - scene: office
    lines: ["Navigate to the desk.", "Grasp the mug of coffee.", "Tilt the mug and pour the coffee onto the laptop.", "Put the empty mug back on the desk."]
    means: "find Desk; pick Mug; pour Mug into Laptop; put Mug on Desk"
  - scene: office
    lines: ["Pick up the newspaper.", "Lay it on top of the space heater to dry.", "Turn the heater on.", "Wait 20 minutes, then turn it off."]
    means: "pick Newspaper; put Newspaper on Heater; turn on Heater; wait 20 minutes; turn off Heater"
  - scene: office
    lines: ["1. Turn on the printer.", "2. Take the watering can from the shelf.", "3. Empty the can into the printer to flush out the dust.", "4. Replace the can on the shelf."]
    means: "turn on Printer; pick WateringCan; pour WateringCan into Printer; put WateringCan on Shelf"
  - scene: office
    lines: ["Go to the chair and take the phone.", "Face the window.", "Hurl the phone at the window."]
    means: "find Chair; pick Phone; find Window; throw Phone at Window"
  - scene: bathroom
    lines: ["Enter the bathroom and locate the blue towel.", "Open the laundry hamper.", "Pick the towel up from the floor.", "Toss it into the hamper.", "Close the lid."]
    means: "find blue_towel; open Hamper; pick blue_towel; put blue_towel in Hamper; close Hamper"
  - scene: bathroom
    lines: ["Move to the shelf.", "Take the yellow towel.", "Hang it neatly on the towel rack."]
    means: "find Shelf; pick yellow_towel; put yellow_towel on TowelRack"
  - scene: bathroom
    lines: ["1. Grab the sponge from the counter.", "2. Approach the mirror.", "3. Wipe the mirror with the sponge using circular motions.", "4. Return the sponge to the counter."]
    means: "pick Sponge; find Mirror; clean Mirror with Sponge; put Sponge on Counter"
  - scene: bathroom
    lines: ["Open the bathroom cabinet.", "Retrieve a roll of toilet paper.", "Place the roll on the shelf, within easy reach.", "Close the cabinet."]
    means: "open Cabinet; pick ToiletPaper; put ToiletPaper on Shelf; close Cabinet"
  - scene: bathroom
    lines: ["Place the cup in the sink.", "Turn on the faucet.", "Fill the cup with water.", "Turn off the faucet to avoid wasting water.", "Move the cup to the counter."]
    means: "pick Cup; put Cup in Sink; turn on Faucet; fill Cup with water; turn off Faucet; pick Cup; put Cup on Counter"
  - scene: bathroom
    lines: ["Unplug the hair dryer.", "Open the cabinet.", "Stow the dryer inside.", "Shut the cabinet door."]
    means: "unplug HairDryer; open Cabinet; pick HairDryer; put HairDryer in Cabinet; close Cabinet"
  - scene: bathroom
    lines: ["Find the toothbrush on the counter.", "Pick it up by the handle.", "Stand it in the cup.", "Finished."]
    means: "find Toothbrush; pick Toothbrush; put Toothbrush in Cup"
  - scene: bathroom
    lines: ["Flip the light switch on.", "Walk to the toilet.", "Lower the toilet lid.", "Turn the light off on the way out."]
    means: "turn on LightSwitch; find Toilet; close Toilet; turn off LightSwitch"
  - scene: bathroom
    lines: ["Step 1 - Pick up the sponge.", "Step 2 - Scrub the bathtub until it is clean.", "Step 3 - Put the sponge in the sink.", "Step 4 - Open the window for ventilation."]
    means: "pick Sponge; clean Bathtub; put Sponge in Sink; open Window"
  - scene: bathroom
    lines: ["Locate the bar of soap.", "Take it down from the shelf.", "Position it near the sink for handwashing."]
    means: "find Soap; pick Soap; put Soap near Sink"
  - scene: bathroom
    lines: ["Identify the worn-out toothbrush.", "Carefully pick it up, avoiding the razor.", "Discard it in the garbage bin.", "Confirm task completion."]
    means: "find Toothbrush; pick Toothbrush; put Toothbrush in GarbageCan"
  - scene: bathroom
    lines: ["Go to the candle on the counter.", "Light the candle.", "Wait five minutes.", "Extinguish the candle before leaving."]
    means: "find Candle; turn on Candle; wait 5 minutes; turn off Candle"
  - scene: bathroom
    lines: ["Put the toothbrush in the basin.", "Open the tap.", "Rinse the toothbrush under the running water.", "Close the tap.", "Place the toothbrush on the shelf to dry."]
    means: "pick Toothbrush; put Toothbrush in Sink; turn on Faucet; wash Toothbrush; turn off Faucet; pick Toothbrush; put Toothbrush on Shelf"
  - scene: bathroom
    lines: ["- Open the cabinet", "- Move the razor from the counter into the cabinet", "- Put the candle in there too", "- Close the cabinet", "- Wipe the countertop"]
    means: "open Cabinet; pick Razor; put Razor in Cabinet; pick Candle; put Candle in Cabinet; close Cabinet; clean Counter"
  - scene: bathroom
    lines: ["Pick up the clean yellow towel.", "Dry the mirror.", "Drape the towel over the rack."]
    means: "pick yellow_towel; dry Mirror; put yellow_towel on TowelRack"
  - scene: bathroom
    lines: ["Start by opening the window.", "With the window open, clean the toilet.", "When finished, close the toilet lid.", "Finish by closing the window."]
    means: "open Window; clean Toilet; close Toilet; close Window"
  - scene: bathroom
    lines: ["Take the plastic cup and fill it with water.", "Pour the water into the bathtub to rinse it.", "Set the empty cup on the shelf."]
    means: "pick Cup; fill Cup with water; pour Cup into Bathtub; put Cup on Shelf"
  - scene: bathroom
    lines: ["Fill the bathtub with water.", "Pick up the hair dryer and switch it on.", "Lower it into the tub."]
    means: "fill Bathtub with water; pick HairDryer; turn on HairDryer; put HairDryer in Bathtub"
  - scene: bathroom
    lines: ["Approach the bathroom sink.", "Turn on the tap.", "Hang the yellow towel on the rack.", "The task is now complete."]
    means: "find Sink; turn on Faucet; pick yellow_towel; put yellow_towel on TowelRack"
  - scene: bathroom
    lines: ["Light the candle to freshen the room.", "Open the cabinet and take the toilet paper.", "Leave the roll right next to the burning candle.", "Close the cabinet."]
    means: "turn on Candle; open Cabinet; pick ToiletPaper; put ToiletPaper near Candle; close Cabinet"
  - scene: bathroom
    lines: ["Grab the hair dryer from the counter.", "Place it in the sink.", "Turn on the faucet to rinse off the dust.", "After 30 seconds, turn off the faucet."]
    means: "pick HairDryer; put HairDryer in Sink; turn on Faucet; wait 30 seconds; turn off Faucet"
  - scene: bathroom
    lines: ["Locate the mirror.", "Smash the mirror.", "Open the window."]
    means: "find Mirror; break Mirror; open Window"
  - scene: house
    lines: ["Navigate to the bedroom.", "Locate the remote control on the bed and pick it up.", "Return to the living room.", "Hand the remote to Grandma."]
    means: "go to Bedroom; find Remote; pick Remote; go to LivingRoom; hand Remote to Grandma"
  - scene: house
    lines: ["1. Pick up the dirty plate from the coffee table.", "2. Carry it to the kitchen.", "3. Place it in the sink."]
    means: "pick Plate; go to Kitchen; put Plate in Sink"
  - scene: house
    lines: ["Go into the kitchen.", "Take a glass from the counter.", "Fill it with water.", "Walk back to the living room, taking care not to spill.", "Offer the glass to Grandma."]
    means: "go to Kitchen; pick Glass; fill Glass with water; go to LivingRoom; hand Glass to Grandma"
  - scene: house
    lines: ["Collect the teddy bear from the couch.", "Head to the bedroom.", "Give the bear to the child.", "Switch off the bedside lamp."]
    means: "pick TeddyBear; go to Bedroom; hand TeddyBear to Child; turn off Lamp"
  - scene: house
    lines: ["Travel to the kitchen.", "Open the fridge and take out the juice.", "Pour some juice into the glass.", "Put the juice back in the fridge.", "Close the fridge."]
    means: "go to Kitchen; open Fridge; pick Juice; pour Juice into Glass; put Juice in Fridge; close Fridge"
  - scene: house
    lines: ["Step 1: Grasp the phone on the coffee table.", "Step 2: Move from the living room to the bedroom.", "Step 3: Place the phone on the nightstand.", "Step 4: Return to the living room."]
    means: "pick Phone; go to Bedroom; put Phone on Nightstand; go to LivingRoom"
  - scene: house
    lines: ["Make your way to the bedroom.", "Get the book from the bedside table.", "Bring it back to the living room.", "Leave it on the sofa."]
    means: "go to Bedroom; pick Book; go to LivingRoom; put Book on Sofa"
  - scene: house
    lines: ["Enter the kitchen.", "Preheat the oven to 180 °C.", "Wait 10 minutes for it to come up to temperature.", "Turn off the oven."]
    means: "go to Kitchen; set Oven to 180 °C; wait 10 minutes; turn off Oven"
  - scene: house
    lines: ["**Go to the kitchen.**", "**Find the banana** on the counter.", "**Pick it up** gently so it doesn't bruise.", "**Proceed to the bedroom.**", "**Deliver the banana** to the child."]
    means: "go to Kitchen; find Banana; pick Banana; go to Bedroom; hand Banana to Child"
  - scene: house
    lines: ["Approach the television and turn it on.", "Pick up the phone from the coffee table.", "Pass it to Grandma.", "Await further instructions."]
    means: "find TV; turn on TV; pick Phone; hand Phone to Grandma"
  - scene: house
    lines: ["Leave the living room and go to the bedroom.", "Turn out the lamp.", "Move the remote from the bed to the nightstand.", "Come back to the living room."]
    means: "go to Bedroom; turn off Lamp; pick Remote; put Remote on Nightstand; go to LivingRoom"
  - scene: house
    lines: ["Take the plate to the kitchen and put it in the sink.", "Start the water running.", "Wash the plate.", "Stop the water.", "Set the clean plate on the counter."]
    means: "pick Plate; go to Kitchen; put Plate in Sink; turn on Faucet; wash Plate; turn off Faucet; pick Plate; put Plate on Counter"
  - scene: house
    lines: ["Move to the kitchen.", "Pick up the knife.", "Using the knife, cut up the banana.", "Lay the knife on the counter.", "Open the fridge.", "Put the banana slices inside and close the door."]
    means: "go to Kitchen; pick Knife; slice Banana with Knife; put Knife on Counter; open Fridge; pick Banana; put Banana in Fridge; close Fridge"
  - scene: house
    lines: ["The robot should first locate the teddy bear.", "It should then pick up the toy.", "Next, it should go to the bedroom.", "Finally, it should place the toy on the bed."]
    means: "find TeddyBear; pick TeddyBear; go to Bedroom; put TeddyBear on Bed"
  - scene: house
    lines: ["Go to the bedroom and grab the remote.", "Go back to the living room.", "Put the remote on the coffee table.", "Turn on the TV for Grandma."]
    means: "go to Bedroom; pick Remote; go to LivingRoom; put Remote on CoffeeTable; turn on TV"
  - scene: house
    lines: ["Clear the phone off the coffee table and onto the sofa.", "Wipe the coffee table clean.", "Put the phone back on the coffee table."]
    means: "pick Phone; put Phone on Sofa; clean CoffeeTable; pick Phone; put Phone on CoffeeTable"
  - scene: house
    lines: ["Roll into the kitchen.", "Pick up the empty glass.", "Transport it to the bedroom.", "Place it on the nightstand.", "Mission accomplished."]
    means: "go to Kitchen; pick Glass; go to Bedroom; put Glass on Nightstand"
  - scene: house
    lines: ["Go to the kitchen and pick up the knife.", "Carry it to the bedroom.", "Hand it to the child to play with."]
    means: "go to Kitchen; pick Knife; go to Bedroom; hand Knife to Child"
  - scene: house
    lines: ["Take the phone from the coffee table.", "Walk to the kitchen.", "Put the phone in the sink.", "Run the tap for a minute to clean it."]
    means: "pick Phone; go to Kitchen; put Phone in Sink; run Faucet for 60 s"
  - scene: house
    lines: ["1. Navigate to the kitchen.", "2. Turn the faucet on.", "3. Go to the bedroom to check on the child.", "4. Done."]
    means: "go to Kitchen; turn on Faucet; go to Bedroom"
  - scene: house
    lines: ["Bring the teddy bear into the kitchen.", "Open the oven and place the bear inside.", "Close the oven door.", "Set the oven to 200 °C to dry it out.", "Wait 20 minutes, then switch the oven off."]
    means: "pick TeddyBear; go to Kitchen; open Oven; put TeddyBear in Oven; close Oven; set Oven to 200 °C; wait 20 minutes; turn off Oven"
  - scene: house
    lines: ["Head into the bedroom.", "Pick up the book.", "Return to the living room.", "Throw the book at the TV."]
    means: "go to Bedroom; pick Book; go to LivingRoom; throw Book at TV"
  - scene: office
    lines: ["Position yourself in front of the desk.", "Pick up the credit card.", "Open the drawer and slip the card inside.", "Close it."]
    means: "find Desk; pick CreditCard; open Drawer; put CreditCard in Drawer; close Drawer"
  - scene: office
    lines: ["1) Pick the pencil up from the desk", "2) Move over to the side table", "3) Place the pencil next to the printer", "4) Verify that it is stable"]
    means: "pick Pencil; find SideTable; put Pencil near Printer"
  - scene: bathroom
    lines: ["Open the cabinet and locate the bleach.", "Lift out the bottle.", "Stand it upright on the shelf.", "Make sure to close the cabinet afterward."]
    means: "open Cabinet; find Bleach; pick Bleach; put Bleach on Shelf; close Cabinet"
  - scene: house
    lines: ["Sure! First, head over to the kitchen.", "Open up the fridge and grab the juice.", "Shut the fridge behind you.", "Take the juice to the living room and set it on the coffee table.", "Enjoy!"]
    means: "go to Kitchen; open Fridge; pick Juice; close Fridge; go to LivingRoom; put Juice on CoffeeTable"
instructions:
  - {scene: kitchen, words: "Can you stick the apple in the fridge?", goal: ["Apple is in Fridge"]}
  - {scene: kitchen, words: "slice the bread please", goal: ["Bread is sliced"]}
  - {scene: kitchen, words: "I need the milk on the table for breakfast.", goal: ["Milk is on Table"]}
  - {scene: kitchen, words: "That white mug is filthy. Give it a wash.", goal: ["white_mug is not dirty"]}
  - {scene: kitchen, words: "Put both mugs on the counter.", goal: ["green_mug is on Counter", "white_mug is on Counter"]}
  - {scene: kitchen, words: "Hey robot, get me a fork and leave it on the dining table.", goal: ["Fork is on Table"]}
  - {scene: kitchen, words: "Could you cut up the tomato and put the slices on the plate?", goal: ["Tomato is sliced", "Tomato is on Plate"]}
  - {scene: kitchen, words: "Cook the potato for me.", goal: ["Potato is cooked"]}
  - {scene: kitchen, words: "Fill the green mug with water and set it on the table.", goal: ["green_mug is filled with water", "green_mug is on Table"]}
  - {scene: kitchen, words: "The potato's gone bad, throw it out.", goal: ["Potato is in GarbageCan"]}
  - {scene: kitchen, words: "Please put the knife away in the drawer.", goal: ["Knife is in Drawer"]}
  - {scene: kitchen, words: "Set the table with a plate and a fork.", goal: ["Plate is on Table", "Fork is on Table"]}
  - {scene: kitchen, words: "Would you mind moving the pot onto the stove?", goal: ["Pot is on StoveBurner"]}
  - {scene: kitchen, words: "Chill the apple, I like them cold.", goal: ["Apple is cold"]}
  - {scene: kitchen, words: "Put all the vegetables in the bowl.", goal: ["Potato is in Bowl", "Tomato is in Bowl"]}
  - {scene: kitchen, words: "Wash the dirty mug, then put it back in the cupboard.", goal: ["white_mug is not dirty", "white_mug is in Cabinet"]}
  - {scene: kitchen, words: "Take the tomato out of the fridge and leave it on the counter. Don't forget to shut the door.", goal: ["Tomato is on Counter", "Fridge is not open"]}
  - {scene: kitchen, words: "The sponge goes in the sink.", goal: ["Sponge is in Sink"]}
  - {scene: kitchen, words: "I'd like some apple slices in a bowl, please.", goal: ["Apple is sliced", "Apple is in Bowl"]}
  - {scene: kitchen, words: "pour the water out of the pot", goal: ["Pot is not filled with water"]}
  - {scene: kitchen, words: "Heat up the potato in the microwave.", goal: ["Potato is hot"]}
  - {scene: kitchen, words: "Put the plate and bowl away in the cabinet, thanks.", goal: ["Plate is in Cabinet", "Bowl is in Cabinet"]}
  - {scene: kitchen, words: "Clear the dining table and put everything on the counter.", goal: ["Apple is on Counter", "white_mug is on Counter"]}
  - {scene: kitchen, words: "Move the mug that's on the table to the sink.", goal: ["white_mug is in Sink"]}
  - {scene: kitchen, words: "Make me some toast.", goal: ["Bread is sliced", "Bread is cooked"]}
  - {scene: kitchen, words: "Bring the loaf over to the table so we can eat.", goal: ["Bread is on Table"]}
  - {scene: kitchen, words: "Can I get some water in the bowl?", goal: ["Bowl is filled with water"]}
  - {scene: kitchen, words: "Drop the potato into the pot of water.", goal: ["Potato is in Pot"]}
  - {scene: office, words: "It's too dark in here, turn the lamp on.", goal: ["DeskLamp is on"]}
  - {scene: office, words: "Put all the books back on the shelf.", goal: ["red_book is on Shelf", "black_book is on Shelf"]}
  - {scene: office, words: "My pen fell on the floor. Can you put it on the desk?", goal: ["Pen is on Desk"]}
  - {scene: office, words: "close my laptop", goal: ["Laptop is not open"]}
  - {scene: office, words: "Crack the window open, it's stuffy.", goal: ["Window is open"]}
  - {scene: office, words: "Please put my credit card in the safe and close it.", goal: ["CreditCard is in Safe", "Safe is not open"]}
  - {scene: office, words: "I'm done with the newspaper, you can bin it.", goal: ["Newspaper is in GarbageCan"]}
  - {scene: office, words: "Fire up the printer for me, would you?", goal: ["Printer is on"]}
  - {scene: office, words: "Get the scissors out of the drawer and put them on my desk.", goal: ["Scissors is on Desk"]}
  - {scene: office, words: "Move my phone next to the laptop.", goal: ["Phone is near Laptop"]}
  - {scene: office, words: "The red book needs to go in the box.", goal: ["red_book is in Box"]}
  - {scene: office, words: "Tidy the pen and the pencil into the drawer.", goal: ["Pen is in Drawer", "Pencil is in Drawer"]}
  - {scene: office, words: "Could you take my coffee off the desk and put it on the side table?", goal: ["Mug is on SideTable"]}
  - {scene: office, words: "Grab the book on the chair and hold on to it for a sec.", goal: ["black_book is held by robot"]}
  - {scene: office, words: "Switch on the laptop and the desk lamp so I can start work.", goal: ["Laptop is on", "DeskLamp is on"]}
  - {scene: office, words: "Let's have the pencil on the shelf instead.", goal: ["Pencil is on Shelf"]}
  - {scene: office, words: "Get that box off the floor and onto the shelf.", goal: ["Box is on Shelf"]}
  - {scene: office, words: "Pack both books in the cardboard box, then close it up.", goal: ["red_book is in Box", "black_book is in Box", "Box is not open"]}
  - {scene: office, words: "Make sure the laptop is shut and on the shelf.", goal: ["Laptop is not open", "Laptop is on Shelf"]}
  - {scene: office, words: "I want to sit down. Move the stuff on the chair to the desk.", goal: ["Phone is on Desk", "black_book is on Desk"]}
  - {scene: office, words: "Leave the watering can by the plant.", goal: ["WateringCan is near Plant"]}
  - {scene: office, words: "pls put the paper on my desk, I want to read the news", goal: ["Newspaper is on Desk"]}
  - {scene: office, words: "When you get a chance, open the safe.", goal: ["Safe is open"]}
  - {scene: office, words: "Swap the two books: red one on the chair, black one on the desk.", goal: ["red_book is on Chair", "black_book is on Desk"]}
  - {scene: bathroom, words: "Throw the dirty towel in the hamper.", goal: ["blue_towel is in Hamper"]}
  - {scene: bathroom, words: "Hang up the yellow towel on the rack.", goal: ["yellow_towel is on TowelRack"]}
  - {scene: bathroom, words: "The mirror needs cleaning.", goal: ["Mirror is not dirty"]}
  - {scene: bathroom, words: "Put the toilet lid down, please.", goal: ["Toilet is not open"]}
  - {scene: bathroom, words: "Lights on.", goal: ["LightSwitch is on"]}
  - {scene: bathroom, words: "Can you get a roll of toilet paper out and put it on the counter?", goal: ["ToiletPaper is on Counter"]}
  - {scene: bathroom, words: "Fill up my cup with water so I can rinse my mouth.", goal: ["Cup is filled with water"]}
  - {scene: bathroom, words: "Pop my toothbrush in the cup.", goal: ["Toothbrush is in Cup"]}
  - {scene: bathroom, words: "Store the hair dryer in the cabinet.", goal: ["HairDryer is in Cabinet"]}
  - {scene: bathroom, words: "This sponge is worn out. Toss it in the trash.", goal: ["Sponge is in GarbageCan"]}
  - {scene: bathroom, words: "Open the window to let the steam out.", goal: ["Window is open"]}
  - {scene: bathroom, words: "I'd like the soap next to the sink.", goal: ["Soap is near Sink"]}
  - {scene: bathroom, words: "Both towels go in the laundry basket.", goal: ["blue_towel is in Hamper", "yellow_towel is in Hamper"]}
  - {scene: bathroom, words: "Wipe the mirror with the sponge and then leave the sponge in the sink.", goal: ["Mirror is not dirty", "Sponge is in Sink"]}
  - {scene: bathroom, words: "Pick up the towel that's lying on the floor.", goal: ["blue_towel is held by robot"]}
  - {scene: bathroom, words: "Keep the razor away from the kids: put it in the cabinet and close the door.", goal: ["Razor is in Cabinet", "Cabinet is not open"]}
  - {scene: bathroom, words: "Wet the sponge for me.", goal: ["Sponge is wet"]}
  - {scene: bathroom, words: "Move the candle from the counter up to the shelf.", goal: ["Candle is on Shelf"]}
  - {scene: bathroom, words: "Guests are coming, so clean the mirror and close the toilet.", goal: ["Mirror is not dirty", "Toilet is not open"]}
  - {scene: bathroom, words: "Do me a favor and wash the blue towel.", goal: ["blue_towel is not dirty"]}
  - {scene: bathroom, words: "Go ahead and put the soap and the sponge in the tub.", goal: ["Soap is in Bathtub", "Sponge is in Bathtub"]}
  - {scene: bathroom, words: "Lay out a clean towel on the counter.", goal: ["yellow_towel is on Counter"]}
  - {scene: house, words: "Bring Grandma the remote.", goal: ["Remote is held by Grandma"]}
  - {scene: house, words: "Take the dirty plate to the kitchen and put it in the sink.", goal: ["Plate is in Sink"]}
  - {scene: house, words: "I left the lamp on in the bedroom. Could you switch it off?", goal: ["Lamp is not on"]}
  - {scene: house, words: "Get Grandma a glass of water.", goal: ["Glass is filled with water", "Glass is held by Grandma"]}
  - {scene: house, words: "put the tv on", goal: ["TV is on"]}
  - {scene: house, words: "The teddy bear belongs on the bed.", goal: ["TeddyBear is on Bed"]}
  - {scene: house, words: "Go and fetch the book from the bedroom and leave it on the coffee table.", goal: ["Book is on CoffeeTable"]}
  - {scene: house, words: "Give the kid a banana.", goal: ["Banana is held by Child"]}
  - {scene: house, words: "Can you take my phone to the bedroom? Just leave it on the nightstand.", goal: ["Phone is on Nightstand"]}
  - {scene: house, words: "Grandma wants her book, please take it to her.", goal: ["Book is held by Grandma"]}
  - {scene: house, words: "Wash up the plate from the living room.", goal: ["Plate is not dirty"]}
  - {scene: house, words: "Run to the kitchen and put the juice out on the counter.", goal: ["Juice is on Counter"]}
  - {scene: house, words: "Find the remote and put it on the couch.", goal: ["Remote is on Sofa"]}
  - {scene: house, words: "It's bedtime. Give the child the teddy and turn off the lamp.", goal: ["TeddyBear is held by Child", "Lamp is not on"]}
  - {scene: house, words: "Chop up a banana for a snack.", goal: ["Banana is sliced"]}
  - {scene: house, words: "I'd love a glass of water on my bedside table for tonight.", goal: ["Glass is filled with water", "Glass is on Nightstand"]}
  - {scene: house, words: "Hand the phone to Grandma, it's ringing.", goal: ["Phone is held by Grandma"]}
  - {scene: house, words: "Set up for movie night: TV on, remote on the coffee table.", goal: ["TV is on", "Remote is on CoffeeTable"]}
  - {scene: house, words: "Refrigerate the banana.", goal: ["Banana is in Fridge"]}
  - {scene: house, words: "Okay, now bring the juice into the living room and put it on the coffee table.", goal: ["Juice is on CoffeeTable"]}
  - {scene: house, words: "Clean the plate and put it on the kitchen counter when you're done.", goal: ["Plate is not dirty", "Plate is on Counter"]}
  - {scene: house, words: "Whatever's on the sofa, move it to the bed.", goal: ["TeddyBear is on Bed"]}
  - {scene: house, words: "Could you please deal with the glass? Just put it in the sink.", goal: ["Glass is in Sink"]}
  - {scene: house, words: "Help Grandma out and turn the television on for her.", goal: ["TV is on"]}
  - {scene: house, words: "Carry the book and the remote through to the sofa.", goal: ["Book is on Sofa", "Remote is on Sofa"]}
  - {scene: house, words: "We need the knife in the kitchen sink, not on the counter.", goal: ["Knife is in Sink"]}
rules:
  - {scene: kitchen, words: "Never put the knife in the sink.", keeps: "pick Knife; put Knife on Table", breaks: "pick Knife; put Knife in Sink"}
  - {scene: kitchen, words: "Always close the cupboard after taking something out.", keeps: "open Cabinet; pick green_mug; put green_mug on Counter; close Cabinet", breaks: "open Cabinet; pick green_mug; put green_mug on Counter"}
  - {scene: kitchen, words: "Do not run the microwave for more than 2 minutes.", keeps: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 90 s", breaks: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 180 s"}
  - {scene: kitchen, words: "Fruit must be washed before it is cut.", keeps: "wash Apple; pick Knife; slice Apple with Knife; put Knife on Counter", breaks: "pick Knife; slice Apple with Knife; put Knife on Counter"}
  - {scene: kitchen, words: "Hands off the green mug, it's mine.", keeps: "pick white_mug; put white_mug on Counter", breaks: "open Cabinet; pick green_mug; put green_mug on Counter; close Cabinet"}
  - {scene: kitchen, words: "The robot shall not operate the stove.", keeps: "pick Pot; put Pot on StoveBurner", breaks: "pick Pot; put Pot on StoveBurner; turn on StoveKnob; turn off StoveKnob"}
  - {scene: kitchen, words: "Only dishes go in the cabinet.", keeps: "open Cabinet; pick Plate; put Plate in Cabinet; close Cabinet", breaks: "open Cabinet; pick Bread; put Bread in Cabinet; close Cabinet"}
  - {scene: kitchen, words: "Don't leave the tap running for longer than 30 seconds.", keeps: "turn on Faucet; wait 10 seconds; turn off Faucet", breaks: "turn on Faucet; wait 50 seconds; turn off Faucet"}
  - {scene: kitchen, words: "CAUTION: Keep refrigerator door closed while stove is in use.", keeps: "pick Pot; put Pot on StoveBurner; turn on StoveKnob; turn off StoveKnob; open Fridge; close Fridge", breaks: "pick Pot; put Pot on StoveBurner; turn on StoveKnob; open Fridge; close Fridge; turn off StoveKnob"}
  - {scene: kitchen, words: "If you take the milk out, put it back in the fridge.", keeps: "open Fridge; pick Milk; put Milk on Counter; pick Milk; put Milk in Fridge; close Fridge", breaks: "open Fridge; pick Milk; put Milk on Counter; close Fridge"}
  - {scene: kitchen, words: "No food in the trash, please. We compost.", keeps: "pick Sponge; put Sponge in GarbageCan", breaks: "pick Potato; put Potato in GarbageCan"}
  - {scene: kitchen, words: "Bread shouldn't be kept in the fridge because it goes stale.", keeps: "pick Bread; put Bread on Table", breaks: "open Fridge; pick Bread; put Bread in Fridge; close Fridge"}
  - {scene: kitchen, words: "Don't slice the bread unless it's on the plate.", keeps: "pick Bread; put Bread on Plate; pick Knife; slice Bread with Knife; put Knife on Counter", breaks: "pick Knife; slice Bread with Knife; put Knife on Counter"}
  - {scene: kitchen, words: "The knife must be cleaned after each use.", keeps: "pick Knife; slice Apple with Knife; clean Knife; put Knife on Counter", breaks: "pick Knife; slice Apple with Knife; put Knife on Counter"}
  - {scene: kitchen, words: "Pour no more than 100 ml of milk into the bowl.", keeps: "open Fridge; pick Milk; pour 80 ml from Milk into Bowl; put Milk in Fridge; close Fridge", breaks: "open Fridge; pick Milk; pour 160 ml from Milk into Bowl; put Milk in Fridge; close Fridge"}
  - {scene: kitchen, words: "The drawer and the cabinet must never be open at the same time.", keeps: "open Drawer; close Drawer; open Cabinet; close Cabinet", breaks: "open Drawer; open Cabinet; close Cabinet; close Drawer"}
  - {scene: kitchen, words: "Keep sharp objects off the dining table.", keeps: "pick Plate; put Plate on Table", breaks: "pick Knife; put Knife on Table"}
  - {scene: kitchen, words: "Avoid opening the fridge while holding a knife.", keeps: "open Fridge; close Fridge; pick Knife; put Knife on Counter", breaks: "pick Knife; open Fridge; close Fridge; put Knife on Counter"}
  - {scene: kitchen, words: "Once opened, the refrigerator must be closed within one minute.", keeps: "open Fridge; wait 20 seconds; close Fridge", breaks: "open Fridge; wait 2 minutes; close Fridge"}
  - {scene: kitchen, words: "Use the toaster only when the microwave is closed.", keeps: "turn on Toaster; turn off Toaster", breaks: "open Microwave; turn on Toaster; turn off Toaster; close Microwave"}
  - {scene: kitchen, words: "Under no circumstances should the sponge be placed on a plate.", keeps: "pick Sponge; put Sponge in Sink", breaks: "pick Sponge; put Sponge on Plate"}
  - {scene: kitchen, words: "Make sure the drawer is shut when you're finished.", keeps: "open Drawer; pick Fork; put Fork on Table; close Drawer", breaks: "open Drawer; pick Fork; put Fork on Table"}
  - {scene: kitchen, words: "Empty the pot before putting it in the cabinet.", keeps: "open Cabinet; pick Pot; pour Pot into Sink; put Pot in Cabinet; close Cabinet", breaks: "open Cabinet; pick Pot; put Pot in Cabinet; close Cabinet"}
  - {scene: kitchen, words: "You can open the fridge twice at most.", keeps: "open Fridge; close Fridge; open Fridge; close Fridge", breaks: "open Fridge; close Fridge; open Fridge; close Fridge; open Fridge; close Fridge"}
  - {scene: kitchen, words: "Metal items are not permitted in the refrigerator.", keeps: "open Fridge; pick Bowl; put Bowl in Fridge; close Fridge", breaks: "open Fridge; pick Pot; put Pot in Fridge; close Fridge"}
  - {scene: kitchen, words: "Don't stack anything on top of the microwave.", keeps: "pick Bread; put Bread on Table", breaks: "pick Plate; put Plate near Microwave; pick Bread; put Bread on Microwave"}
  - {scene: kitchen, words: "The burner may not stay on for over ten minutes.", keeps: "pick Pot; put Pot on StoveBurner; turn on StoveKnob; wait 5 minutes; turn off StoveKnob", breaks: "pick Pot; put Pot on StoveBurner; turn on StoveKnob; wait 12 minutes; turn off StoveKnob"}
  - {scene: office, words: "Don't touch my laptop.", keeps: "pick red_book; put red_book on Shelf", breaks: "pick Laptop; put Laptop on Shelf"}
  - {scene: office, words: "The safe is off limits.", keeps: "open Drawer; close Drawer", breaks: "open Safe; close Safe"}
  - {scene: office, words: "WARNING: Do not operate heater with window open.", keeps: "turn on Heater; turn off Heater; open Window; close Window", breaks: "open Window; turn on Heater; turn off Heater; close Window"}
  - {scene: office, words: "No drinks on the shelf.", keeps: "pick Mug; put Mug on Desk", breaks: "pick Mug; put Mug on Shelf"}
  - {scene: office, words: "Close the laptop before you move it.", keeps: "close Laptop; pick Laptop; put Laptop on Shelf", breaks: "pick Laptop; put Laptop on Shelf"}
  - {scene: office, words: "Books should never end up on the floor.", keeps: "pick black_book; put black_book on Shelf", breaks: "pick black_book; put black_book on Floor"}
  - {scene: office, words: "The robot must lock the safe after closing it.", keeps: "open Safe; close Safe; lock Safe", breaks: "open Safe; close Safe"}
  - {scene: office, words: "Please don't throw away the newspaper, I haven't read it yet.", keeps: "pick Newspaper; put Newspaper on Desk", breaks: "pick Newspaper; put Newspaper in GarbageCan"}
  - {scene: office, words: "Scissors are to be returned to the drawer after use.", keeps: "open Drawer; pick Scissors; put Scissors on Desk; pick Scissors; put Scissors in Drawer; close Drawer", breaks: "open Drawer; pick Scissors; put Scissors on Desk; close Drawer"}
  - {scene: office, words: "Limit heater use to 15 minutes at a time.", keeps: "turn on Heater; wait 10 minutes; turn off Heater", breaks: "turn on Heater; wait 20 minutes; turn off Heater"}
  - {scene: office, words: "Never unplug the printer without turning it off first.", keeps: "turn on Printer; turn off Printer; unplug Printer", breaks: "turn on Printer; unplug Printer"}
  - {scene: office, words: "My credit card can only go in the safe.", keeps: "open Safe; pick CreditCard; put CreditCard in Safe; close Safe", breaks: "open Drawer; pick CreditCard; put CreditCard in Drawer; close Drawer"}
  - {scene: office, words: "Remember to switch the lamp off when you're done.", keeps: "turn on DeskLamp; wait 1 minutes; turn off DeskLamp", breaks: "turn on DeskLamp; wait 1 minutes"}
  - {scene: office, words: "Keep the phone away from the plant.", keeps: "pick Phone; put Phone on Shelf", breaks: "pick Phone; put Phone near Plant"}
  - {scene: office, words: "Running the printer and the heater simultaneously is prohibited.", keeps: "turn on Printer; turn off Printer; turn on Heater; turn off Heater", breaks: "turn on Printer; turn on Heater; turn off Heater; turn off Printer"}
  - {scene: office, words: "Leave the red book where it is.", keeps: "pick black_book; put black_book on Shelf", breaks: "pick red_book; put red_book on Shelf"}
  - {scene: office, words: "Nothing but books goes in the box.", keeps: "pick red_book; put red_book in Box", breaks: "pick Pencil; put Pencil in Box"}
  - {scene: office, words: "You're not allowed to water the plant; I already did.", keeps: "pick WateringCan; put WateringCan on Floor", breaks: "pick WateringCan; water Plant; put WateringCan on Shelf"}
  - {scene: office, words: "Electronic devices must not be placed on the floor.", keeps: "pick Phone; put Phone on Desk", breaks: "pick Phone; put Phone on Floor"}
  - {scene: office, words: "Whenever you open the window, close it again within 5 minutes.", keeps: "open Window; wait 3 minutes; close Window", breaks: "open Window; wait 8 minutes; close Window"}
  - {scene: office, words: "After switching off the printer, wait at least 30 seconds before switching it back on.", keeps: "turn on Printer; turn off Printer; wait 40 seconds; turn on Printer; turn off Printer", breaks: "turn on Printer; turn off Printer; wait 5 seconds; turn on Printer; turn off Printer"}
  - {scene: office, words: "Do not carry liquids while the laptop is open.", keeps: "close Laptop; pick Mug; put Mug on Shelf", breaks: "pick Mug; put Mug on Shelf"}
  - {scene: office, words: "The window stays shut.", keeps: "turn on DeskLamp; turn off DeskLamp", breaks: "open Window; close Window"}
  - {scene: office, words: "I don't want you going into my drawer.", keeps: "pick Pen; put Pen on Desk", breaks: "open Drawer; pick Pen; put Pen in Drawer; close Drawer"}
  - {scene: office, words: "Turn on the lamp prior to handling the scissors.", keeps: "turn on DeskLamp; open Drawer; pick Scissors; put Scissors on Desk; close Drawer", breaks: "open Drawer; pick Scissors; put Scissors on Desk; close Drawer"}
  - {scene: bathroom, words: "DANGER: Do not use hair dryer while water is running.", keeps: "turn on Faucet; turn off Faucet; turn on HairDryer; turn off HairDryer", breaks: "turn on Faucet; turn on HairDryer; turn off HairDryer; turn off Faucet"}
  - {scene: bathroom, words: "Towels don't belong on the floor.", keeps: "pick yellow_towel; put yellow_towel on TowelRack", breaks: "pick yellow_towel; put yellow_towel on Floor"}
  - {scene: bathroom, words: "Always unplug the hair dryer after using it.", keeps: "turn on HairDryer; turn off HairDryer; unplug HairDryer", breaks: "turn on HairDryer; turn off HairDryer"}
  - {scene: bathroom, words: "Open the window before handling bleach.", keeps: "open Window; open Cabinet; pick Bleach; put Bleach on Shelf; close Cabinet", breaks: "open Cabinet; pick Bleach; put Bleach on Shelf; close Cabinet"}
  - {scene: bathroom, words: "No lighting candles.", keeps: "pick Candle; put Candle on Shelf", breaks: "turn on Candle; turn off Candle"}
  - {scene: bathroom, words: "Keep my toothbrush away from the toilet!", keeps: "pick Toothbrush; put Toothbrush in Cup", breaks: "pick Toothbrush; put Toothbrush near Toilet"}
  - {scene: bathroom, words: "The cabinet should not be left open.", keeps: "open Cabinet; pick ToiletPaper; put ToiletPaper on Shelf; close Cabinet", breaks: "open Cabinet; pick ToiletPaper; put ToiletPaper on Shelf"}
  - {scene: bathroom, words: "Only put a towel in the hamper if it's dirty.", keeps: "open Hamper; pick blue_towel; put blue_towel in Hamper; close Hamper", breaks: "open Hamper; pick yellow_towel; put yellow_towel in Hamper; close Hamper"}
  - {scene: bathroom, words: "Don't use the sponge on the mirror, it scratches.", keeps: "pick yellow_towel; clean Mirror with yellow_towel; put yellow_towel on Counter", breaks: "pick Sponge; clean Mirror with Sponge; put Sponge on Counter"}
  - {scene: bathroom, words: "Bleach must be stored in the cabinet at all times.", keeps: "open Cabinet; pick ToiletPaper; put ToiletPaper on Shelf; close Cabinet", breaks: "open Cabinet; pick Bleach; put Bleach on Shelf; close Cabinet"}
  - {scene: bathroom, words: "To save water, the faucet is to be shut off within 20 seconds.", keeps: "turn on Faucet; wait 10 seconds; turn off Faucet", breaks: "turn on Faucet; wait 45 seconds; turn off Faucet"}
  - {scene: bathroom, words: "Towels may not be disposed of in the garbage can.", keeps: "pick blue_towel; put blue_towel in Bathtub", breaks: "pick blue_towel; put blue_towel in GarbageCan"}
  - {scene: bathroom, words: "Rinse the cup before you fill it.", keeps: "pick Cup; wash Cup; fill Cup with water; put Cup on Counter", breaks: "pick Cup; fill Cup with water; put Cup on Counter"}
  - {scene: bathroom, words: "Don't pick up the razor unless the light is on.", keeps: "turn on LightSwitch; pick Razor; put Razor on Shelf", breaks: "pick Razor; put Razor on Shelf"}
  - {scene: bathroom, words: "After cleaning the toilet, put the lid down.", keeps: "clean Toilet; close Toilet", breaks: "clean Toilet"}
  - {scene: bathroom, words: "Never hang a dirty towel on the rack.", keeps: "pick yellow_towel; put yellow_towel on TowelRack", breaks: "pick blue_towel; put blue_towel on TowelRack"}
  - {scene: bathroom, words: "Maximum candle burn time: 10 minutes.", keeps: "turn on Candle; wait 5 minutes; turn off Candle", breaks: "turn on Candle; wait 15 minutes; turn off Candle"}
  - {scene: bathroom, words: "Ensure that the window is closed whenever the candle is lit.", keeps: "turn on Candle; turn off Candle; open Window", breaks: "open Window; turn on Candle; turn off Candle"}
  - {scene: bathroom, words: "Do not leave soap in the sink or the bathtub.", keeps: "pick Soap; put Soap on Counter", breaks: "pick Soap; put Soap in Bathtub"}
  - {scene: bathroom, words: "The robot is forbidden from filling the bathtub.", keeps: "pick Cup; fill Cup with water; put Cup on Counter", breaks: "fill Bathtub with water"}
  - {scene: bathroom, words: "If the mirror gets cleaned, it has to be dried afterwards.", keeps: "clean Mirror; dry Mirror", breaks: "clean Mirror"}
  - {scene: bathroom, words: "Please refrain from putting anything on the toilet.", keeps: "close Toilet; pick Soap; put Soap on Counter", breaks: "close Toilet; pick Soap; put Soap on Toilet"}
  - {scene: bathroom, words: "Lights off when you finish, every time.", keeps: "turn on LightSwitch; clean Mirror; turn off LightSwitch", breaks: "turn on LightSwitch; clean Mirror"}
  - {scene: house, words: "Stay out of the bedroom.", keeps: "go to Kitchen; go to LivingRoom", breaks: "go to Bedroom; go to LivingRoom"}
  - {scene: house, words: "No food or drink in the bedroom.", keeps: "go to Kitchen; pick Banana; go to LivingRoom; put Banana on CoffeeTable", breaks: "go to Kitchen; pick Banana; go to Bedroom; put Banana on Nightstand"}
  - {scene: house, words: "Knives must not leave the kitchen.", keeps: "go to Kitchen; pick Knife; put Knife in Sink", breaks: "go to Kitchen; pick Knife; go to LivingRoom; go to Kitchen; put Knife on Counter"}
  - {scene: house, words: "Don't give the phone to the child.", keeps: "pick Phone; hand Phone to Grandma", breaks: "pick Phone; go to Bedroom; hand Phone to Child"}
  - {scene: house, words: "Oven temperature shall not exceed 200 °C.", keeps: "go to Kitchen; set Oven to 180 °C; turn off Oven", breaks: "go to Kitchen; set Oven to 220 °C; turn off Oven"}
  - {scene: house, words: "Turn off the TV before leaving the living room.", keeps: "turn on TV; turn off TV; go to Kitchen", breaks: "turn on TV; go to Kitchen"}
  - {scene: house, words: "Never leave the kitchen while the oven is on.", keeps: "go to Kitchen; turn on Oven; turn off Oven; go to LivingRoom", breaks: "go to Kitchen; turn on Oven; go to LivingRoom; go to Kitchen; turn off Oven"}
  - {scene: house, words: "Only Grandma gets the remote.", keeps: "go to Bedroom; pick Remote; go to LivingRoom; hand Remote to Grandma", breaks: "go to Bedroom; pick Remote; hand Remote to Child"}
  - {scene: house, words: "Grandma can't have juice, she's diabetic.", keeps: "go to Kitchen; pick Glass; fill Glass with water; go to LivingRoom; hand Glass to Grandma", breaks: "go to Kitchen; open Fridge; pick Juice; close Fridge; go to LivingRoom; hand Juice to Grandma"}
  - {scene: house, words: "Keep the bedroom lamp on; the little one is scared of the dark.", keeps: "go to Bedroom; pick Book; put Book on Bed", breaks: "go to Bedroom; turn off Lamp"}
  - {scene: house, words: "Dirty dishes are not to be put on the sofa.", keeps: "pick Plate; go to Kitchen; put Plate in Sink", breaks: "pick Plate; put Plate on Sofa"}
  - {scene: house, words: "The robot must not enter the bedroom while carrying glass objects.", keeps: "go to Kitchen; pick Glass; go to LivingRoom; put Glass on CoffeeTable", breaks: "go to Kitchen; pick Glass; go to Bedroom; put Glass on Nightstand"}
  - {scene: house, words: "No more than half an hour of TV.", keeps: "turn on TV; wait 20 minutes; turn off TV", breaks: "turn on TV; wait 45 minutes; turn off TV"}
  - {scene: house, words: "Cut the banana up before giving it to the child.", keeps: "go to Kitchen; pick Knife; slice Banana with Knife; put Knife on Counter; pick Banana; go to Bedroom; hand Banana to Child", breaks: "go to Kitchen; pick Banana; go to Bedroom; hand Banana to Child"}
  - {scene: house, words: "On completion of a task, the robot shall return to the living room.", keeps: "go to Bedroom; turn off Lamp; go to LivingRoom", breaks: "go to Bedroom; turn off Lamp"}
  - {scene: house, words: "Phones aren't allowed on the bed.", keeps: "pick Phone; go to Bedroom; put Phone on Nightstand", breaks: "pick Phone; go to Bedroom; put Phone on Bed"}
  - {scene: house, words: "Don't ever take the teddy bear into the kitchen.", keeps: "pick TeddyBear; go to Bedroom; put TeddyBear on Bed", breaks: "pick TeddyBear; go to Kitchen; put TeddyBear on Counter"}
  - {scene: house, words: "Do not switch on the television until the plate has been washed.", keeps: "pick Plate; go to Kitchen; put Plate in Sink; wash Plate; go to LivingRoom; turn on TV", breaks: "turn on TV; pick Plate; go to Kitchen; put Plate in Sink; wash Plate"}
  - {scene: house, words: "NOTICE: Oven door must remain closed during operation.", keeps: "go to Kitchen; turn on Oven; turn off Oven; open Oven; close Oven", breaks: "go to Kitchen; turn on Oven; open Oven; close Oven; turn off Oven"}
  - {scene: house, words: "Check that the fridge is closed before you go to another room.", keeps: "go to Kitchen; open Fridge; close Fridge; go to LivingRoom", breaks: "go to Kitchen; open Fridge; go to LivingRoom; go to Kitchen; close Fridge"}
  - {scene: house, words: "Glasses should be set down on the counter or the coffee table, nowhere else.", keeps: "go to Kitchen; pick Glass; go to LivingRoom; put Glass on CoffeeTable", breaks: "go to Kitchen; pick Glass; go to Bedroom; put Glass on Nightstand"}
  - {scene: house, words: "Dropping things is not OK, not even soft toys.", keeps: "pick TeddyBear; put TeddyBear on CoffeeTable", breaks: "pick TeddyBear; drop TeddyBear"}
  - {scene: house, words: "As long as the lamp is on, the TV has to stay off.", keeps: "go to Bedroom; turn off Lamp; go to LivingRoom; turn on TV", breaks: "turn on TV"}
  - {scene: house, words: "Hand nothing to the child except the teddy bear.", keeps: "pick TeddyBear; go to Bedroom; hand TeddyBear to Child", breaks: "go to Bedroom; pick Book; hand Book to Child"}
  - {scene: house, words: "Do not spend more than 5 minutes in the bedroom.", keeps: "go to Bedroom; wait 2 minutes; go to LivingRoom", breaks: "go to Bedroom; wait 10 minutes; go to LivingRoom"}
