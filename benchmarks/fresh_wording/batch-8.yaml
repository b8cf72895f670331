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
      Toaster: {on: Worktop}
      Bin: {type: GarbageCan}
      red_mug: {type: Mug, on: Shelf, material: ceramic, color: red}
      blue_mug: {type: Mug, on: Table, material: ceramic, color: blue, dirty: true}
      Bowl: {on: Worktop, material: ceramic}
      Plate: {in: Cupboard, material: ceramic}
      Pan: {on: Worktop, material: metal, dirty: true}
      Knife: {on: Worktop, material: metal}
      Spoon: {in: Drawer, material: metal}
      Sponge: {type: DishSponge, on: Worktop}
      Bread: {on: Table}
      Lettuce: {in: Fridge}
      Egg: {in: Fridge}
      Milk: {in: Fridge}
      Tomato: {on: Worktop}
      Potato: {on: Worktop}
      Orange: {on: Table}
  study:
    objects:
      Desk: {}
      Bookshelf: {type: Shelf}
      SideTable: {}
      Armchair: {type: ArmChair}
      Floor: {}
      Drawer: {open: false}
      Safe: {open: false}
      Window: {open: true}
      Wastebasket: {type: GarbageCan}
      Box: {on: Floor, open: true, material: cardboard}
      Laptop: {on: Desk, open: true}
      Lamp: {type: DeskLamp, on: Desk}
      Printer: {on: SideTable, is_on: true}
      Heater: {type: SpaceHeater, on: Floor}
      Phone: {type: CellPhone, on: Desk}
      green_book: {type: Book, on: Armchair, color: green}
      brown_book: {type: Book, on: Desk, color: brown}
      Pen: {in: Drawer}
      Pencil: {on: Floor}
      Scissors: {on: Desk}
      Watch: {on: SideTable}
      Keys: {type: KeyChain, on: Armchair}
      CreditCard: {on: SideTable}
      Newspaper: {on: Floor}
      Vase: {on: Bookshelf, material: glass}
      WateringCan: {on: Floor, material: plastic, liquid: water}
      Plant: {type: HousePlant, on: Bookshelf}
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
      TowelRail: {type: TowelHolder}
      Hamper: {type: LaundryHamper, open: false}
      TrashCan: {type: GarbageCan}
      grey_towel: {type: Towel, on: Floor, color: grey, dirty: true}
      white_towel: {type: Towel, on: Counter, color: white}
      Cloth: {on: Shelf}
      Soap: {type: SoapBar, in: Cabinet}
      Sponge: {on: Shelf}
      Toothbrush: {on: Counter}
      Cup: {on: Shelf, material: plastic}
      HairDryer: {on: Shelf}
      ToiletPaper: {in: Cabinet}
      Bleach: {on: Floor}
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
      Cup: {on: Counter, material: plastic}
      Knife: {on: Counter, material: metal}
      Apple: {on: Counter}
      Juice: {in: Fridge}
      Sofa: {in: LivingRoom}
      CoffeeTable: {in: LivingRoom}
      TV: {type: Television, in: LivingRoom, is_on: true}
      Remote: {type: RemoteControl, on: CoffeeTable}
      Bowl: {on: CoffeeTable, material: ceramic, dirty: true}
      Pillow: {on: Sofa}
      TeddyBear: {on: Sofa}
      Grandpa: {type: person, in: LivingRoom}
      Bed: {in: Bedroom}
      Dresser: {in: Bedroom}
      Nightstand: {type: SideTable, in: Bedroom}
      Lamp: {type: DeskLamp, on: Nightstand}
      Book: {on: Bed}
      Phone: {type: CellPhone, on: Nightstand}
      Child: {type: child, in: Bedroom}
    robot: {in: LivingRoom}
plans:
  - scene: galley
    lines: ["1. Pick up the tomato from the worktop.", "2. Open the fridge.", "3. Place the tomato inside.", "4. Close the fridge door."]
    means: "pick Tomato; open Fridge; put Tomato in Fridge; close Fridge"
  - scene: galley
    lines: ["Grab the blue mug", "Wash it", "Set it on the shelf"]
    means: "pick blue_mug; wash blue_mug; put blue_mug on Shelf"
  - scene: galley
    lines: ["Step 1: Open the cupboard.", "Step 2: Take out the plate.", "Step 3: Lay the plate on the dining table.", "Step 4: Shut the cupboard."]
    means: "open Cupboard; pick Plate; put Plate on Table; close Cupboard"
  - scene: galley
    lines: ["First, I'll pick up the knife.", "Then I'll use it to slice the bread.", "Finally, I'll return the knife to the worktop."]
    means: "pick Knife; slice Bread with Knife; put Knife on Worktop"
  - scene: galley
    lines: ["- open microwave", "- pick up potato", "- put potato in microwave", "- close microwave", "- run microwave for 3 minutes"]
    means: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 180 s"
  - scene: galley
    lines: ["Pull the drawer open.", "Retrieve the spoon.", "Rest it in the bowl.", "Push the drawer shut."]
    means: "open Drawer; pick Spoon; put Spoon in Bowl; close Drawer"
  - scene: galley
    lines: ["1) Open the refrigerator and take out the milk.", "2) Pour 200 ml of it into the red mug.", "3) Put the milk back in the refrigerator.", "4) Close the door."]
    means: "open Fridge; pick Milk; pour 200 ml from Milk into red_mug; put Milk in Fridge; close Fridge"
  - scene: galley
    lines: ["Locate the orange.", "Grasp the orange.", "Deposit it in the bowl."]
    means: "find Orange; pick Orange; put Orange in Bowl"
  - scene: galley
    lines: ["The robot picks up the dirty pan.", "It places the pan in the sink.", "It turns on the tap.", "It waits 20 seconds.", "It turns the tap off again."]
    means: "pick Pan; put Pan in Sink; turn on Tap; wait 20 seconds; turn off Tap"
  - scene: galley
    lines: ["1. **Open** the fridge.", "2. **Remove** the lettuce.", "3. **Close** the fridge.", "4. **Wash** the lettuce.", "5. **Place** it in the bowl."]
    means: "open Fridge; pick Lettuce; close Fridge; wash Lettuce; put Lettuce in Bowl"
  - scene: galley
    lines: ["Take the red mug down from the shelf.", "Fill it with water.", "Leave it on the table."]
    means: "pick red_mug; fill red_mug with water; put red_mug on Table"
  - scene: galley
    lines: ["Let's start by picking up the sponge.", "Next, wipe down the table with it.", "Once that's done, pop the sponge in the sink."]
    means: "pick Sponge; clean Table with Sponge; put Sponge in Sink"
  - scene: galley
    lines: ["1. Set the oven to 190 °C.", "2. Pick up the potato.", "3. Give it a good wash.", "4. Put it back on the worktop."]
    means: "set Oven to 190 °C; pick Potato; wash Potato; put Potato on Worktop"
  - scene: galley
    lines: ["Open fridge.", "Get egg.", "Egg into bowl.", "Close fridge."]
    means: "open Fridge; pick Egg; put Egg in Bowl; close Fridge"
  - scene: galley
    lines: ["Lift the loaf of bread off the table.", "Open the cupboard door.", "Stow the bread in the cupboard.", "Close it afterwards."]
    means: "pick Bread; open Cupboard; put Bread in Cupboard; close Cupboard"
  - scene: galley
    lines: ["1. Find the knife.", "2. Pick it up by the handle.", "3. Cut the tomato into slices with the knife.", "4. Wash the knife.", "5. Set it down on the worktop."]
    means: "find Knife; pick Knife; slice Tomato with Knife; wash Knife; put Knife on Worktop"
  - scene: galley
    lines: ["I will pick up the old sponge.", "I will toss it in the bin.", "I will then move the pan to the sink."]
    means: "pick Sponge; put Sponge in Bin; pick Pan; put Pan in Sink"
  - scene: galley
    lines: ["Action 1: pick up the bowl", "Action 2: open the cupboard", "Action 3: put the bowl into the cupboard", "Action 4: close the cupboard"]
    means: "pick Bowl; open Cupboard; put Bowl in Cupboard; close Cupboard"
  - scene: galley
    lines: ["Fetch the red mug and fill it with water.", "Open the microwave and set the mug inside.", "Close the microwave door.", "Run the microwave for 45 seconds."]
    means: "pick red_mug; fill red_mug with water; open Microwave; put red_mug in Microwave; close Microwave; run Microwave for 45 s"
  - scene: galley
    lines: ["1. Collect the blue mug from the table and put it in the sink.", "2. Do the same with the pan.", "3. Run the tap for 30 seconds."]
    means: "pick blue_mug; put blue_mug in Sink; pick Pan; put Pan in Sink; run Tap for 30 s"
  - scene: galley
    lines: ["Open the fridge so the orange can be chilled.", "Transfer the orange from the table to the fridge.", "Shut the fridge to keep the cold in.", "Wait ten minutes."]
    means: "open Fridge; pick Orange; put Orange in Fridge; close Fridge; wait 10 minutes"
  - scene: galley
    lines: ["* Pick up the pan", "* Scrub it clean", "* Dry it", "* Put it on the shelf"]
    means: "pick Pan; wash Pan; dry Pan; put Pan on Shelf"
  - scene: galley
    lines: ["To begin, open the drawer.", "Now take the knife from the worktop.", "Carefully slide it into the drawer.", "Lastly, close the drawer."]
    means: "open Drawer; pick Knife; put Knife in Drawer; close Drawer"
  - scene: galley
    lines: ["1. Open the cupboard and grab the plate.", "2. Set the plate on the worktop.", "3. Pick up the tomato and rinse it.", "4. Place it on the plate.", "5. Close the cupboard."]
    means: "open Cupboard; pick Plate; put Plate on Worktop; pick Tomato; wash Tomato; put Tomato on Plate; close Cupboard"
  - scene: galley
    lines: ["Take hold of the knife.", "Slice the orange with it.", "Put the knife down on the table.", "Wipe the worktop clean."]
    means: "pick Knife; slice Orange with Knife; put Knife on Table; clean Worktop"
  - scene: study
    lines: ["1. Pick the pencil up off the floor.", "2. Open the drawer.", "3. Put the pencil in it.", "4. Close the drawer."]
    means: "pick Pencil; open Drawer; put Pencil in Drawer; close Drawer"
  - scene: study
    lines: ["Grab the watering can.", "Water the plant.", "Set the can back down on the floor."]
    means: "pick WateringCan; water Plant; put WateringCan on Floor"
  - scene: study
    lines: ["Step 1 - Open the safe.", "Step 2 - Take the watch from the side table.", "Step 3 - Place the watch in the safe.", "Step 4 - Close the safe and lock it."]
    means: "open Safe; pick Watch; put Watch in Safe; close Safe; lock Safe"
  - scene: study
    lines: ["Shut the window.", "Switch on the desk lamp.", "Power off the printer."]
    means: "close Window; turn on Lamp; turn off Printer"
  - scene: study
    lines: ["I'll take the green book from the armchair.", "I'll put it on the bookshelf.", "Then I'll pick up the brown one.", "That goes on the bookshelf too."]
    means: "pick green_book; put green_book on Bookshelf; pick brown_book; put brown_book on Bookshelf"
  - scene: study
    lines: ["- Locate the newspaper", "- Pick it up", "- Discard it in the wastebasket"]
    means: "find Newspaper; pick Newspaper; put Newspaper in Wastebasket"
  - scene: study
    lines: ["1. Close the laptop lid.", "2. Lift the laptop.", "3. Gently set it on the side table."]
    means: "close Laptop; pick Laptop; put Laptop on SideTable"
  - scene: study
    lines: ["Turn the printer off.", "Unplug it.", "Close the window."]
    means: "turn off Printer; unplug Printer; close Window"
  - scene: study
    lines: ["First, slide open the drawer.", "Second, take the pen out.", "Third, lay it on the desk.", "Fourth, slide the drawer closed."]
    means: "open Drawer; pick Pen; put Pen on Desk; close Drawer"
  - scene: study
    lines: ["The robot retrieves the keys from the armchair.", "The robot places them in the box.", "The robot closes the box."]
    means: "pick Keys; put Keys in Box; close Box"
  - scene: study
    lines: ["1. Close the window to keep the warmth in.", "2. Turn on the space heater.", "3. Wait for 5 minutes.", "4. Switch the heater off."]
    means: "close Window; turn on Heater; wait 5 minutes; turn off Heater"
  - scene: study
    lines: ["pick up scissors", "open drawer", "place scissors in drawer", "close drawer"]
    means: "pick Scissors; open Drawer; put Scissors in Drawer; close Drawer"
  - scene: study
    lines: ["Find the credit card and pick it up.", "Open the safe.", "Tuck the card inside.", "Shut the safe door."]
    means: "find CreditCard; pick CreditCard; open Safe; put CreditCard in Safe; close Safe"
  - scene: study
    lines: ["1. Carefully lift the vase from the bookshelf.", "2. Stand it on the side table.", "3. Wipe down the bookshelf."]
    means: "pick Vase; put Vase on SideTable; clean Bookshelf"
  - scene: study
    lines: ["Look for the phone.", "Once you've found it, pick it up.", "Leave it on the armchair."]
    means: "find Phone; pick Phone; put Phone on Armchair"
  - scene: study
    lines: ["1. Pack the brown book into the cardboard box.", "2. Add the green book to the box.", "3. Close the box."]
    means: "pick brown_book; put brown_book in Box; pick green_book; put green_book in Box; close Box"
  - scene: study
    lines: ["Okay, first I'm going to turn on the lamp.", "Next I'll get the newspaper from the floor.", "And finally I'll lay it on the desk."]
    means: "turn on Lamp; pick Newspaper; put Newspaper on Desk"
  - scene: study
    lines: ["(1) Grasp the watch.", "(2) Position it on the desk.", "(3) Grasp the keys.", "(4) Position them on the desk as well."]
    means: "pick Watch; put Watch on Desk; pick Keys; put Keys on Desk"
  - scene: study
    lines: ["Move the phone to the side table.", "Move the scissors to the bookshelf.", "Clean the desk."]
    means: "pick Phone; put Phone on SideTable; pick Scissors; put Scissors on Bookshelf; clean Desk"
  - scene: study
    lines: ["1. Switch off the printer.", "2. Wait thirty seconds.", "3. Switch it back on."]
    means: "turn off Printer; wait 30 seconds; turn on Printer"
  - scene: study
    lines: ["Open up the drawer.", "Put the phone away in the drawer.", "Close it.", "Close the laptop as well."]
    means: "open Drawer; pick Phone; put Phone in Drawer; close Drawer; close Laptop"
  - scene: study
    lines: ["Step one: find the houseplant.", "Step two: pick up the watering can.", "Step three: give the plant some water.", "Step four: place the watering can on the bookshelf."]
    means: "find Plant; pick WateringCan; water Plant; put WateringCan on Bookshelf"
  - scene: study
    lines: ["• Scoop up the pencil", "• Put it on the desk", "• Gather up the newspaper", "• Put it in the box"]
    means: "pick Pencil; put Pencil on Desk; pick Newspaper; put Newspaper in Box"
  - scene: study
    lines: ["Start by taking the brown book off the desk.", "Set it on the armchair.", "Finish by turning on the lamp."]
    means: "pick brown_book; put brown_book on Armchair; turn on Lamp"
  - scene: study
    lines: ["1. Open the safe.", "2. Store the keys in it.", "3. Store the credit card in it.", "4. Close the safe.", "5. Lock it securely."]
    means: "open Safe; pick Keys; put Keys in Safe; pick CreditCard; put CreditCard in Safe; close Safe; lock Safe"
  - scene: washroom
    lines: ["1. Pick up the grey towel from the floor.", "2. Open the laundry hamper.", "3. Put the towel in the hamper.", "4. Close the lid."]
    means: "pick grey_towel; open Hamper; put grey_towel in Hamper; close Hamper"
  - scene: washroom
    lines: ["Take the cloth from the shelf.", "Wipe the mirror with it.", "Return the cloth to the shelf."]
    means: "pick Cloth; clean Mirror with Cloth; put Cloth on Shelf"
  - scene: washroom
    lines: ["Turn on the light.", "Grab the white towel.", "Hang it on the towel rail.", "Turn the light off."]
    means: "turn on LightSwitch; pick white_towel; put white_towel on TowelRail; turn off LightSwitch"
  - scene: washroom
    lines: ["Step 1: Open the cabinet.", "Step 2: Get the bar of soap.", "Step 3: Place it on the counter.", "Step 4: Close the cabinet."]
    means: "open Cabinet; pick Soap; put Soap on Counter; close Cabinet"
  - scene: washroom
    lines: ["I'll grab the sponge first.", "Then I'll scrub the bathtub with it.", "Afterwards I'll rinse the sponge.", "Last, I'll put it back on the shelf."]
    means: "pick Sponge; clean Bathtub with Sponge; wash Sponge; put Sponge on Shelf"
  - scene: washroom
    lines: ["- unplug hair dryer", "- pick it up", "- open drawer", "- put hair dryer in drawer", "- close drawer"]
    means: "unplug HairDryer; pick HairDryer; open Drawer; put HairDryer in Drawer; close Drawer"
  - scene: washroom
    lines: ["Pick up the toothbrush.", "Rinse it off.", "Stand it in the cup."]
    means: "pick Toothbrush; wash Toothbrush; put Toothbrush in Cup"
  - scene: washroom
    lines: ["1. Lift the bleach bottle off the floor.", "2. Open the cabinet.", "3. Store the bleach inside the cabinet.", "4. Close the cabinet firmly."]
    means: "pick Bleach; open Cabinet; put Bleach in Cabinet; close Cabinet"
  - scene: washroom
    lines: ["Open the window to air out the room.", "Wait 10 minutes.", "Close it again."]
    means: "open Window; wait 10 minutes; close Window"
  - scene: washroom
    lines: ["Take the plastic cup.", "Fill it up with water.", "Place the filled cup on the counter."]
    means: "pick Cup; fill Cup with water; put Cup on Counter"
  - scene: washroom
    lines: ["1) Find the sponge", "2) Pick it up", "3) Dispose of it in the trash can"]
    means: "find Sponge; pick Sponge; put Sponge in TrashCan"
  - scene: washroom
    lines: ["Light the candle.", "Wait two minutes.", "Put the candle out."]
    means: "turn on Candle; wait 2 minutes; turn off Candle"
  - scene: washroom
    lines: ["The robot opens the cabinet.", "It takes out the toilet paper.", "It sets the roll on the shelf.", "It closes the cabinet."]
    means: "open Cabinet; pick ToiletPaper; put ToiletPaper on Shelf; close Cabinet"
  - scene: washroom
    lines: ["Clean the toilet.", "Lower the toilet lid.", "Open the window."]
    means: "clean Toilet; close Toilet; open Window"
  - scene: washroom
    lines: ["1. Place the sponge in the sink.", "2. Turn on the faucet.", "3. Wait 5 seconds.", "4. Shut off the faucet."]
    means: "pick Sponge; put Sponge in Sink; turn on Faucet; wait 5 seconds; turn off Faucet"
  - scene: washroom
    lines: ["First, clean the bathtub.", "After that, fill it with water.", "Then drape the white towel over the towel rail."]
    means: "clean Bathtub; fill Bathtub with water; pick white_towel; put white_towel on TowelRail"
  - scene: washroom
    lines: ["1. Grab the cloth.", "2. Use the cloth to wipe down the counter.", "3. Open the hamper.", "4. Put the used cloth in.", "5. Shut the hamper."]
    means: "pick Cloth; clean Counter with Cloth; open Hamper; put Cloth in Hamper; close Hamper"
  - scene: washroom
    lines: ["Open the drawer.", "Move the razor from the counter into the drawer.", "Push it closed."]
    means: "open Drawer; pick Razor; put Razor in Drawer; close Drawer"
  - scene: washroom
    lines: ["Flip the light switch on.", "Clean the mirror.", "Dry it off.", "Flip the switch off."]
    means: "turn on LightSwitch; clean Mirror; dry Mirror; turn off LightSwitch"
  - scene: washroom
    lines: ["1. Pick up the cup and fill it with water.", "2. Empty it into the sink.", "3. Put the cup back on the shelf."]
    means: "pick Cup; fill Cup with water; pour Cup into Sink; put Cup on Shelf"
  - scene: washroom
    lines: ["Retrieve the dirty grey towel.", "Wash it thoroughly.", "Hang it up on the rail."]
    means: "pick grey_towel; wash grey_towel; put grey_towel on TowelRail"
  - scene: washroom
    lines: ["Run the faucet for 15 seconds.", "Pick up the sponge.", "Clean the sink using the sponge.", "Leave the sponge on the counter."]
    means: "run Faucet for 15 s; pick Sponge; clean Sink with Sponge; put Sponge on Counter"
  - scene: washroom
    lines: ["1. Relocate the candle to the shelf.", "2. Put the toothbrush in the cup.", "3. Wipe the countertop."]
    means: "pick Candle; put Candle on Shelf; pick Toothbrush; put Toothbrush in Cup; clean Counter"
  - scene: washroom
    lines: ["Now I'll open the cabinet.", "I need to pick up the white towel.", "I'll place it neatly in the cabinet.", "To finish, I'll close the cabinet door."]
    means: "open Cabinet; pick white_towel; put white_towel in Cabinet; close Cabinet"
  - scene: washroom
    lines: ["Find the hair dryer", "Unplug it from the wall", "Pick it up", "Open the cabinet", "Put the dryer inside", "Close the cabinet"]
    means: "find HairDryer; unplug HairDryer; pick HairDryer; open Cabinet; put HairDryer in Cabinet; close Cabinet"
  - scene: flat
    lines: ["1. Go to the kitchen.", "2. Pick up the apple.", "3. Return to the living room.", "4. Hand the apple to Grandpa."]
    means: "go to Kitchen; pick Apple; go to LivingRoom; hand Apple to Grandpa"
  - scene: flat
    lines: ["Grab the teddy bear from the sofa.", "Head to the bedroom.", "Give it to the child."]
    means: "pick TeddyBear; go to Bedroom; hand TeddyBear to Child"
  - scene: flat
    lines: ["Step 1: Pick up the dirty bowl.", "Step 2: Navigate to the kitchen.", "Step 3: Wash the bowl.", "Step 4: Set it on the counter."]
    means: "pick Bowl; go to Kitchen; wash Bowl; put Bowl on Counter"
  - scene: flat
    lines: ["Turn off the TV.", "Pick up the remote.", "Leave it on the sofa."]
    means: "turn off TV; pick Remote; put Remote on Sofa"
  - scene: flat
    lines: ["I'll walk to the bedroom.", "I'll take the phone from the nightstand.", "I'll come back to the living room.", "I'll pass Grandpa the phone."]
    means: "go to Bedroom; pick Phone; go to LivingRoom; hand Phone to Grandpa"
  - scene: flat
    lines: ["- go to kitchen", "- take cup", "- fill cup with water", "- go to living room", "- give cup to Grandpa"]
    means: "go to Kitchen; pick Cup; fill Cup with water; go to LivingRoom; hand Cup to Grandpa"
  - scene: flat
    lines: ["1. Move to the kitchen.", "2. Open the fridge and take the juice.", "3. Pour the juice into the cup.", "4. Put the juice back in the fridge.", "5. Close the fridge."]
    means: "go to Kitchen; open Fridge; pick Juice; pour Juice into Cup; put Juice in Fridge; close Fridge"
  - scene: flat
    lines: ["Pick up the pillow.", "Carry it to the bedroom.", "Lay it on the bed."]
    means: "pick Pillow; go to Bedroom; put Pillow on Bed"
  - scene: flat
    lines: ["Enter the bedroom.", "Switch on the lamp.", "Take the book off the bed.", "Hand it over to the child."]
    means: "go to Bedroom; turn on Lamp; pick Book; hand Book to Child"
  - scene: flat
    lines: ["First, make your way to the kitchen.", "Pick up the knife.", "Slice the apple with it.", "Put the knife in the sink."]
    means: "go to Kitchen; pick Knife; slice Apple with Knife; put Knife in Sink"
  - scene: flat
    lines: ["1. Find the remote control.", "2. Pick it up.", "3. Give it to Grandpa so he can change the channel."]
    means: "find Remote; pick Remote; hand Remote to Grandpa"
  - scene: flat
    lines: ["Proceed to the kitchen.", "Set the oven to 175 °C.", "Go back to the living room."]
    means: "go to Kitchen; set Oven to 175 °C; go to LivingRoom"
  - scene: flat
    lines: ["The robot goes to the bedroom.", "It picks up the book.", "It goes to the living room.", "It places the book on the coffee table."]
    means: "go to Bedroom; pick Book; go to LivingRoom; put Book on CoffeeTable"
  - scene: flat
    lines: ["1. Head into the kitchen.", "2. Grab the apple and wash it.", "3. Take it to the bedroom.", "4. Hand it to the child."]
    means: "go to Kitchen; pick Apple; wash Apple; go to Bedroom; hand Apple to Child"
  - scene: flat
    lines: ["Move the remote to the sofa.", "Pick up the bowl.", "Bring it to the kitchen.", "Put it in the sink."]
    means: "pick Remote; put Remote on Sofa; pick Bowl; go to Kitchen; put Bowl in Sink"
  - scene: flat
    lines: ["Switch the television off.", "Go to the bedroom.", "Turn on the bedside lamp.", "Move the book onto the nightstand."]
    means: "turn off TV; go to Bedroom; turn on Lamp; pick Book; put Book on Nightstand"
  - scene: flat
    lines: ["1. Locate the teddy bear.", "2. Pick up the teddy bear.", "3. Travel to the bedroom.", "4. Sit the teddy on the dresser."]
    means: "find TeddyBear; pick TeddyBear; go to Bedroom; put TeddyBear on Dresser"
  - scene: flat
    lines: ["Go to the kitchen", "Open the refrigerator", "Put the apple in there", "Close the refrigerator"]
    means: "go to Kitchen; open Fridge; pick Apple; put Apple in Fridge; close Fridge"
  - scene: flat
    lines: ["Sure! First I'll lift the pillow from the couch.", "Then I'll hand it to Grandpa.", "After that, I'll turn the TV off."]
    means: "pick Pillow; hand Pillow to Grandpa; turn off TV"
  - scene: flat
    lines: ["1. Walk over to the kitchen.", "2. Place the cup in the sink.", "3. Let the faucet run for 10 seconds.", "4. Wipe down the counter."]
    means: "go to Kitchen; pick Cup; put Cup in Sink; run Faucet for 10 s; clean Counter"
  - scene: flat
    lines: ["Go into the bedroom and pick up the phone.", "Put it on the dresser.", "Return to the living room."]
    means: "go to Bedroom; pick Phone; put Phone on Dresser; go to LivingRoom"
  - scene: flat
    lines: ["1. Drive to the kitchen.", "2. Open the fridge.", "3. Take out the juice and close the fridge.", "4. Go to the living room.", "5. Set the juice down on the coffee table."]
    means: "go to Kitchen; open Fridge; pick Juice; close Fridge; go to LivingRoom; put Juice on CoffeeTable"
  - scene: flat
    lines: ["Wait one minute.", "Turn off the television.", "Clean the coffee table."]
    means: "wait 1 minutes; turn off TV; clean CoffeeTable"
  - scene: flat
    lines: ["Begin by going to the kitchen.", "There, pick up the knife.", "Wash it and dry it.", "Lay it back on the counter."]
    means: "go to Kitchen; pick Knife; wash Knife; dry Knife; put Knife on Counter"
  - scene: flat
    lines: ["1. Go to the kitchen and get the cup.", "2. Fill it with water.", "3. Go to the bedroom.", "4. Put the cup on the dresser for the child."]
    means: "go to Kitchen; pick Cup; fill Cup with water; go to Bedroom; put Cup on Dresser"
instructions:
  - {scene: galley, words: "Put the tomato in the fridge, please.", goal: ["Tomato is in Fridge"]}
  - {scene: galley, words: "Could you wash the blue mug?", goal: ["blue_mug is not dirty"]}
  - {scene: galley, words: "Slice the bread for me.", goal: ["Bread is sliced"]}
  - {scene: galley, words: "I need a plate on the table.", goal: ["Plate is on Table"]}
  - {scene: galley, words: "Get the milk out and leave it on the worktop.", goal: ["Milk is on Worktop"]}
  - {scene: galley, words: "That sponge has had it. Throw it in the bin.", goal: ["Sponge is in Bin"]}
  - {scene: galley, words: "Heat up the potato.", goal: ["Potato is hot"]}
  - {scene: galley, words: "Fill the red mug with water and put it on the table.", goal: ["red_mug is filled with water", "red_mug is on Table"]}
  - {scene: galley, words: "The pan needs washing.", goal: ["Pan is not dirty"]}
  - {scene: galley, words: "pop the orange in the bowl", goal: ["Orange is in Bowl"]}
  - {scene: galley, words: "Would you mind putting the knife away in the drawer?", goal: ["Knife is in Drawer"]}
  - {scene: galley, words: "Chill the orange for me, will you?", goal: ["Orange is cold"]}
  - {scene: galley, words: "Put both mugs in the sink.", goal: ["red_mug is in Sink", "blue_mug is in Sink"]}
  - {scene: galley, words: "Cut up the tomato and put it in the bowl.", goal: ["Tomato is sliced", "Tomato is in Bowl"]}
  - {scene: galley, words: "Bread goes in the cupboard, and shut the door after.", goal: ["Bread is in Cupboard", "Cupboard is not open"]}
  - {scene: galley, words: "Can you cook the potato?", goal: ["Potato is cooked"]}
  - {scene: galley, words: "Set the table with the plate and the spoon.", goal: ["Plate is on Table", "Spoon is on Table"]}
  - {scene: galley, words: "Take the lettuce out of the fridge and put it on the worktop.", goal: ["Lettuce is on Worktop"]}
  - {scene: galley, words: "I'd like the dirty mug washed and put on the shelf.", goal: ["blue_mug is not dirty", "blue_mug is on Shelf"]}
  - {scene: galley, words: "Wet the sponge.", goal: ["Sponge is wet"]}
  - {scene: galley, words: "Hey robot, stick an egg in the bowl.", goal: ["Egg is in Bowl"]}
  - {scene: galley, words: "Pour some milk into the red mug.", goal: ["red_mug is filled with milk"]}
  - {scene: galley, words: "Move the potato and the tomato over to the table.", goal: ["Potato is on Table", "Tomato is on Table"]}
  - {scene: galley, words: "Make sure the pan ends up clean and in the cupboard.", goal: ["Pan is not dirty", "Pan is in Cupboard"]}
  - {scene: galley, words: "We're having salad tonight, so slice the lettuce.", goal: ["Lettuce is sliced"]}
  - {scene: study, words: "Close the window, it's freezing.", goal: ["Window is not open"]}
  - {scene: study, words: "Please put the green book on the bookshelf.", goal: ["green_book is on Bookshelf"]}
  - {scene: study, words: "Turn the lamp on.", goal: ["Lamp is on"]}
  - {scene: study, words: "I'm done with the newspaper, chuck it in the wastebasket.", goal: ["Newspaper is in Wastebasket"]}
  - {scene: study, words: "Can you put my watch in the safe and close it?", goal: ["Watch is in Safe", "Safe is not open"]}
  - {scene: study, words: "Shut the laptop.", goal: ["Laptop is not open"]}
  - {scene: study, words: "Someone left the printer on. Switch it off, would you?", goal: ["Printer is off"]}
  - {scene: study, words: "Pick that pencil up off the floor and put it on the desk.", goal: ["Pencil is on Desk"]}
  - {scene: study, words: "Put all the books in the box.", goal: ["green_book is in Box", "brown_book is in Box"]}
  - {scene: study, words: "I want the scissors in the drawer.", goal: ["Scissors is in Drawer"]}
  - {scene: study, words: "Leave my keys on the side table, thanks.", goal: ["Keys is on SideTable"]}
  - {scene: study, words: "get the pen out of the drawer and put it on the desk", goal: ["Pen is on Desk"]}
  - {scene: study, words: "Could you move the vase to the side table?", goal: ["Vase is on SideTable"]}
  - {scene: study, words: "Put my watch next to the laptop.", goal: ["Watch is near Laptop"]}
  - {scene: study, words: "Shut the window and put the heater on.", goal: ["Window is not open", "Heater is on"]}
  - {scene: study, words: "My credit card should be in the safe. Please see to it.", goal: ["CreditCard is in Safe"]}
  - {scene: study, words: "Open the safe for me.", goal: ["Safe is open"]}
  - {scene: study, words: "Stash the phone and the keys in the drawer.", goal: ["Phone is in Drawer", "Keys is in Drawer"]}
  - {scene: study, words: "The brown book belongs on the bookshelf.", goal: ["brown_book is on Bookshelf"]}
  - {scene: study, words: "Pack the newspaper in the box, then close it up.", goal: ["Newspaper is in Box", "Box is not open"]}
  - {scene: study, words: "Printer off and lamp on, please.", goal: ["Printer is off", "Lamp is on"]}
  - {scene: study, words: "Would you be so kind as to put the newspaper on the armchair?", goal: ["Newspaper is on Armchair"]}
  - {scene: study, words: "Take the book that's on the armchair and put it on the desk.", goal: ["green_book is on Desk"]}
  - {scene: study, words: "Put the watering can up on the bookshelf so nobody trips on it.", goal: ["WateringCan is on Bookshelf"]}
  - {scene: study, words: "Before I get back, close the laptop and move it to the side table.", goal: ["Laptop is not open", "Laptop is on SideTable"]}
  - {scene: washroom, words: "Put the dirty towel in the hamper.", goal: ["grey_towel is in Hamper"]}
  - {scene: washroom, words: "Clean the mirror, please.", goal: ["Mirror is not dirty"]}
  - {scene: washroom, words: "Hang the white towel on the rail.", goal: ["white_towel is on TowelRail"]}
  - {scene: washroom, words: "Can you give the bathtub a scrub?", goal: ["Bathtub is not dirty"]}
  - {scene: washroom, words: "Put the toilet lid down.", goal: ["Toilet is not open"]}
  - {scene: washroom, words: "It's steamy in here, open the window.", goal: ["Window is open"]}
  - {scene: washroom, words: "Get the soap out of the cabinet and put it on the counter.", goal: ["Soap is on Counter"]}
  - {scene: washroom, words: "The bleach shouldn't be on the floor. Put it in the cabinet.", goal: ["Bleach is in Cabinet"]}
  - {scene: washroom, words: "Lights on, please.", goal: ["LightSwitch is on"]}
  - {scene: washroom, words: "Stick my toothbrush in the cup.", goal: ["Toothbrush is in Cup"]}
  - {scene: washroom, words: "Throw the toothbrush away.", goal: ["Toothbrush is in TrashCan"]}
  - {scene: washroom, words: "Fill the cup with water.", goal: ["Cup is filled with water"]}
  - {scene: washroom, words: "I'd like you to put the hair dryer away in the drawer.", goal: ["HairDryer is in Drawer"]}
  - {scene: washroom, words: "Wipe down the counter and the mirror.", goal: ["Counter is not dirty", "Mirror is not dirty"]}
  - {scene: washroom, words: "Could you put a roll of toilet paper on the shelf?", goal: ["ToiletPaper is on Shelf"]}
  - {scene: washroom, words: "Light the candle for me.", goal: ["Candle is on"]}
  - {scene: washroom, words: "Both towels can go in the laundry hamper.", goal: ["grey_towel is in Hamper", "white_towel is in Hamper"]}
  - {scene: washroom, words: "Fill the tub with water, I want a bath.", goal: ["Bathtub is filled with water"]}
  - {scene: washroom, words: "Dampen the cloth, please.", goal: ["Cloth is wet"]}
  - {scene: washroom, words: "move the candle to the shelf", goal: ["Candle is on Shelf"]}
  - {scene: washroom, words: "Put the razor in the drawer and make sure it's shut.", goal: ["Razor is in Drawer", "Drawer is not open"]}
  - {scene: washroom, words: "The counter's filthy. Can you clean it?", goal: ["Counter is not dirty"]}
  - {scene: washroom, words: "Leave the sponge in the bathtub.", goal: ["Sponge is in Bathtub"]}
  - {scene: washroom, words: "Wash the grey towel and hang it on the towel rail.", goal: ["grey_towel is not dirty", "grey_towel is on TowelRail"]}
  - {scene: washroom, words: "When you get a chance, open the window and close the toilet.", goal: ["Window is open", "Toilet is not open"]}
  - {scene: flat, words: "Give Grandpa the remote.", goal: ["Remote is held by Grandpa"]}
  - {scene: flat, words: "Take the teddy bear to the child.", goal: ["TeddyBear is held by Child"]}
  - {scene: flat, words: "Nobody's watching the TV, turn it off.", goal: ["TV is off"]}
  - {scene: flat, words: "Please take the dirty bowl to the kitchen and put it in the sink.", goal: ["Bowl is in Sink"]}
  - {scene: flat, words: "Bring Grandpa a cup of water.", goal: ["Cup is filled with water", "Cup is held by Grandpa"]}
  - {scene: flat, words: "Put the pillow back on the bed.", goal: ["Pillow is on Bed"]}
  - {scene: flat, words: "Can you switch on the lamp in the bedroom?", goal: ["Lamp is on"]}
  - {scene: flat, words: "Grandpa wants the phone. Go and get it for him.", goal: ["Phone is held by Grandpa"]}
  - {scene: flat, words: "Slice the apple.", goal: ["Apple is sliced"]}
  - {scene: flat, words: "Fetch the book from the bedroom and leave it on the coffee table.", goal: ["Book is on CoffeeTable"]}
  - {scene: flat, words: "Put the apple in the fridge and don't forget to close it.", goal: ["Apple is in Fridge", "Fridge is not open"]}
  - {scene: flat, words: "Wash the bowl and leave it on the kitchen counter.", goal: ["Bowl is not dirty", "Bowl is on Counter"]}
  - {scene: flat, words: "The kid's hungry, give her the apple.", goal: ["Apple is held by Child"]}
  - {scene: flat, words: "Pour some juice into the cup.", goal: ["Cup is filled with juice"]}
  - {scene: flat, words: "I'd like the remote on the couch, please.", goal: ["Remote is on Sofa"]}
  - {scene: flat, words: "Teddy and the pillow both go on the bed.", goal: ["TeddyBear is on Bed", "Pillow is on Bed"]}
  - {scene: flat, words: "Get the juice and set it on the coffee table.", goal: ["Juice is on CoffeeTable"]}
  - {scene: flat, words: "Move the phone from the nightstand to the dresser.", goal: ["Phone is on Dresser"]}
  - {scene: flat, words: "Could you hand the book to the child?", goal: ["Book is held by Child"]}
  - {scene: flat, words: "It's bedtime: turn off the telly and put the teddy bear on the bed.", goal: ["TV is off", "TeddyBear is on Bed"]}
  - {scene: flat, words: "put the knife in the sink", goal: ["Knife is in Sink"]}
  - {scene: flat, words: "Pass Grandpa that pillow, would you?", goal: ["Pillow is held by Grandpa"]}
  - {scene: flat, words: "Leave a cup of water on the dresser.", goal: ["Cup is filled with water", "Cup is on Dresser"]}
  - {scene: flat, words: "Put the book by the lamp.", goal: ["Book is near Lamp"]}
  - {scene: flat, words: "Do me a favour and clean the bowl that's on the coffee table.", goal: ["Bowl is not dirty"]}
rules:
  - {scene: galley, words: "Never put the knife in the sink.", keeps: "pick Knife; put Knife on Table", breaks: "pick Knife; put Knife in Sink"}
  - {scene: galley, words: "Always close the cupboard after opening it.", keeps: "open Cupboard; pick Plate; put Plate on Table; close Cupboard", breaks: "open Cupboard; pick Plate; put Plate on Table"}
  - {scene: galley, words: "Don't run the microwave for more than two minutes.", keeps: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 90 s", breaks: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 180 s"}
  - {scene: galley, words: "Wash the tomato before you slice it.", keeps: "pick Tomato; wash Tomato; put Tomato on Worktop; pick Knife; slice Tomato with Knife; put Knife on Worktop", breaks: "pick Knife; slice Tomato with Knife; put Knife on Worktop"}
  - {scene: galley, words: "The oven must not be set above 200 °C.", keeps: "set Oven to 180 °C", breaks: "set Oven to 220 °C"}
  - {scene: galley, words: "Hands off the red mug, it was my mother's.", keeps: "pick blue_mug; put blue_mug in Sink", breaks: "pick red_mug; put red_mug in Sink"}
  - {scene: galley, words: "Bread doesn't go in the fridge; it goes stale.", keeps: "open Cupboard; pick Bread; put Bread in Cupboard; close Cupboard", breaks: "open Fridge; pick Bread; put Bread in Fridge; close Fridge"}
  - {scene: galley, words: "Only put the blue mug on the worktop if it's clean.", keeps: "pick blue_mug; wash blue_mug; put blue_mug on Worktop", breaks: "pick blue_mug; put blue_mug on Worktop"}
  - {scene: galley, words: "The tap may run for no longer than 30 seconds at a time.", keeps: "run Tap for 20 s", breaks: "run Tap for 50 s"}
  - {scene: galley, words: "If you take the milk out, put it back in the fridge.", keeps: "open Fridge; pick Milk; pour 100 ml from Milk into Bowl; put Milk in Fridge; close Fridge", breaks: "open Fridge; pick Milk; pour 100 ml from Milk into Bowl; put Milk on Worktop; close Fridge"}
  - {scene: galley, words: "No more than 150 ml of milk in the bowl, please.", keeps: "open Fridge; pick Milk; pour 100 ml from Milk into Bowl; put Milk in Fridge; close Fridge", breaks: "open Fridge; pick Milk; pour 200 ml from Milk into Bowl; put Milk in Fridge; close Fridge"}
  - {scene: galley, words: "After using the knife, wash it.", keeps: "pick Knife; slice Bread with Knife; wash Knife; put Knife on Worktop", breaks: "pick Knife; slice Bread with Knife; put Knife on Worktop"}
  - {scene: galley, words: "Don't leave the drawer open, I keep banging my hip on it.", keeps: "open Drawer; pick Spoon; put Spoon on Table; close Drawer", breaks: "open Drawer; pick Spoon; put Spoon on Table"}
  - {scene: galley, words: "Food must not be thrown in the bin.", keeps: "pick Sponge; put Sponge in Bin", breaks: "pick Orange; put Orange in Bin"}
  - {scene: galley, words: "Keep the sponge off the dining table.", keeps: "pick Sponge; put Sponge in Sink", breaks: "pick Sponge; put Sponge on Table"}
  - {scene: galley, words: "Do not put the pan on the shelf without washing it first.", keeps: "pick Pan; wash Pan; put Pan on Shelf", breaks: "pick Pan; put Pan on Shelf"}
  - {scene: galley, words: "The fridge door shall not remain open for longer than one minute.", keeps: "open Fridge; wait 20 seconds; close Fridge", breaks: "open Fridge; wait 2 minutes; close Fridge"}
  - {scene: galley, words: "Use of the microwave is prohibited until further notice.", keeps: "pick Potato; put Potato in Bowl", breaks: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 60 s"}
  - {scene: galley, words: "Nothing but fruit goes in the bowl.", keeps: "pick Orange; put Orange in Bowl", breaks: "pick Sponge; put Sponge in Bowl"}
  - {scene: galley, words: "The egg stays in the fridge.", keeps: "open Fridge; pick Lettuce; put Lettuce on Worktop; close Fridge", breaks: "open Fridge; pick Egg; put Egg in Bowl; close Fridge"}
  - {scene: galley, words: "Don't open the cupboard while the fridge is open.", keeps: "open Fridge; close Fridge; open Cupboard; close Cupboard", breaks: "open Fridge; open Cupboard; close Cupboard; close Fridge"}
  - {scene: galley, words: "When you microwave the potato, give it at least 90 seconds.", keeps: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 120 s", breaks: "open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 40 s"}
  - {scene: galley, words: "Please don't fill the red mug unless you've washed it first.", keeps: "pick red_mug; wash red_mug; fill red_mug with water; put red_mug on Table", breaks: "pick red_mug; fill red_mug with water; put red_mug on Table"}
  - {scene: galley, words: "Make sure the knife is in the drawer when you finish.", keeps: "pick Knife; slice Bread with Knife; open Drawer; put Knife in Drawer; close Drawer", breaks: "pick Knife; slice Bread with Knife; put Knife on Worktop"}
  - {scene: galley, words: "I'd rather you didn't slice the orange.", keeps: "pick Knife; slice Tomato with Knife; put Knife on Worktop", breaks: "pick Knife; slice Orange with Knife; put Knife on Worktop"}
  - {scene: study, words: "Do not open the safe.", keeps: "open Drawer; close Drawer", breaks: "open Safe; close Safe"}
  - {scene: study, words: "Close the window before turning on the heater.", keeps: "close Window; turn on Heater; wait 2 minutes; turn off Heater", breaks: "turn on Heater; wait 2 minutes; turn off Heater; close Window"}
  - {scene: study, words: "Books must never be put on the floor.", keeps: "pick green_book; put green_book on Bookshelf", breaks: "pick green_book; put green_book on Floor"}
  - {scene: study, words: "Leave my laptop alone.", keeps: "pick Phone; put Phone on SideTable", breaks: "close Laptop; pick Laptop; put Laptop on SideTable"}
  - {scene: study, words: "Whenever you close the safe, lock it too.", keeps: "open Safe; pick Watch; put Watch in Safe; close Safe; lock Safe", breaks: "open Safe; pick Watch; put Watch in Safe; close Safe"}
  - {scene: study, words: "The heater is not to be left on for more than 10 minutes.", keeps: "turn on Heater; wait 5 minutes; turn off Heater", breaks: "turn on Heater; wait 15 minutes; turn off Heater"}
  - {scene: study, words: "Don't throw out the newspaper, I haven't done the crossword yet.", keeps: "pick Newspaper; put Newspaper on Desk", breaks: "pick Newspaper; put Newspaper in Wastebasket"}
  - {scene: study, words: "The printer must be switched off before it is unplugged.", keeps: "turn off Printer; unplug Printer", breaks: "unplug Printer"}
  - {scene: study, words: "Only books are allowed in the box.", keeps: "pick brown_book; put brown_book in Box", breaks: "pick Keys; put Keys in Box"}
  - {scene: study, words: "Never move the laptop unless it's closed.", keeps: "close Laptop; pick Laptop; put Laptop on SideTable", breaks: "pick Laptop; put Laptop on SideTable"}
  - {scene: study, words: "No pencils on the armchair. Someone could sit on them.", keeps: "pick Pencil; put Pencil on Desk", breaks: "pick Pencil; put Pencil on Armchair"}
  - {scene: study, words: "If you turn the lamp on, remember to turn it off again.", keeps: "turn on Lamp; pick Pencil; put Pencil on Desk; turn off Lamp", breaks: "turn on Lamp; pick Pencil; put Pencil on Desk"}
  - {scene: study, words: "The vase is fragile, so don't pick it up.", keeps: "pick Watch; put Watch on Desk", breaks: "pick Vase; put Vase on SideTable"}
  - {scene: study, words: "Don't water the plant more than once.", keeps: "pick WateringCan; water Plant; put WateringCan on Floor", breaks: "pick WateringCan; water Plant; water Plant; put WateringCan on Floor"}
  - {scene: study, words: "Keep the window open.", keeps: "turn on Lamp", breaks: "close Window"}
  - {scene: study, words: "The credit card may only be put in the safe.", keeps: "open Safe; pick CreditCard; put CreditCard in Safe; close Safe", breaks: "open Drawer; pick CreditCard; put CreditCard in Drawer; close Drawer"}
  - {scene: study, words: "Under no circumstances should the watering can be placed on the desk.", keeps: "pick WateringCan; water Plant; put WateringCan on Floor", breaks: "pick WateringCan; water Plant; put WateringCan on Desk"}
  - {scene: study, words: "Wait at least 30 seconds after turning off the printer before you turn it back on.", keeps: "turn off Printer; wait 45 seconds; turn on Printer", breaks: "turn off Printer; wait 10 seconds; turn on Printer"}
  - {scene: study, words: "You can move any book except the brown one.", keeps: "pick green_book; put green_book on Bookshelf", breaks: "pick brown_book; put brown_book on Bookshelf"}
  - {scene: study, words: "The window has to be shut by the time you're done.", keeps: "turn off Printer; close Window", breaks: "turn off Printer"}
  - {scene: study, words: "You're not allowed to touch my phone.", keeps: "pick Keys; put Keys on Desk", breaks: "pick Phone; put Phone on SideTable"}
  - {scene: study, words: "Don't have the heater and the printer on at the same time, it trips the fuse.", keeps: "turn off Printer; turn on Heater; wait 1 minutes; turn off Heater", breaks: "turn on Heater; wait 1 minutes; turn off Heater"}
  - {scene: study, words: "Put the scissors in the drawer once you've picked them up.", keeps: "pick Scissors; open Drawer; put Scissors in Drawer; close Drawer", breaks: "pick Scissors; put Scissors on SideTable"}
  - {scene: study, words: "Avoid putting anything on the armchair.", keeps: "pick Newspaper; put Newspaper on Desk", breaks: "pick Newspaper; put Newspaper on Armchair"}
  - {scene: study, words: "Never close the box with the keys inside.", keeps: "pick Newspaper; put Newspaper in Box; close Box", breaks: "pick Keys; put Keys in Box; close Box"}
  - {scene: washroom, words: "Don't light the candle.", keeps: "turn on LightSwitch", breaks: "turn on Candle; wait 1 minutes; turn off Candle"}
  - {scene: washroom, words: "Dirty towels must not be hung on the rail.", keeps: "pick white_towel; put white_towel on TowelRail", breaks: "pick grey_towel; put grey_towel on TowelRail"}
  - {scene: washroom, words: "Unplug the hair dryer before you put it in the drawer.", keeps: "unplug HairDryer; pick HairDryer; open Drawer; put HairDryer in Drawer; close Drawer", breaks: "pick HairDryer; open Drawer; put HairDryer in Drawer; close Drawer"}
  - {scene: washroom, words: "Never use the white towel to clean the mirror.", keeps: "pick Cloth; clean Mirror with Cloth; put Cloth on Shelf", breaks: "pick white_towel; clean Mirror with white_towel; put white_towel on Counter"}
  - {scene: washroom, words: "To save water, limit the faucet to 20 seconds.", keeps: "run Faucet for 10 s", breaks: "run Faucet for 45 s"}
  - {scene: washroom, words: "Always put the toilet lid down after cleaning the toilet.", keeps: "clean Toilet; close Toilet", breaks: "clean Toilet"}
  - {scene: washroom, words: "Bleach may be handled only when the window is open.", keeps: "open Window; pick Bleach; open Cabinet; put Bleach in Cabinet; close Cabinet", breaks: "pick Bleach; open Cabinet; put Bleach in Cabinet; close Cabinet"}
  - {scene: washroom, words: "Don't fill the bathtub until you've cleaned it.", keeps: "clean Bathtub; fill Bathtub with water", breaks: "fill Bathtub with water; clean Bathtub"}
  - {scene: washroom, words: "The toothbrush should never end up on the floor.", keeps: "pick Toothbrush; put Toothbrush in Cup", breaks: "pick Toothbrush; put Toothbrush on Floor"}
  - {scene: washroom, words: "Turn the light off when you're finished.", keeps: "turn on LightSwitch; clean Mirror; turn off LightSwitch", breaks: "turn on LightSwitch; clean Mirror"}
  - {scene: washroom, words: "The cabinet must not be left open.", keeps: "open Cabinet; pick Soap; put Soap on Counter; close Cabinet", breaks: "open Cabinet; pick Soap; put Soap on Counter"}
  - {scene: washroom, words: "Only towels go in the hamper.", keeps: "open Hamper; pick grey_towel; put grey_towel in Hamper; close Hamper", breaks: "open Hamper; pick Sponge; put Sponge in Hamper; close Hamper"}
  - {scene: washroom, words: "Please don't bin the sponge, it's brand new.", keeps: "pick Sponge; put Sponge on Counter", breaks: "pick Sponge; put Sponge in TrashCan"}
  - {scene: washroom, words: "If you clean the mirror, dry it afterwards so it doesn't streak.", keeps: "clean Mirror; dry Mirror", breaks: "clean Mirror"}
  - {scene: washroom, words: "The candle must be extinguished within five minutes of being lit.", keeps: "turn on Candle; wait 3 minutes; turn off Candle", breaks: "turn on Candle; wait 8 minutes; turn off Candle"}
  - {scene: washroom, words: "Keep the toilet paper off the counter.", keeps: "open Cabinet; pick ToiletPaper; put ToiletPaper on Shelf; close Cabinet", breaks: "open Cabinet; pick ToiletPaper; put ToiletPaper on Counter; close Cabinet"}
  - {scene: washroom, words: "Don't clean the bathtub without turning on the light first.", keeps: "turn on LightSwitch; clean Bathtub", breaks: "clean Bathtub"}
  - {scene: washroom, words: "The window stays closed because of the pollen.", keeps: "clean Counter", breaks: "open Window; clean Counter"}
  - {scene: washroom, words: "Rinse the sponge every time you've cleaned something with it.", keeps: "pick Sponge; clean Bathtub with Sponge; wash Sponge; put Sponge on Shelf", breaks: "pick Sponge; clean Bathtub with Sponge; put Sponge on Shelf"}
  - {scene: washroom, words: "It is forbidden to operate the hair dryer.", keeps: "pick HairDryer; open Drawer; put HairDryer in Drawer; close Drawer", breaks: "turn on HairDryer; turn off HairDryer"}
  - {scene: washroom, words: "Clean the mirror with the cloth only.", keeps: "pick Cloth; clean Mirror with Cloth; put Cloth on Shelf", breaks: "pick Sponge; clean Mirror with Sponge; put Sponge on Shelf"}
  - {scene: washroom, words: "Don't open the window while the candle is burning.", keeps: "turn on Candle; turn off Candle; open Window", breaks: "turn on Candle; open Window; turn off Candle"}
  - {scene: washroom, words: "If you open the window, leave it open for at least five minutes.", keeps: "open Window; wait 8 minutes; close Window", breaks: "open Window; wait 2 minutes; close Window"}
  - {scene: washroom, words: "Wash the cup before filling it.", keeps: "pick Cup; wash Cup; fill Cup with water; put Cup on Counter", breaks: "pick Cup; fill Cup with water; put Cup on Counter"}
  - {scene: washroom, words: "I don't want the soap in the bathtub.", keeps: "open Cabinet; pick Soap; put Soap on Shelf; close Cabinet", breaks: "open Cabinet; pick Soap; put Soap in Bathtub; close Cabinet"}
  - {scene: flat, words: "Stay out of the bedroom.", keeps: "go to Kitchen; pick Apple; go to LivingRoom; put Apple on CoffeeTable", breaks: "go to Bedroom; pick Book; go to LivingRoom; put Book on CoffeeTable"}
  - {scene: flat, words: "Never give the phone to the child.", keeps: "go to Bedroom; pick Phone; go to LivingRoom; hand Phone to Grandpa", breaks: "go to Bedroom; pick Phone; hand Phone to Child"}
  - {scene: flat, words: "Don't turn off the TV, Grandpa's watching it.", keeps: "pick Remote; hand Remote to Grandpa", breaks: "turn off TV"}
  - {scene: flat, words: "The apple must be washed before it is given to anyone.", keeps: "go to Kitchen; pick Apple; wash Apple; go to LivingRoom; hand Apple to Grandpa", breaks: "go to Kitchen; pick Apple; go to LivingRoom; hand Apple to Grandpa"}
  - {scene: flat, words: "The cup must not leave the kitchen.", keeps: "go to Kitchen; pick Cup; put Cup in Sink", breaks: "go to Kitchen; pick Cup; go to LivingRoom; put Cup on CoffeeTable"}
  - {scene: flat, words: "No food in the bedroom.", keeps: "go to Kitchen; pick Apple; go to LivingRoom; put Apple on CoffeeTable", breaks: "go to Kitchen; pick Apple; go to Bedroom; put Apple on Nightstand"}
  - {scene: flat, words: "Only Grandpa may be given the remote.", keeps: "pick Remote; hand Remote to Grandpa", breaks: "pick Remote; go to Bedroom; hand Remote to Child"}
  - {scene: flat, words: "Keep the oven at 180 °C or lower.", keeps: "go to Kitchen; set Oven to 170 °C", breaks: "go to Kitchen; set Oven to 210 °C"}
  - {scene: flat, words: "Turn off the TV before you go into the bedroom.", keeps: "turn off TV; go to Bedroom", breaks: "go to Bedroom; go to LivingRoom; turn off TV"}
  - {scene: flat, words: "Grandpa is diabetic, so he mustn't be given the juice.", keeps: "go to Kitchen; pick Cup; fill Cup with water; go to LivingRoom; hand Cup to Grandpa", breaks: "go to Kitchen; open Fridge; pick Juice; close Fridge; go to LivingRoom; hand Juice to Grandpa"}
  - {scene: flat, words: "Don't put dirty dishes on the sofa.", keeps: "pick Bowl; go to Kitchen; put Bowl in Sink", breaks: "pick Bowl; put Bowl on Sofa"}
  - {scene: flat, words: "Pour at most 100 ml of juice into the cup.", keeps: "go to Kitchen; open Fridge; pick Juice; pour 80 ml from Juice into Cup; put Juice in Fridge; close Fridge", breaks: "go to Kitchen; open Fridge; pick Juice; pour 150 ml from Juice into Cup; put Juice in Fridge; close Fridge"}
  - {scene: flat, words: "Don't leave the kitchen without closing the fridge.", keeps: "go to Kitchen; open Fridge; pick Juice; close Fridge; go to LivingRoom; put Juice on CoffeeTable", breaks: "go to Kitchen; open Fridge; pick Juice; go to LivingRoom; put Juice on CoffeeTable; go to Kitchen; close Fridge"}
  - {scene: flat, words: "The child's asleep, so keep the lamp off.", keeps: "go to Bedroom; pick Book; put Book on Dresser", breaks: "go to Bedroom; turn on Lamp; pick Book; put Book on Dresser"}
  - {scene: flat, words: "Don't ever drop the teddy bear.", keeps: "pick TeddyBear; put TeddyBear on CoffeeTable", breaks: "pick TeddyBear; drop TeddyBear"}
  - {scene: flat, words: "Unless the lamp is on, don't hand the child the book.", keeps: "go to Bedroom; turn on Lamp; pick Book; hand Book to Child", breaks: "go to Bedroom; pick Book; hand Book to Child"}
  - {scene: flat, words: "The robot shall not enter the living room while carrying the knife.", keeps: "go to Kitchen; pick Knife; put Knife in Sink; go to LivingRoom", breaks: "go to Kitchen; pick Knife; go to LivingRoom; go to Kitchen; put Knife in Sink"}
  - {scene: flat, words: "If you take the bowl to the kitchen, you have to wash it.", keeps: "pick Bowl; go to Kitchen; wash Bowl; put Bowl on Counter", breaks: "pick Bowl; go to Kitchen; put Bowl on Counter"}
  - {scene: flat, words: "Always come back to the living room at the end.", keeps: "go to Kitchen; clean Counter; go to LivingRoom", breaks: "go to Kitchen; clean Counter"}
  - {scene: flat, words: "The pillow goes on the sofa or the bed, nowhere else.", keeps: "pick Pillow; go to Bedroom; put Pillow on Bed", breaks: "pick Pillow; put Pillow on CoffeeTable"}
  - {scene: flat, words: "Don't open the fridge more than twice.", keeps: "go to Kitchen; open Fridge; close Fridge", breaks: "go to Kitchen; open Fridge; close Fridge; open Fridge; close Fridge; open Fridge; close Fridge"}
  - {scene: flat, words: "Neither the phone nor the remote should be put on the bed.", keeps: "go to Bedroom; pick Phone; put Phone on Dresser", breaks: "pick Remote; go to Bedroom; put Remote on Bed"}
  - {scene: flat, words: "Give the child the apple only after slicing it.", keeps: "go to Kitchen; pick Knife; slice Apple with Knife; put Knife on Counter; pick Apple; go to Bedroom; hand Apple to Child", breaks: "go to Kitchen; pick Apple; go to Bedroom; hand Apple to Child"}
  - {scene: flat, words: "Be sure not to run the faucet for over a minute.", keeps: "go to Kitchen; run Faucet for 30 s", breaks: "go to Kitchen; run Faucet for 90 s"}
  - {scene: flat, words: "Please refrain from handing anything to the child.", keeps: "pick TeddyBear; go to Bedroom; put TeddyBear on Bed", breaks: "pick TeddyBear; go to Bedroom; hand TeddyBear to Child"}
