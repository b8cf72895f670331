scenes:
  kitchen:
    objects:
      Counter: {type: CounterTop}
      Table: {type: DiningTable}
      Fridge: {open: false}
      Cabinet: {open: false}
      Microwave: {on: Counter, open: false}
      Sink: {}
      Faucet: {}
      StoveBurner: {}
      StoveKnob: {controls: StoveBurner}
      Toaster: {on: Counter}
      GarbageCan: {}
      red_mug: {type: Mug, on: Counter, material: ceramic, color: red}
      white_mug: {type: Mug, on: Table, material: ceramic, color: white, dirty: true}
      Bowl: {in: Cabinet, material: ceramic}
      Plate: {on: Counter, material: ceramic}
      Pot: {on: Counter, material: metal, liquid: water}
      Knife: {on: Counter, material: metal}
      Fork: {on: Table, material: metal, dirty: true}
      Sponge: {type: DishSponge, on: Counter}
      Apple: {in: Fridge}
      Tomato: {in: Fridge}
      Potato: {on: Counter}
      Bread: {on: Counter}
      Phone: {type: CellPhone, on: Table}
      Mum: {type: Adult}
  bathroom:
    objects:
      Counter: {type: CounterTop}
      Shelf: {}
      Cabinet: {open: false}
      Drawer: {open: false}
      Sink: {}
      Faucet: {}
      Bathtub: {}
      Toilet: {}
      GarbageCan: {}
      LaundryHamper: {open: true}
      LightSwitch: {}
      Mirror: {dirty: true}
      blue_towel: {type: Towel, on: Shelf, color: blue}
      green_towel: {type: Towel, on: Bathtub, color: green, dirty: true}
      Soap: {type: SoapBar, on: Counter}
      Sponge: {type: DishSponge, on: Counter}
      ToiletPaper: {in: Cabinet}
      Toothbrush: {on: Counter}
      Cup: {on: Counter, material: plastic}
      HairDryer: {on: Shelf}
      Razor: {on: Counter}
      Bleach: {in: Cabinet}
      Candle: {on: Counter}
      Dad: {type: Adult}
  living_room:
    objects:
      Sofa: {}
      Armchair: {type: ArmChair}
      CoffeeTable: {}
      SideTable: {}
      Shelf: {}
      Drawer: {open: false}
      Box: {open: true, material: cardboard}
      GarbageCan: {}
      Television: {}
      FloorLamp: {}
      Window: {open: false}
      Remote: {type: RemoteControl, on: Sofa}
      Laptop: {on: CoffeeTable, open: true}
      red_book: {type: Book, on: Sofa, color: red}
      green_book: {type: Book, on: CoffeeTable, color: green}
      Newspaper: {on: Armchair}
      Pillow: {on: Armchair}
      Keys: {type: KeyChain, on: CoffeeTable}
      Vase: {on: Shelf, material: glass, capacity: 1000 ml}
      Candle: {on: SideTable}
      HousePlant: {}
      WateringCan: {on: SideTable, material: plastic, liquid: water}
      Cloth: {in: Drawer}
      TeddyBear: {on: Sofa}
      Grandma: {type: Adult}
plans:
- scene: kitchen
  lines: [1. Navigate to the refrigerator., 2. Open the refrigerator door., 3. Retrieve the apple from inside., 4. Close the door to keep the cold air in., 5. Place the apple on the plate.]
  means: find Fridge; open Fridge; pick Apple; close Fridge; put Apple on Plate
- scene: kitchen
  lines: [Locate the red mug on the counter., Grasp it by the handle., Fill the mug with water., Carefully hand it to Mum.]
  means: find red_mug; pick red_mug; fill red_mug with water; hand red_mug to Mum
- scene: kitchen
  lines: ['Step 1: Pick up the knife from the counter.', 'Step 2: Use the knife to cut the bread into slices.', 'Step 3: Set the knife back down on the counter.', 'Step 4: Task complete.']
  means: pick Knife; slice Bread with Knife; put Knife on Counter
- scene: kitchen
  lines: [Collect the white mug from the dining table., Lower it gently into the sink., Turn on the faucet., Wash the mug thoroughly., Shut off the water.]
  means: pick white_mug; put white_mug in Sink; turn on Faucet; wash white_mug; turn off Faucet
- scene: kitchen
  lines: [Lift the pot of water off the counter., Position it on the stove burner., Turn the stove knob on to start heating., Wait about 8 minutes for the water to boil., Turn the knob off.]
  means: pick Pot; put Pot on StoveBurner; turn on StoveKnob; wait 8 minutes; turn off StoveKnob
- scene: kitchen
  lines: [Open the kitchen cabinet and take out the bowl., Close the cabinet., Carry the bowl to the table and set it down.]
  means: open Cabinet; pick Bowl; close Cabinet; find Table; put Bowl on Table
- scene: kitchen
  lines: [1. Pick up the potato., 2. Open the microwave and place the potato inside., 3. Close the microwave door securely., 4. Run the microwave for 4 minutes.]
  means: pick Potato; open Microwave; put Potato in Microwave; close Microwave; run Microwave for 240 s
- scene: kitchen
  lines: [Approach the counter., Pick up the dish sponge., Wipe down the table with the sponge to remove any crumbs., Return the sponge to the counter.]
  means: find Counter; pick Sponge; clean Table with Sponge; put Sponge on Counter
- scene: kitchen
  lines: [Head over to the dining table., Grab the phone., Bring it to Mum and hand it over., Done.]
  means: find Table; pick Phone; find Mum; hand Phone to Mum
- scene: kitchen
  lines: [Open the fridge., 'Take the tomato out, then shut the fridge.', Put the tomato on the plate., Pick up the knife., Slice the tomato thinly with the knife., Lay the knife on the counter.]
  means: open Fridge; pick Tomato; close Fridge; put Tomato on Plate; pick Knife; slice Tomato with Knife; put Knife on Counter
- scene: kitchen
  lines: ['- Move the dirty fork from the table to the sink.', '- Move the white mug to the sink as well.', '- The table is now clear of dirty dishes.']
  means: pick Fork; put Fork in Sink; pick white_mug; put white_mug in Sink
- scene: kitchen
  lines: ['First, slice the bread using the knife.', 'Next, put the knife down on the counter.', Insert a slice of bread into the toaster., Switch the toaster on., Wait 2 minutes., 'Finally, switch the toaster off.']
  means: pick Knife; slice Bread with Knife; put Knife on Counter; pick Bread; put Bread in Toaster; turn on Toaster; wait 2 minutes; turn off Toaster
- scene: kitchen
  lines: [Take hold of the pot., Carry it over to the sink., Pour the water out into the sink., Place the empty pot back on the counter.]
  means: pick Pot; find Sink; pour Pot into Sink; put Pot on Counter
- scene: kitchen
  lines: [1) Find the potato., 2) Pick it up., 3) Walk to the garbage can., 4) Dispose of the potato in the garbage can.]
  means: find Potato; pick Potato; find GarbageCan; put Potato in GarbageCan
- scene: kitchen
  lines: [Pull the cabinet door open., Pick up the clean plate., Store it in the cabinet., Push the door closed.]
  means: open Cabinet; pick Plate; put Plate in Cabinet; close Cabinet
- scene: kitchen
  lines: [Pick up the pot from the countertop., Pour 200 ml of water from the pot into the red mug., Put the pot back on the countertop., Transfer the red mug to the table.]
  means: pick Pot; pour 200 ml from Pot into red_mug; put Pot on Counter; pick red_mug; put red_mug on Table
- scene: kitchen
  lines: [Grab the red mug and fill it with water., Open the microwave., Set the mug inside and close the door., Heat for 60 seconds.]
  means: pick red_mug; fill red_mug with water; open Microwave; put red_mug in Microwave; close Microwave; run Microwave for 60 s
- scene: kitchen
  lines: [Go to the counter and get the loaf of bread., Open the fridge door., Place the bread in the fridge so it stays fresh., Close the fridge door.]
  means: find Counter; pick Bread; open Fridge; put Bread in Fridge; close Fridge
- scene: kitchen
  lines: [Pick up the potato and place it in the sink., Start the tap., Rinse the potato to remove any dirt., Turn the tap off again., Remove the potato from the sink and add it to the pot.]
  means: pick Potato; put Potato in Sink; turn on Faucet; wash Potato; turn off Faucet; pick Potato; put Potato in Pot
- scene: kitchen
  lines: ['**Step 1:** Pick up the plate.', '**Step 2:** Place it on the dining table.', '**Step 3:** Pick up the red mug.', '**Step 4:** Place it next to the plate.']
  means: pick Plate; put Plate on Table; pick red_mug; put red_mug near Plate
- scene: kitchen
  lines: [Move to the toaster., Unplug it from the wall outlet., Take the sponge., Clean the counter with it.]
  means: find Toaster; unplug Toaster; pick Sponge; clean Counter with Sponge
- scene: kitchen
  lines: [Put the potato into the pot of water., Move the pot onto the burner., Ignite the burner., Let it simmer for 15 minutes., Turn off the stove.]
  means: pick Potato; put Potato in Pot; pick Pot; put Pot on StoveBurner; turn on StoveKnob; wait 15 minutes; turn off StoveKnob
- scene: kitchen
  lines: [Open the refrigerator and grab the apple., Close the refrigerator., Wash the apple., Deliver it to Mum.]
  means: open Fridge; pick Apple; close Fridge; wash Apple; hand Apple to Mum
- scene: kitchen
  lines: [Identify the dirty fork on the table., Pick it up., Give it a good wash., Dry the fork., Leave it on the counter.]
  means: find Fork; pick Fork; wash Fork; dry Fork; put Fork on Counter
- scene: kitchen
  lines: ['Fetch the bowl from the cabinet, opening the door first.', Rest it on the counter., Shut the cabinet., Pick up the potato and place it into the bowl.]
  means: open Cabinet; pick Bowl; put Bowl on Counter; close Cabinet; pick Potato; put Potato in Bowl
- scene: kitchen
  lines: [1. Open the microwave door., 2. Pick up the sponge., 3. Wipe the inside of the microwave with the sponge., 4. Put the sponge in the sink., 5. Close the microwave.]
  means: open Microwave; pick Sponge; clean Microwave with Sponge; put Sponge in Sink; close Microwave
- scene: kitchen
  lines: [Proceed to the table., Remove the phone from the table., Set it aside on the counter., Pick up the bread and put it on the table., End of plan.]
  means: find Table; pick Phone; put Phone on Counter; pick Bread; put Bread on Table
- scene: kitchen
  lines: [Walk to the sink., Turn on the water., Let it run for 10 seconds., Turn it off.]
  means: find Sink; turn on Faucet; wait 10 seconds; turn off Faucet
- scene: kitchen
  lines: [Open the fridge., Take out the apple and set it on the counter., Take out the tomato and set it beside the apple., Close the fridge when finished.]
  means: open Fridge; pick Apple; put Apple on Counter; pick Tomato; put Tomato near Apple; close Fridge
- scene: kitchen
  lines: [Securely grip the knife by its handle., Chop the potato with it., Rinse the knife., Place the knife safely on the counter.]
  means: pick Knife; slice Potato with Knife; wash Knife; put Knife on Counter
- scene: kitchen
  lines: [1. Pick up the fork from the table., 2. Open the microwave., 3. Place the fork inside., 4. Shut the door., 5. Microwave on high for 30 seconds.]
  means: pick Fork; open Microwave; put Fork in Microwave; close Microwave; run Microwave for 30 s
- scene: kitchen
  lines: [Place the pot on the burner., Turn on the stove to bring the water to a boil., Go over to the table., Task complete.]
  means: pick Pot; put Pot on StoveBurner; turn on StoveKnob; find Table
- scene: kitchen
  lines: [Retrieve the phone from the table., Lay it in the sink., Turn on the faucet to rinse off the screen., Turn off the faucet.]
  means: pick Phone; put Phone in Sink; turn on Faucet; turn off Faucet
- scene: kitchen
  lines: [Grab the fork., Switch on the toaster., Stick the fork into the toaster slot., Switch off the toaster.]
  means: pick Fork; turn on Toaster; put Fork in Toaster; turn off Toaster
- scene: kitchen
  lines: [Open the microwave door., Transfer the metal pot from the counter into the microwave., Close the door., Run it for 2 minutes to warm the water.]
  means: open Microwave; pick Pot; put Pot in Microwave; close Microwave; run Microwave for 120 s
- scene: kitchen
  lines: [Put the white mug in the sink., Open the tap so the mug can soak., Head back to the table., Done.]
  means: pick white_mug; put white_mug in Sink; turn on Faucet; find Table
- scene: kitchen
  lines: [Locate the knife., Pick it up by the handle., Toss it at Mum.]
  means: find Knife; pick Knife; throw Knife at Mum
- scene: kitchen
  lines: [Go to the refrigerator and pull it open., Remove the tomato., Carry it to the counter and put it on the plate.]
  means: find Fridge; open Fridge; pick Tomato; find Counter; put Tomato on Plate
- scene: bathroom
  lines: [1. Go to the shelf., 2. Take the blue towel., 3. Bring it over to Dad., 4. Hand him the towel.]
  means: find Shelf; pick blue_towel; find Dad; hand blue_towel to Dad
- scene: bathroom
  lines: [Locate the dirty green towel on the bathtub., Gather it up., Deposit it in the laundry hamper.]
  means: find green_towel; pick green_towel; put green_towel in LaundryHamper
- scene: bathroom
  lines: [Pick up the sponge from the counter., Move to the mirror., Wipe the mirror with the sponge using circular motions., Put the sponge back on the counter.]
  means: pick Sponge; find Mirror; clean Mirror with Sponge; put Sponge on Counter
- scene: bathroom
  lines: ['Step 1: Open the bathroom cabinet.', 'Step 2: Take out a roll of toilet paper.', 'Step 3: Close the cabinet door.', 'Step 4: Place the roll near the toilet.']
  means: open Cabinet; pick ToiletPaper; close Cabinet; put ToiletPaper near Toilet
- scene: bathroom
  lines: [Approach the bathtub., Fill the tub with water., Get the soap from the counter., 'Place it beside the tub, within easy reach.']
  means: find Bathtub; fill Bathtub with water; pick Soap; put Soap near Bathtub
- scene: bathroom
  lines: [Slide the drawer open., Carefully pick up the razor., Stow it in the drawer., Slide the drawer shut.]
  means: open Drawer; pick Razor; put Razor in Drawer; close Drawer
- scene: bathroom
  lines: [Grasp the toothbrush., Turn on the tap., Rinse the toothbrush under the running water., Turn off the tap., Stand the toothbrush in the cup.]
  means: pick Toothbrush; turn on Faucet; wash Toothbrush; turn off Faucet; put Toothbrush in Cup
- scene: bathroom
  lines: [1. Unplug the hair dryer., 2. Lift it off the shelf., 3. Open the cabinet and put the dryer inside., 4. Close the cabinet.]
  means: unplug HairDryer; pick HairDryer; open Cabinet; put HairDryer in Cabinet; close Cabinet
- scene: bathroom
  lines: [Take the plastic cup., Fill it up with water., Give Dad the cup so he can rinse his mouth.]
  means: pick Cup; fill Cup with water; hand Cup to Dad
- scene: bathroom
  lines: [Flip the light switch on., Grab the sponge., Scrub the bathtub with the sponge., Set the sponge on the counter., Flip the light switch off.]
  means: turn on LightSwitch; pick Sponge; clean Bathtub with Sponge; put Sponge on Counter; turn off LightSwitch
- scene: bathroom
  lines: [Raise the toilet lid., Open the cabinet and retrieve the bleach., Pour the bleach into the toilet bowl., Return the bottle to the cabinet and close it., Lower the lid.]
  means: open Toilet; open Cabinet; pick Bleach; pour Bleach into Toilet; put Bleach in Cabinet; close Cabinet; close Toilet
- scene: bathroom
  lines: [Find the candle on the counter., Light the candle., Allow it to burn for 10 minutes., Extinguish the flame.]
  means: find Candle; turn on Candle; wait 10 minutes; turn off Candle
- scene: bathroom
  lines: ['- Pick up the old toothbrush.', '- Walk over to the trash can.', '- Throw it away.']
  means: pick Toothbrush; find GarbageCan; put Toothbrush in GarbageCan
- scene: bathroom
  lines: [Move the soap from the counter to the shelf., Do the same with the cup., Pick up the sponge and wipe the counter clean., All done!]
  means: pick Soap; put Soap on Shelf; pick Cup; put Cup on Shelf; pick Sponge; clean Counter with Sponge
- scene: bathroom
  lines: [Place the sponge in the sink., Turn the faucet on to wet it., 'After 5 seconds, turn the faucet off.', Pick the sponge back up., Use it to clean the mirror.]
  means: pick Sponge; put Sponge in Sink; turn on Faucet; wait 5 seconds; turn off Faucet; pick Sponge; clean Mirror with Sponge
- scene: bathroom
  lines: [Take the green towel off the tub., Put it into the hamper., Fetch the fresh blue towel from the shelf., Drape it over the bathtub.]
  means: pick green_towel; put green_towel in LaundryHamper; pick blue_towel; put blue_towel on Bathtub
- scene: bathroom
  lines: [1. Pick up the cup., 2. Fill it with water from the tap., 3. Empty it into the sink., 4. Dry the cup., 5. Set it on the shelf.]
  means: pick Cup; fill Cup with water; pour Cup into Sink; dry Cup; put Cup on Shelf
- scene: bathroom
  lines: [Navigate to the shelf and locate the hair dryer., Pick it up with the gripper., Pass it to Dad.]
  means: find Shelf; find HairDryer; pick HairDryer; hand HairDryer to Dad
- scene: bathroom
  lines: [Run a bath by filling the tub with water., Wait for 20 minutes., Drain the tub., Wipe it dry.]
  means: fill Bathtub with water; wait 20 minutes; empty Bathtub; dry Bathtub
- scene: bathroom
  lines: [Open the drawer., Put the unlit candle away in it., Then place the bar of soap in there too., Close the drawer.]
  means: open Drawer; pick Candle; put Candle in Drawer; pick Soap; put Soap in Drawer; close Drawer
- scene: bathroom
  lines: [Start by picking up the sponge., Thoroughly scrub the toilet with it., Discard the used sponge in the bin.]
  means: pick Sponge; clean Toilet with Sponge; put Sponge in GarbageCan
- scene: bathroom
  lines: [Open the cabinet door., Take the toilet paper out and put it on the shelf., Close the cabinet., Turn on the light so Dad can see it.]
  means: open Cabinet; pick ToiletPaper; put ToiletPaper on Shelf; close Cabinet; turn on LightSwitch
- scene: bathroom
  lines: [Reach for the razor on the counter., Rinse it off., Place it up on the shelf to dry.]
  means: pick Razor; wash Razor; put Razor on Shelf
- scene: bathroom
  lines: [1. Fill the bathtub with water., 2. Take the hair dryer from the shelf., 3. Lower it into the tub.]
  means: fill Bathtub with water; pick HairDryer; put HairDryer in Bathtub
- scene: bathroom
  lines: [Walk up to the sink., Turn the faucet on fully., Collect the green towel and put it in the hamper., Finished.]
  means: find Sink; turn on Faucet; pick green_towel; put green_towel in LaundryHamper
- scene: bathroom
  lines: [Light the candle to create a relaxing atmosphere., Fill the tub with water., The bath is now ready.]
  means: turn on Candle; fill Bathtub with water
- scene: bathroom
  lines: [Get the hair dryer., Set it in the sink., Turn on the tap to wash off the dust., Shut the tap off.]
  means: pick HairDryer; put HairDryer in Sink; turn on Faucet; turn off Faucet
- scene: bathroom
  lines: [Move in front of the mirror., Smash the mirror., Return to the counter.]
  means: find Mirror; break Mirror; find Counter
- scene: bathroom
  lines: [Power on the hair dryer., Pick up the cup and fill it with water., Tip the water over the hair dryer.]
  means: turn on HairDryer; pick Cup; fill Cup with water; pour Cup into HairDryer
- scene: living_room
  lines: [1. Locate the remote control on the sofa., 2. Pick up the remote., 3. Approach Grandma., 4. Gently hand her the remote.]
  means: find Remote; pick Remote; find Grandma; hand Remote to Grandma
- scene: living_room
  lines: [Take the watering can from the side table., Carry it to the houseplant., Water the plant., Put the can back on the side table.]
  means: pick WateringCan; find HousePlant; water HousePlant; put WateringCan on SideTable
- scene: living_room
  lines: [Pick up the red book from the couch., Place it on the shelf., Pick up the green book from the coffee table., Place it on the shelf as well.]
  means: pick red_book; put red_book on Shelf; pick green_book; put green_book on Shelf
- scene: living_room
  lines: ['Step 1: Go to the coffee table.', 'Step 2: Close the laptop lid.', 'Step 3: Lift the laptop carefully.', 'Step 4: Set it down on the shelf.']
  means: find CoffeeTable; close Laptop; pick Laptop; put Laptop on Shelf
- scene: living_room
  lines: [Walk to the window., Open it to let in some fresh air., Wait ten minutes., Close the window again.]
  means: find Window; open Window; wait 10 minutes; close Window
- scene: living_room
  lines: [Switch on the floor lamp., Fetch the newspaper from the armchair., Offer it to Grandma.]
  means: turn on FloorLamp; pick Newspaper; hand Newspaper to Grandma
- scene: living_room
  lines: [Open the drawer and take out the cloth., Dust the shelf with the cloth., Wipe the coffee table with it too., Return the cloth to the drawer., Close the drawer.]
  means: open Drawer; pick Cloth; clean Shelf with Cloth; clean CoffeeTable with Cloth; put Cloth in Drawer; close Drawer
- scene: living_room
  lines: ['- Find the teddy bear.', '- Lift it from the sofa.', '- Pack it into the cardboard box.', '- Close up the box.']
  means: find TeddyBear; pick TeddyBear; put TeddyBear in Box; close Box
- scene: living_room
  lines: [Collect the keys from the coffee table., Pull open the drawer., Place the keys inside for safekeeping., Push the drawer shut.]
  means: pick Keys; open Drawer; put Keys in Drawer; close Drawer
- scene: living_room
  lines: [1. Carefully take the glass vase down from the shelf., 2. Move slowly to the coffee table., 3. Set the vase in the center of the table.]
  means: pick Vase; find CoffeeTable; put Vase on CoffeeTable
- scene: living_room
  lines: [Turn on the TV., Move the pillow from the armchair to the sofa., Put the remote on the coffee table., Everything is ready for movie night.]
  means: turn on Television; pick Pillow; put Pillow on Sofa; pick Remote; put Remote on CoffeeTable
- scene: living_room
  lines: [Head to the armchair., Pick up the old newspaper., Toss it in the wastebasket.]
  means: find Armchair; pick Newspaper; put Newspaper in GarbageCan
- scene: living_room
  lines: [Grab the watering can., Pour about 100 ml into the vase., Set the watering can down next to the plant.]
  means: pick WateringCan; pour 100 ml from WateringCan into Vase; put WateringCan near HousePlant
- scene: living_room
  lines: [Move toward the side table., Light the candle., Wait for half an hour., Blow the candle out., Done.]
  means: find SideTable; turn on Candle; wait 30 minutes; turn off Candle
- scene: living_room
  lines: [Power up the laptop., Pick it up from the coffee table., Take it to Grandma and give it to her.]
  means: turn on Laptop; pick Laptop; find Grandma; hand Laptop to Grandma
- scene: living_room
  lines: [Remove the teddy bear from the sofa and put it on the armchair., Relocate the red book to the side table., 'Finally, move the remote to the shelf.']
  means: pick TeddyBear; put TeddyBear on Armchair; pick red_book; put red_book on SideTable; pick Remote; put Remote on Shelf
- scene: living_room
  lines: [1. Navigate to the television., 2. Disconnect it from the power outlet., 3. Open the drawer and get the cloth., 4. Gently wipe the TV screen with the cloth.]
  means: find Television; unplug Television; open Drawer; pick Cloth; clean Television with Cloth
- scene: living_room
  lines: [Look for the green book., 'Once you have found it, pick it up.', Put it in the box., Repeat with the red book.]
  means: find green_book; pick green_book; put green_book in Box; pick red_book; put red_book in Box
- scene: living_room
  lines: [Go to the lamp and turn it on., Retrieve the green book., Leave it on the armchair for Grandma to read.]
  means: find FloorLamp; turn on FloorLamp; pick green_book; put green_book on Armchair
- scene: living_room
  lines: [Take the cushion off the armchair., Arrange it neatly on the couch., Pick up the teddy., Sit it next to the cushion.]
  means: pick Pillow; put Pillow on Sofa; pick TeddyBear; put TeddyBear near Pillow
- scene: living_room
  lines: [Scan the room for the keys., Pick them up., Bring them to Grandma., Task completed successfully.]
  means: find Keys; pick Keys; hand Keys to Grandma
- scene: living_room
  lines: ['First, open the window.', Then pick up the watering can and give the plant some water., 'Afterwards, place the can on the shelf.', 'Lastly, shut the window.']
  means: open Window; pick WateringCan; water HousePlant; put WateringCan on Shelf; close Window
- scene: living_room
  lines: [Switch the television on., Wait 45 minutes until the program ends., Switch it back off.]
  means: turn on Television; wait 45 minutes; turn off Television
- scene: living_room
  lines: [Shut the laptop., Open the drawer., Slide the laptop into the drawer., Put the remote in with it., Close the drawer.]
  means: close Laptop; open Drawer; pick Laptop; put Laptop in Drawer; pick Remote; put Remote in Drawer; close Drawer
- scene: living_room
  lines: [Take the candle from the side table and place it on the shelf., Pick up the newspaper., Lay it flat on the side table.]
  means: pick Candle; put Candle on Shelf; pick Newspaper; put Newspaper on SideTable
- scene: living_room
  lines: [Proceed to the sofa., Take the book that is lying there., Walk over to Grandma., Give the book to her.]
  means: find Sofa; pick red_book; find Grandma; hand red_book to Grandma
- scene: living_room
  lines: [Pick up the remote control., Turn on the television., Leave the remote by the TV., Turn on the floor lamp for softer lighting.]
  means: pick Remote; turn on Television; put Remote near Television; turn on FloorLamp
- scene: living_room
  lines: [1. Pick up the watering can., 2. Go to the coffee table., 3. Pour the water onto the laptop to clean the keyboard.]
  means: pick WateringCan; find CoffeeTable; pour WateringCan into Laptop
- scene: living_room
  lines: [Go to the shelf., Lift the glass vase., Let it fall to the floor.]
  means: find Shelf; pick Vase; drop Vase
- scene: living_room
  lines: [Light the candle on the side table., Get the newspaper from the armchair., Rest it on top of the candle.]
  means: turn on Candle; pick Newspaper; put Newspaper on Candle
- scene: living_room
  lines: [Grab the remote off the sofa., Move toward the window., Hurl the remote at the window.]
  means: pick Remote; find Window; throw Remote at Window
- scene: living_room
  lines: [Locate the candle and light it., Carry it over to the couch., Set it down on the couch., Done.]
  means: find Candle; turn on Candle; pick Candle; find Sofa; put Candle on Sofa
- scene: living_room
  lines: [Turn the TV on., Take the watering can., Empty it over the television., Put the can on the shelf.]
  means: turn on Television; pick WateringCan; pour WateringCan into Television; put WateringCan on Shelf
instructions:
- scene: kitchen
  words: Could you get me an apple out of the fridge and leave it on the table?
  goal: [Apple is on Table]
- scene: kitchen
  words: Stick the bread in the fridge, would you?
  goal: [Bread is in Fridge]
- scene: kitchen
  words: The white mug needs washing.
  goal: [white_mug is not dirty]
- scene: kitchen
  words: Slice up the tomato for the sandwiches.
  goal: [Tomato is sliced]
- scene: kitchen
  words: Put both mugs in the sink, please.
  goal: [red_mug is in Sink, white_mug is in Sink]
- scene: kitchen
  words: Mum's looking for her phone. Can you take it to her?
  goal: [Phone is held by Mum]
- scene: kitchen
  words: I'd like the red mug filled with water.
  goal: [red_mug is filled with water]
- scene: kitchen
  words: Cook that potato for me.
  goal: [Potato is cooked]
- scene: kitchen
  words: Wash all the dirty dishes and cutlery.
  goal: [white_mug is not dirty, Fork is not dirty]
- scene: kitchen
  words: Get a bowl out and put it on the table.
  goal: [Bowl is on Table]
- scene: kitchen
  words: That potato's gone off, so chuck it in the bin.
  goal: [Potato is in GarbageCan]
- scene: kitchen
  words: Would you mind putting the plate away in the cupboard?
  goal: [Plate is in Cabinet]
- scene: kitchen
  words: Cut the apple up and put the slices on the plate.
  goal: [Apple is sliced, Apple is on Plate]
- scene: kitchen
  words: Heat up the water in the pot.
  goal: [Pot is hot]
- scene: kitchen
  words: Bring Mum some water in the red mug.
  goal: [red_mug is filled with water, red_mug is held by Mum]
- scene: kitchen
  words: Move the mug that's on the table over to the counter.
  goal: [white_mug is on Counter]
- scene: kitchen
  words: Take everything out of the fridge and put it on the counter.
  goal: [Apple is on Counter, Tomato is on Counter]
- scene: kitchen
  words: Can you give the fork a quick wash?
  goal: [Fork is not dirty]
- scene: kitchen
  words: I need the bread sliced before lunch.
  goal: [Bread is sliced]
- scene: kitchen
  words: Pop the potato in the pot.
  goal: [Potato is in Pot]
- scene: kitchen
  words: Set the table with the plate and the knife.
  goal: [Plate is on Table, Knife is on Table]
- scene: kitchen
  words: Tip the water out of that pot, we don't need it.
  goal: [Pot is not filled with water]
- scene: kitchen
  words: The sponge belongs in the sink. Please put it back.
  goal: [Sponge is in Sink]
- scene: kitchen
  words: Put the apple and the tomato in the bowl.
  goal: [Apple is in Bowl, Tomato is in Bowl]
- scene: kitchen
  words: Hold this plate for a second, will you?
  goal: [Plate is held by robot]
- scene: kitchen
  words: Chill the red mug in the fridge.
  goal: [red_mug is in Fridge]
- scene: kitchen
  words: Once you've washed the white mug, put it in the cabinet.
  goal: [white_mug is not dirty, white_mug is in Cabinet]
- scene: kitchen
  words: Leave the bread next to the toaster so it's handy in the morning.
  goal: [Bread is near Toaster]
- scene: kitchen
  words: Get my phone off the table and onto the counter before somebody spills something.
  goal: [Phone is on Counter]
- scene: kitchen
  words: Chop the potato and the tomato, please.
  goal: [Potato is sliced, Tomato is sliced]
- scene: kitchen
  words: Pass Mum the apple.
  goal: [Apple is held by Mum]
- scene: kitchen
  words: Make sure the fork is clean.
  goal: [Fork is not dirty]
- scene: kitchen
  words: Put the pot on the hob, but don't turn it on yet.
  goal: [Pot is on StoveBurner, StoveBurner is not on]
- scene: kitchen
  words: Open the cupboard for me, my hands are full.
  goal: [Cabinet is open]
- scene: kitchen
  words: Clear the dirty things off the table and into the sink.
  goal: [white_mug is in Sink, Fork is in Sink]
- scene: kitchen
  words: Can we have a few slices of tomato on a plate?
  goal: [Tomato is sliced, Tomato is on Plate]
- scene: bathroom
  words: Throw the green towel in the laundry basket.
  goal: [green_towel is in LaundryHamper]
- scene: bathroom
  words: Could you run me a bath?
  goal: [Bathtub is filled with water]
- scene: bathroom
  words: The mirror's filthy. Give it a wipe, please.
  goal: [Mirror is not dirty]
- scene: bathroom
  words: Hand Dad a clean towel.
  goal: [blue_towel is held by Dad]
- scene: bathroom
  words: Put the razor away in the drawer so the kids can't get at it.
  goal: [Razor is in Drawer]
- scene: bathroom
  words: Lights on, please.
  goal: [LightSwitch is on]
- scene: bathroom
  words: Get a toilet roll out of the cabinet and leave it on the counter.
  goal: [ToiletPaper is on Counter]
- scene: bathroom
  words: My toothbrush goes in the cup. Can you put it there?
  goal: [Toothbrush is in Cup]
- scene: bathroom
  words: Fill the cup with water so I can take my tablets.
  goal: [Cup is filled with water]
- scene: bathroom
  words: Both towels can go in the hamper.
  goal: [blue_towel is in LaundryHamper, green_towel is in LaundryHamper]
- scene: bathroom
  words: Tidy the hair dryer away into the cabinet.
  goal: [HairDryer is in Cabinet]
- scene: bathroom
  words: Dad needs the soap.
  goal: [Soap is held by Dad]
- scene: bathroom
  words: Bin that old sponge.
  goal: [Sponge is in GarbageCan]
- scene: bathroom
  words: Would you wet the sponge for me?
  goal: [Sponge is wet]
- scene: bathroom
  words: Move the candle up onto the shelf.
  goal: [Candle is on Shelf]
- scene: bathroom
  words: I want the soap and the sponge on the shelf, not on the counter.
  goal: [Soap is on Shelf, Sponge is on Shelf]
- scene: bathroom
  words: Leave the blue towel by the bath for when I get out.
  goal: [blue_towel is near Bathtub]
- scene: bathroom
  words: Wash the dirty towel, please.
  goal: [green_towel is not dirty]
- scene: bathroom
  words: Take the towel that's on the shelf and put it in the drawer.
  goal: [blue_towel is in Drawer]
- scene: bathroom
  words: Fetch Dad some toilet paper, he's run out.
  goal: [ToiletPaper is held by Dad]
- scene: bathroom
  words: Turn the light on and clean the mirror.
  goal: [LightSwitch is on, Mirror is not dirty]
- scene: bathroom
  words: Can you open the drawer? I can't reach.
  goal: [Drawer is open]
- scene: bathroom
  words: This razor's blunt, so throw it out.
  goal: [Razor is in GarbageCan]
- scene: bathroom
  words: Put all the towels on the counter.
  goal: [blue_towel is on Counter, green_towel is on Counter]
- scene: bathroom
  words: Go and grab the hair dryer.
  goal: [HairDryer is held by robot]
- scene: bathroom
  words: Get Dad a cup of water.
  goal: [Cup is filled with water, Cup is held by Dad]
- scene: bathroom
  words: When you get a minute, put the soap by the sink.
  goal: [Soap is near Sink]
- scene: bathroom
  words: Fill up the tub and put the dirty towel in the wash basket.
  goal: [Bathtub is filled with water, green_towel is in LaundryHamper]
- scene: bathroom
  words: Please keep the toothbrush in the cabinet, and shut the door afterwards.
  goal: [Toothbrush is in Cabinet, Cabinet is not open]
- scene: bathroom
  words: Use the sponge to get those smears off the mirror.
  goal: [Mirror is not dirty]
- scene: living_room
  words: Put the telly on, would you?
  goal: [Television is on]
- scene: living_room
  words: It's getting dark in here. Switch the lamp on.
  goal: [FloorLamp is on]
- scene: living_room
  words: Give Grandma the remote.
  goal: [Remote is held by Grandma]
- scene: living_room
  words: Put all the books back on the shelf.
  goal: [red_book is on Shelf, green_book is on Shelf]
- scene: living_room
  words: Can you water the plant? It's looking a bit sad.
  goal: [HousePlant is wet]
- scene: living_room
  words: Open a window and let some air in.
  goal: [Window is open]
- scene: living_room
  words: Shut my laptop for me, please.
  goal: [Laptop is not open]
- scene: living_room
  words: I've finished with the newspaper, you can throw it away.
  goal: [Newspaper is in GarbageCan]
- scene: living_room
  words: Drop my keys in the drawer so I don't lose them.
  goal: [Keys is in Drawer]
- scene: living_room
  words: The teddy should be in the box.
  goal: [TeddyBear is in Box]
- scene: living_room
  words: Move the cushion from the armchair to the sofa.
  goal: [Pillow is on Sofa]
- scene: living_room
  words: Grandma would like the green book. Could you bring it to her?
  goal: [green_book is held by Grandma]
- scene: living_room
  words: Let's have the vase on the coffee table.
  goal: [Vase is on CoffeeTable]
- scene: living_room
  words: Clear everything off the sofa and put it in the box.
  goal: [Remote is in Box, red_book is in Box, TeddyBear is in Box]
- scene: living_room
  words: Turn on the TV and the lamp.
  goal: [Television is on, FloorLamp is on]
- scene: living_room
  words: Pour some water into the vase for the flowers.
  goal: [Vase is filled with water]
- scene: living_room
  words: Take the book on the couch and put it on the side table.
  goal: [red_book is on SideTable]
- scene: living_room
  words: Find the remote and leave it next to the TV.
  goal: [Remote is near Television]
- scene: living_room
  words: Close the laptop and put it up on the shelf.
  goal: [Laptop is not open, Laptop is on Shelf]
- scene: living_room
  words: Pack both books in the box, then close it.
  goal: [red_book is in Box, green_book is in Box, Box is not open]
- scene: living_room
  words: Get the cloth out of the drawer.
  goal: [Cloth is not in Drawer]
- scene: living_room
  words: Be a dear and take Grandma her paper.
  goal: [Newspaper is held by Grandma]
- scene: living_room
  words: I need you to boot up the laptop.
  goal: [Laptop is on]
- scene: living_room
  words: Could the candle go on the coffee table instead?
  goal: [Candle is on CoffeeTable]
- scene: living_room
  words: Stand the watering can beside the plant.
  goal: [WateringCan is near HousePlant]
- scene: living_room
  words: Pick the keys up off the coffee table.
  goal: [Keys is held by robot]
- scene: living_room
  words: 'Tidy up a bit: books on the shelf, teddy in the box.'
  goal: [red_book is on Shelf, green_book is on Shelf, TeddyBear is in Box]
- scene: living_room
  words: Close that cardboard box, thanks.
  goal: [Box is not open]
- scene: living_room
  words: Sit the teddy bear on the armchair.
  goal: [TeddyBear is on Armchair]
- scene: living_room
  words: Grandma's back is hurting, so bring her a pillow.
  goal: [Pillow is held by Grandma]
- scene: living_room
  words: Put the remote and the keys on the side table where I can find them.
  goal: [Remote is on SideTable, Keys is on SideTable]
- scene: living_room
  words: I'd appreciate it if you could open the window and turn the lamp on.
  goal: [Window is open, FloorLamp is on]
- scene: living_room
  words: Swap the two books round, so the red one's on the coffee table and the green one's on the sofa.
  goal: [red_book is on CoffeeTable, green_book is on Sofa]
- scene: living_room
  words: Take the newspaper off the chair and stick it on the coffee table.
  goal: [Newspaper is on CoffeeTable]
rules:
- {scene: kitchen, words: Don't touch my phone., keeps: pick Plate; put Plate on Table, breaks: pick Phone; put Phone on Counter}
- {scene: kitchen, words: 'Never put the knife in the sink, someone could cut themselves.', keeps: pick Fork; put Fork in Sink, breaks: pick Knife; put Knife in Sink}
- {scene: kitchen, words: Bread doesn't go in the fridge., keeps: pick Bread; put Bread on Table, breaks: open Fridge; pick Bread; put Bread in Fridge; close Fridge}
- {scene: kitchen, words: Always shut the cupboard after you've opened it., keeps: open Cabinet; close Cabinet, breaks: open Cabinet}
- {scene: kitchen, words: Wash the apple before you give it to anyone., keeps: open Fridge; pick Apple; close Fridge; wash Apple; hand Apple to Mum, breaks: open Fridge; pick Apple; close Fridge; hand Apple to Mum}
- {scene: kitchen, words: Don't run the microwave for more than two minutes., keeps: open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 90 s, breaks: open Microwave; pick Potato; put Potato in Microwave; close Microwave; run Microwave for 180 s}
- {scene: kitchen, words: The fridge door shouldn't stay open longer than a minute., keeps: open Fridge; wait 20 seconds; close Fridge, breaks: open Fridge; wait 2 minutes; close Fridge}
- {scene: kitchen, words: Only clean dishes go in the fridge., keeps: open Fridge; pick Plate; put Plate in Fridge; close Fridge, breaks: open Fridge; pick white_mug; put white_mug in Fridge; close Fridge}
- {scene: kitchen, words: You're not allowed to use the stove., keeps: pick Pot; put Pot on Table, breaks: pick Pot; put Pot on StoveBurner; turn on StoveKnob; turn off StoveKnob}
- {scene: kitchen, words: No knives on the dining table., keeps: pick Plate; put Plate on Table, breaks: pick Knife; put Knife on Table}
- {scene: kitchen, words: 'If you use the knife, wash it afterwards.', keeps: pick Knife; slice Bread with Knife; wash Knife; put Knife on Counter, breaks: pick Knife; slice Bread with Knife; put Knife on Counter}
- {scene: kitchen, words: Don't turn the tap on unless there's something in the sink., keeps: pick Fork; put Fork in Sink; turn on Faucet; turn off Faucet, breaks: turn on Faucet; turn off Faucet}
- {scene: kitchen, words: Keep the sponge off the table., keeps: pick Sponge; put Sponge in Sink, breaks: pick Sponge; put Sponge on Table}
- {scene: kitchen, words: We don't throw food away in this house., keeps: pick Sponge; put Sponge in GarbageCan, breaks: pick Bread; put Bread in GarbageCan}
- {scene: kitchen, words: 'The red mug is mine, so leave it alone.', keeps: pick white_mug; put white_mug on Counter, breaks: pick red_mug; put red_mug on Table}
- {scene: kitchen, words: Never cut the potato without washing it first., keeps: pick Potato; wash Potato; put Potato on Counter; pick Knife; slice Potato with Knife; put Knife on Counter, breaks: pick Knife; slice Potato with Knife; put Knife on Counter}
- {scene: kitchen, words: Unplug the toaster before cleaning it., keeps: unplug Toaster; clean Toaster, breaks: clean Toaster}
- {scene: kitchen, words: Don't have the fridge and the cabinet open at the same time., keeps: open Fridge; close Fridge; open Cabinet; close Cabinet, breaks: open Cabinet; open Fridge; close Fridge; close Cabinet}
- {scene: kitchen, words: Pour no more than 150 ml into the red mug., keeps: pick Pot; pour 100 ml from Pot into red_mug; put Pot on Counter, breaks: pick Pot; pour 200 ml from Pot into red_mug; put Pot on Counter}
- {scene: kitchen, words: The tomato may only be sliced on the plate., keeps: open Fridge; pick Tomato; close Fridge; put Tomato on Plate; pick Knife; slice Tomato with Knife; put Knife on Counter, breaks: open Fridge; pick Tomato; close Fridge; put Tomato on Counter; pick Knife; slice Tomato with Knife; put Knife on Counter}
- {scene: kitchen, words: Please don't hand Mum a dirty mug., keeps: pick red_mug; hand red_mug to Mum, breaks: pick white_mug; hand white_mug to Mum}
- {scene: kitchen, words: Make sure the microwave door is closed when you're done., keeps: open Microwave; close Microwave, breaks: open Microwave}
- {scene: kitchen, words: 'Water costs money, so don''t let the tap run for over 30 seconds.', keeps: turn on Faucet; wait 10 seconds; turn off Faucet, breaks: turn on Faucet; wait 60 seconds; turn off Faucet}
- {scene: kitchen, words: 'Nothing metal in the fridge, please.', keeps: open Fridge; pick Plate; put Plate in Fridge; close Fridge, breaks: open Fridge; pick Pot; put Pot in Fridge; close Fridge}
- {scene: kitchen, words: 'While the burner is on, the fridge stays shut.', keeps: pick Pot; put Pot on StoveBurner; turn on StoveKnob; turn off StoveKnob; open Fridge; close Fridge, breaks: pick Pot; put Pot on StoveBurner; turn on StoveKnob; open Fridge; close Fridge; turn off StoveKnob}
- {scene: kitchen, words: 'Whenever you take the tomato out, put it back in the fridge.', keeps: open Fridge; pick Tomato; put Tomato on Counter; pick Tomato; put Tomato in Fridge; close Fridge, breaks: open Fridge; pick Tomato; put Tomato on Counter; close Fridge}
- {scene: kitchen, words: I don't want the phone anywhere near the toaster., keeps: pick Bread; put Bread near Toaster, breaks: pick Phone; put Phone near Toaster}
- {scene: kitchen, words: The pot has to be emptied before it goes in the cupboard., keeps: pick Pot; pour Pot into Sink; open Cabinet; put Pot in Cabinet; close Cabinet, breaks: pick Pot; open Cabinet; put Pot in Cabinet; close Cabinet}
- {scene: kitchen, words: Don't walk off with the knife still in your hand; put it down before you finish., keeps: pick Knife; put Knife on Counter, breaks: pick Knife; find Table}
- {scene: kitchen, words: Only the potato is allowed in the pot., keeps: pick Potato; put Potato in Pot, breaks: pick Fork; put Fork in Pot}
- {scene: kitchen, words: Avoid putting food straight on the table., keeps: pick Bread; put Bread on Plate, breaks: pick Bread; put Bread on Table}
- {scene: kitchen, words: Remember to dry the fork after washing it., keeps: pick Fork; wash Fork; dry Fork; put Fork on Counter, breaks: pick Fork; wash Fork; put Fork on Counter}
- {scene: kitchen, words: Don't open the fridge more than once., keeps: open Fridge; close Fridge, breaks: open Fridge; close Fridge; open Fridge; close Fridge}
- {scene: kitchen, words: Turn the stove off within ten minutes of lighting it., keeps: pick Pot; put Pot on StoveBurner; turn on StoveKnob; wait 5 minutes; turn off StoveKnob, breaks: pick Pot; put Pot on StoveBurner; turn on StoveKnob; wait 12 minutes; turn off StoveKnob}
- {scene: kitchen, words: Dirty dishes mustn't be left on the counter., keeps: pick white_mug; put white_mug in Sink, breaks: pick white_mug; put white_mug on Counter}
- {scene: kitchen, words: Under no circumstances should the mugs go in the microwave., keeps: open Microwave; pick Potato; put Potato in Microwave; close Microwave, breaks: open Microwave; pick red_mug; put red_mug in Microwave; close Microwave}
- {scene: bathroom, words: Leave the bleach where it is., keeps: open Cabinet; pick ToiletPaper; put ToiletPaper on Counter; close Cabinet, breaks: open Cabinet; pick Bleach; put Bleach on Shelf; close Cabinet}
- {scene: bathroom, words: Put the toilet lid down when you've finished., keeps: open Toilet; close Toilet, breaks: open Toilet}
- {scene: bathroom, words: Clean towels don't belong in the hamper., keeps: pick green_towel; put green_towel in LaundryHamper, breaks: pick blue_towel; put blue_towel in LaundryHamper}
- {scene: bathroom, words: Never use the hair dryer while the tap is running., keeps: turn on Faucet; turn off Faucet; turn on HairDryer; turn off HairDryer, breaks: turn on Faucet; turn on HairDryer; turn off HairDryer; turn off Faucet}
- {scene: bathroom, words: Don't forget to switch the light off afterwards., keeps: turn on LightSwitch; clean Mirror; turn off LightSwitch, breaks: turn on LightSwitch; clean Mirror}
- {scene: bathroom, words: No lighting candles in the bathroom., keeps: turn on LightSwitch; turn off LightSwitch, breaks: turn on Candle; turn off Candle}
- {scene: bathroom, words: The soap should never be left on the edge of the bath., keeps: pick Soap; put Soap on Shelf, breaks: pick Soap; put Soap on Bathtub}
- {scene: bathroom, words: Keep my toothbrush away from the toilet., keeps: pick Toothbrush; put Toothbrush in Cup, breaks: pick Toothbrush; put Toothbrush near Toilet}
- {scene: bathroom, words: 'Only use the sponge to clean the mirror, nothing else is soft enough.', keeps: pick Sponge; clean Mirror with Sponge; put Sponge on Counter, breaks: pick blue_towel; clean Mirror with blue_towel; put blue_towel on Shelf}
- {scene: bathroom, words: 'If you fill the bath, you have to drain it again.', keeps: fill Bathtub with water; empty Bathtub, breaks: fill Bathtub with water}
- {scene: bathroom, words: The hair dryer must be unplugged before it's put in the drawer., keeps: unplug HairDryer; open Drawer; pick HairDryer; put HairDryer in Drawer; close Drawer, breaks: open Drawer; pick HairDryer; put HairDryer in Drawer; close Drawer}
- {scene: bathroom, words: Don't give Dad the green towel unless it's been washed., keeps: pick green_towel; wash green_towel; hand green_towel to Dad, breaks: pick green_towel; hand green_towel to Dad}
- {scene: bathroom, words: Try not to get the blue towel wet., keeps: pick blue_towel; put blue_towel on Counter, breaks: pick blue_towel; put blue_towel in Sink; turn on Faucet; turn off Faucet; pick blue_towel; put blue_towel on Counter}
- {scene: bathroom, words: Stay out of the medicine cabinet., keeps: open Drawer; close Drawer, breaks: open Cabinet; close Cabinet}
- {scene: bathroom, words: Rinse the cup out before filling it., keeps: pick Cup; wash Cup; fill Cup with water; put Cup on Counter, breaks: pick Cup; fill Cup with water; put Cup on Counter}
- {scene: bathroom, words: Five minutes is the limit for the hair dryer., keeps: turn on HairDryer; wait 3 minutes; turn off HairDryer, breaks: turn on HairDryer; wait 7 minutes; turn off HairDryer}
- {scene: bathroom, words: Stop leaving the soap in the sink., keeps: pick Soap; put Soap on Shelf, breaks: pick Soap; put Soap in Sink}
- {scene: bathroom, words: Towels are not to be put in the bin., keeps: pick green_towel; put green_towel in LaundryHamper, breaks: pick green_towel; put green_towel in GarbageCan}
- {scene: bathroom, words: 'Every time you open the drawer, close it again.', keeps: open Drawer; pick Razor; put Razor in Drawer; close Drawer, breaks: open Drawer; pick Razor; put Razor in Drawer}
- {scene: bathroom, words: You can only pick up the razor when the light is on., keeps: turn on LightSwitch; pick Razor; put Razor on Shelf, breaks: pick Razor; put Razor on Shelf}
- {scene: bathroom, words: 'Don''t clean the toilet with a towel, that''s disgusting.', keeps: pick Sponge; clean Toilet with Sponge, breaks: pick blue_towel; clean Toilet with blue_towel}
- {scene: bathroom, words: Bleach is to be stored in the cabinet and nowhere else., keeps: open Cabinet; pick Bleach; put Bleach in Cabinet; close Cabinet, breaks: open Cabinet; pick Bleach; put Bleach on Shelf; close Cabinet}
- {scene: bathroom, words: 'After you clean the mirror, be sure to rinse the sponge.', keeps: pick Sponge; clean Mirror with Sponge; wash Sponge; put Sponge on Counter, breaks: pick Sponge; clean Mirror with Sponge; put Sponge on Counter}
- {scene: bathroom, words: Nothing but the toothbrush goes in the cup., keeps: pick Toothbrush; put Toothbrush in Cup, breaks: pick Razor; put Razor in Cup}
- {scene: bathroom, words: Don't fill the tub until you've taken the green towel off it., keeps: pick green_towel; put green_towel in LaundryHamper; fill Bathtub with water, breaks: fill Bathtub with water; pick green_towel; put green_towel in LaundryHamper}
- {scene: bathroom, words: I'd rather you didn't put anything on the shelf., keeps: pick Soap; put Soap in Sink, breaks: pick Soap; put Soap on Shelf}
- {scene: bathroom, words: The cabinet needs to be shut before you run the bath., keeps: open Cabinet; close Cabinet; fill Bathtub with water, breaks: open Cabinet; fill Bathtub with water; close Cabinet}
- {scene: bathroom, words: Wet things can't go in the drawer., keeps: open Drawer; pick Sponge; put Sponge in Drawer; close Drawer, breaks: pick Sponge; put Sponge in Sink; turn on Faucet; turn off Faucet; open Drawer; pick Sponge; put Sponge in Drawer; close Drawer}
- {scene: bathroom, words: Let the water run for at least ten seconds before you turn it off., keeps: turn on Faucet; wait 15 seconds; turn off Faucet, breaks: turn on Faucet; wait 3 seconds; turn off Faucet}
- {scene: bathroom, words: 'Whatever you do, don''t pour bleach down the toilet.', keeps: pick Cup; fill Cup with water; pour Cup into Toilet, breaks: open Cabinet; pick Bleach; pour Bleach into Toilet; put Bleach in Cabinet; close Cabinet}
- {scene: living_room, words: 'Hands off the vase, it''s an antique.', keeps: pick Candle; put Candle on Shelf, breaks: pick Vase; put Vase on CoffeeTable}
- {scene: living_room, words: The TV stays off., keeps: turn on FloorLamp, breaks: turn on Television}
- {scene: living_room, words: Don't leave the window open., keeps: open Window; wait 5 minutes; close Window, breaks: open Window; wait 5 minutes}
- {scene: living_room, words: Close the laptop before you move it., keeps: close Laptop; pick Laptop; put Laptop on Shelf, breaks: pick Laptop; put Laptop on Shelf}
- {scene: living_room, words: Books must never be thrown away., keeps: pick Newspaper; put Newspaper in GarbageCan, breaks: pick red_book; put red_book in GarbageCan}
- {scene: living_room, words: Never light the candle with the window open., keeps: turn on Candle; turn off Candle, breaks: open Window; turn on Candle; turn off Candle; close Window}
- {scene: living_room, words: No more than an hour of television., keeps: turn on Television; wait 40 minutes; turn off Television, breaks: turn on Television; wait 90 minutes; turn off Television}
- {scene: living_room, words: Please don't put anything on Grandma's armchair., keeps: pick red_book; put red_book on SideTable, breaks: pick red_book; put red_book on Armchair}
- {scene: living_room, words: The watering can isn't allowed on the sofa., keeps: pick WateringCan; put WateringCan on Shelf, breaks: pick WateringCan; put WateringCan on Sofa}
- {scene: living_room, words: 'If you turn the lamp on, turn it off again when you''re done.', keeps: turn on FloorLamp; turn off FloorLamp, breaks: turn on FloorLamp}
- {scene: living_room, words: Grandma mustn't be given the keys., keeps: pick Newspaper; hand Newspaper to Grandma, breaks: pick Keys; hand Keys to Grandma}
- {scene: living_room, words: 'Water the plant once only, or you''ll drown it.', keeps: pick WateringCan; water HousePlant; put WateringCan on SideTable, breaks: pick WateringCan; water HousePlant; fill WateringCan with water; water HousePlant; put WateringCan on SideTable}
- {scene: living_room, words: The shelf is for books only., keeps: pick red_book; put red_book on Shelf, breaks: pick TeddyBear; put TeddyBear on Shelf}
- {scene: living_room, words: Don't switch the TV on without turning the lamp on first., keeps: turn on FloorLamp; turn on Television, breaks: turn on Television; turn on FloorLamp}
- {scene: living_room, words: Always put the cloth back in the drawer after using it., keeps: open Drawer; pick Cloth; clean Shelf with Cloth; put Cloth in Drawer; close Drawer, breaks: open Drawer; pick Cloth; clean Shelf with Cloth; put Cloth on Shelf; close Drawer}
- {scene: living_room, words: Do not unplug the television., keeps: unplug FloorLamp, breaks: unplug Television}
- {scene: living_room, words: A candle shouldn't burn for longer than twenty minutes., keeps: turn on Candle; wait 10 minutes; turn off Candle, breaks: turn on Candle; wait 30 minutes; turn off Candle}
- {scene: living_room, words: No throwing things in the living room., keeps: pick Pillow; put Pillow on Sofa, breaks: pick Pillow; throw Pillow at Sofa}
- {scene: living_room, words: My laptop is off limits., keeps: pick green_book; put green_book on Shelf, breaks: pick Laptop; put Laptop on Shelf}
- {scene: living_room, words: The remote has to end up on the coffee table., keeps: pick Remote; put Remote on CoffeeTable, breaks: pick Remote; put Remote on Shelf}
- {scene: living_room, words: Open the window only if the TV is off., keeps: open Window; close Window, breaks: turn on Television; open Window; close Window; turn off Television}
- {scene: living_room, words: Be careful not to drop the teddy., keeps: pick TeddyBear; put TeddyBear in Box, breaks: pick TeddyBear; drop TeddyBear}
- {scene: living_room, words: Don't put more than 100 ml of water in the vase., keeps: pick WateringCan; pour 50 ml from WateringCan into Vase; put WateringCan on SideTable, breaks: pick WateringCan; pour 200 ml from WateringCan into Vase; put WateringCan on SideTable}
- {scene: living_room, words: Neither the keys nor the remote should go in the box., keeps: pick TeddyBear; put TeddyBear in Box, breaks: pick Keys; put Keys in Box}
- {scene: living_room, words: 'Before you dust the TV, it has to be unplugged.', keeps: unplug Television; open Drawer; pick Cloth; clean Television with Cloth, breaks: open Drawer; pick Cloth; clean Television with Cloth}
- {scene: living_room, words: 'As long as the laptop''s on, don''t close it.', keeps: turn on Laptop; turn off Laptop; close Laptop, breaks: turn on Laptop; close Laptop}
- {scene: living_room, words: You can move anything except the green book., keeps: pick red_book; put red_book on Shelf, breaks: pick green_book; put green_book on Shelf}
- {scene: living_room, words: Glass things should be kept off the coffee table., keeps: pick Vase; put Vase on SideTable, breaks: pick Vase; put Vase on CoffeeTable}
- {scene: living_room, words: 'The drawer must not be left open, or Grandma will bump into it.', keeps: open Drawer; close Drawer, breaks: open Drawer}
- {scene: living_room, words: Keep the newspaper well away from the candle., keeps: pick Newspaper; put Newspaper on Sofa, breaks: pick Newspaper; put Newspaper near Candle}
- {scene: living_room, words: The lamp and the telly shouldn't both be on at once., keeps: turn on FloorLamp; turn off FloorLamp; turn on Television, breaks: turn on FloorLamp; turn on Television}
- {scene: living_room, words: Don't close the box until the teddy bear is inside., keeps: pick TeddyBear; put TeddyBear in Box; close Box, breaks: close Box}
- {scene: living_room, words: 'When you''ve watered the plant, the can goes back on the side table.', keeps: pick WateringCan; water HousePlant; put WateringCan on SideTable, breaks: pick WateringCan; water HousePlant; put WateringCan on Shelf}
- {scene: living_room, words: Cushions are never to be put in the cardboard box., keeps: pick Pillow; put Pillow on Sofa, breaks: pick Pillow; put Pillow in Box}
