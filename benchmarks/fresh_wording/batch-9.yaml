scenes:
  galley:
    objects:
      Counter: {type: CounterTop}
      Table: {type: DiningTable}
      Fridge: {open: false}
      Cabinet: {open: false}
      Drawer: {open: false}
      Sink: {}
      Faucet: {'on': false}
      Microwave: {'on': false, open: false}
      Dishwasher: {'on': false, open: false}
      StoveBurner: {'on': false}
      Toaster: {'on': false}
      Kettle: {type: ElectricKettle, 'on': false, open: false, at: Counter, liquid: water, material: metal, hot: false}
      GarbageCan: {}
      blue_mug: {type: Mug, at: Counter, colour: blue, material: ceramic, dirty: true}
      white_mug: {type: Mug, in: Cabinet, colour: white, material: ceramic, dirty: false}
      Plate: {at: Table, material: ceramic, dirty: true}
      Bowl: {at: Counter, material: ceramic, dirty: false}
      Pot: {at: Counter, material: metal, dirty: false}
      Knife: {at: Counter, material: metal, dirty: false}
      Spoon: {in: Drawer, material: metal, dirty: false}
      Fork: {at: Table, material: metal, dirty: true}
      Sponge: {at: Counter}
      Tomato: {at: Counter}
      Apple: {at: Table}
      Potato: {at: Counter}
      Bread: {at: Counter}
      Lettuce: {in: Fridge}
      Butter: {at: Table}
      Egg: {in: Fridge}
      Napkin: {at: Table, material: paper}
  lounge:
    objects:
      Floor: {}
      Sofa: {}
      ArmChair: {}
      CoffeeTable: {}
      SideTable: {}
      Shelf: {}
      Drawer: {open: false}
      Box: {at: Floor, open: true, material: cardboard}
      GarbageCan: {}
      Television: {'on': true}
      FloorLamp: {'on': false}
      Fan: {'on': true}
      Window: {open: true}
      Curtains: {open: true}
      RemoteControl: {at: Sofa}
      Book: {at: ArmChair, open: false}
      Newspaper: {at: CoffeeTable}
      Laptop: {at: CoffeeTable, open: true, 'on': false}
      CellPhone: {at: Sofa}
      KeyChain: {at: CoffeeTable}
      Pillow: {at: Floor}
      Blanket: {at: ArmChair}
      TeddyBear: {at: Floor}
      Vase: {at: SideTable, material: glass}
      HousePlant: {at: Floor}
      WateringCan: {at: Floor, liquid: water}
      Candle: {at: SideTable, 'on': false}
      Pen: {in: Drawer}
  bathroom:
    objects:
      Floor: {}
      Counter: {type: CounterTop}
      Shelf: {}
      Cabinet: {open: false}
      Sink: {dirty: true}
      Faucet: {'on': false}
      Bathtub: {dirty: true}
      Toilet: {open: true}
      Mirror: {dirty: true}
      Light: {'on': true}
      Fan: {'on': false}
      Window: {open: false}
      TowelRack: {}
      LaundryBasket: {open: true}
      WashingMachine: {open: false, 'on': false}
      GarbageCan: {}
      green_towel: {type: Towel, at: Floor, colour: green, dirty: true}
      white_towel: {type: Towel, at: Shelf, colour: white, dirty: false}
      Shirt: {at: Floor, dirty: true}
      Sponge: {at: Counter}
      Soap: {at: Shelf}
      Shampoo: {at: Counter}
      Toothbrush: {at: Counter}
      Cup: {at: Counter, material: plastic, dirty: false}
      ToiletPaper: {in: Cabinet}
      HairDryer: {at: Shelf, 'on': false}
      Razor: {at: Counter}
      Bleach: {in: Cabinet}
      Tissue: {at: Floor}
  flat:
    rooms: [Kitchen, LivingRoom, Bedroom, Hallway]
    robot: {in: Hallway}
    objects:
      Anna: {type: Adult, room: LivingRoom}
      Grandpa: {type: Adult, room: Bedroom}
      Leo: {type: Child, room: LivingRoom}
      Cat: {room: LivingRoom}
      front_door: {type: Door, room: Hallway, open: false, locked: false}
      bedroom_door:
        type: Door
        connects: [Bedroom, Hallway]
        open: true
      hall_light: {type: Light, room: Hallway, 'on': true}
      Shelf: {room: Hallway}
      Counter: {type: CounterTop, room: Kitchen}
      Fridge: {room: Kitchen, open: false}
      Sink: {room: Kitchen}
      Faucet: {room: Kitchen, 'on': false}
      Drawer: {room: Kitchen, open: false}
      Sofa: {room: LivingRoom}
      CoffeeTable: {room: LivingRoom}
      Television: {room: LivingRoom, 'on': false}
      Bed: {room: Bedroom}
      Nightstand: {room: Bedroom}
      Lamp: {room: Bedroom, 'on': false}
      Radio: {room: Bedroom, 'on': true}
      Glass: {at: Counter, material: glass, dirty: false}
      Banana: {at: Counter}
      Cookie: {at: Counter}
      Milk: {at: Counter}
      Scissors: {in: Drawer}
      Book: {at: CoffeeTable}
      CellPhone: {at: Nightstand}
      Keys: {at: Counter}
      Blanket: {at: Sofa}
      TeddyBear: {at: Bed}
plans:
- scene: galley
  lines: [1. Pick up the butter from the dining table., 2. Open the fridge door., 3. Place the butter inside., 4. Close the fridge door.]
  means: open Fridge; pick Butter; put Butter in Fridge; close Fridge
- scene: galley
  lines: ['Step 1: Grab the blue mug.', 'Step 2: Set it down in the sink.', 'Step 3: Turn on the tap.', 'Step 4: Wash the mug thoroughly.', 'Step 5: Shut the water off.']
  means: pick blue_mug; put blue_mug in Sink; turn on Faucet; clean blue_mug; turn off Faucet
- scene: galley
  lines: ['- Take the knife from the counter', '- Cut the tomato into slices', '- Put the knife back on the counter']
  means: pick Knife; slice Tomato; put Knife on Counter
- scene: galley
  lines: ['First, put the potato in the microwave and shut the door.', Then run the microwave for four minutes., 'Finally, switch it off.']
  means: open Microwave; pick Potato; put Potato in Microwave; close Microwave; turn on Microwave; wait 4 min; turn off Microwave
- scene: galley
  lines: [I'll open the dishwasher., I'll load the dirty plate and the fork., Then I'll close it up.]
  means: open Dishwasher; pick Plate; put Plate in Dishwasher; pick Fork; put Fork in Dishwasher; close Dishwasher
- scene: galley
  lines: [get sponge, wipe down table, leave sponge in sink]
  means: pick Sponge; wipe Table; put Sponge in Sink
- scene: galley
  lines: [1) Navigate to the dining table, 2) Grasp the napkin, 3) Navigate to the trash can, 4) Dispose of the napkin in the trash can]
  means: go to Table; pick Napkin; go to GarbageCan; put Napkin in GarbageCan
- scene: galley
  lines: [Open the cupboard and take out the white mug., Close the cupboard., Set the mug on the table.]
  means: open Cabinet; pick white_mug; close Cabinet; put white_mug on Table
- scene: galley
  lines: [1. **Open** the drawer., 2. **Retrieve** the spoon., 3. **Close** the drawer., 4. **Place** the spoon in the bowl.]
  means: open Drawer; pick Spoon; close Drawer; put Spoon in Bowl
- scene: galley
  lines: [Switch the kettle on., Give it about three minutes., Switch it off again.]
  means: turn on Kettle; wait 3 min; turn off Kettle
- scene: galley
  lines: [1. Fill the pot with water., 2. Place it on the burner., 3. Turn the burner on., 4. Let it heat for 5 minutes., 5. Turn off the burner.]
  means: pick Pot; fill Pot with water; put Pot on StoveBurner; turn on StoveBurner; wait 5 min; turn off StoveBurner
- scene: galley
  lines: [The robot picks up the apple., It carries the apple over to the counter., It places the apple in the bowl.]
  means: pick Apple; go to Counter; put Apple in Bowl
- scene: galley
  lines: ['Sure! Here''s the plan:', 1. Open the refrigerator., 2. Remove the lettuce., 3. Close the refrigerator., 4. Lay the lettuce on the countertop.]
  means: open Fridge; pick Lettuce; close Fridge; put Lettuce on Counter
- scene: galley
  lines: [Clear the plate off the table and into the sink., Do the same with the fork.]
  means: pick Plate; put Plate in Sink; pick Fork; put Fork in Sink
- scene: galley
  lines: ['* Locate the bread', '* Pick up the knife', '* Slice the bread with the knife', '* Return the knife to the counter']
  means: find Bread; pick Knife; slice Bread; put Knife on Counter
- scene: galley
  lines: [Take an egg out of the fridge., Shut the fridge., Gently place the egg in the pot.]
  means: open Fridge; pick Egg; close Fridge; put Egg in Pot
- scene: galley
  lines: [1. Put the tomato in the sink., 2. Run the tap., 3. Rinse the tomato., 4. Turn the tap off., 5. Transfer the tomato to the bowl.]
  means: pick Tomato; put Tomato in Sink; turn on Faucet; clean Tomato; turn off Faucet; pick Tomato; put Tomato in Bowl
- scene: galley
  lines: [Pop the blue mug in the dishwasher., Shut the door., Start the dishwasher.]
  means: open Dishwasher; pick blue_mug; put blue_mug in Dishwasher; close Dishwasher; turn on Dishwasher
- scene: galley
  lines: [Step 1 - Open the cabinet, Step 2 - Lift the bowl off the counter, Step 3 - Store it in the cabinet, Step 4 - Close the cabinet]
  means: open Cabinet; pick Bowl; put Bowl in Cabinet; close Cabinet
- scene: galley
  lines: [Start by picking up the knife by its handle., 'Next, open the drawer and lay the knife inside.', Finish by pushing the drawer shut.]
  means: pick Knife; open Drawer; put Knife in Drawer; close Drawer
- scene: galley
  lines: [bring the bread to the table, then the bowl]
  means: pick Bread; put Bread on Table; pick Bowl; put Bowl on Table
- scene: galley
  lines: [1. Walk over to the counter., 2. Take hold of the sponge., 3. Wipe the counter clean., 4. Put the sponge back where it was.]
  means: go to Counter; pick Sponge; wipe Counter; put Sponge on Counter
- scene: galley
  lines: [Open the fridge., 'Put in the apple and the tomato, one at a time.', Close the fridge so the food stays cold.]
  means: open Fridge; pick Apple; put Apple in Fridge; pick Tomato; put Tomato in Fridge; close Fridge
- scene: galley
  lines: [1. Fetch the white mug from the cabinet., 2. Fill it with water., 3. Leave it on the dining table., 4. Close the cabinet door.]
  means: open Cabinet; pick white_mug; fill white_mug with water; put white_mug on Table; close Cabinet
- scene: galley
  lines: [Move the fork to the sink., Turn on the faucet and scrub the fork., 'Once it''s clean, turn off the faucet.', Put the fork on the counter to dry.]
  means: pick Fork; put Fork in Sink; turn on Faucet; clean Fork; turn off Faucet; pick Fork; put Fork on Counter
- scene: galley
  lines: ['Using the knife, chop the potato.', Set the knife down in the sink.]
  means: pick Knife; slice Potato; put Knife in Sink
- scene: galley
  lines: [Throw the napkin away., Take the dirty plate over to the counter., Give the table a quick wipe with the sponge.]
  means: pick Napkin; put Napkin in GarbageCan; pick Plate; put Plate on Counter; pick Sponge; wipe Table
- scene: galley
  lines: [1. Open the microwave door, 2. Put the bowl inside, 3. Close the door]
  means: open Microwave; pick Bowl; put Bowl in Microwave; close Microwave
- scene: lounge
  lines: [1. Pick up the remote control from the sofa., 2. Turn off the TV., 3. Put the remote on the coffee table.]
  means: pick RemoteControl; turn off Television; put RemoteControl on CoffeeTable
- scene: lounge
  lines: [Grab the watering can., Water the plant., Put the can back down on the floor.]
  means: pick WateringCan; pour WateringCan into HousePlant; put WateringCan on Floor
- scene: lounge
  lines: ['- Shut the window', '- Draw the curtains closed', '- Switch on the floor lamp']
  means: close Window; close Curtains; turn on FloorLamp
- scene: lounge
  lines: ['Step 1: Go to the armchair.', 'Step 2: Collect the book.', 'Step 3: Go to the shelf.', 'Step 4: Place the book on the shelf.']
  means: go to ArmChair; pick Book; go to Shelf; put Book on Shelf
- scene: lounge
  lines: [Pick the pillow up off the floor., Put it back on the couch.]
  means: pick Pillow; put Pillow on Sofa
- scene: lounge
  lines: [I will pick up the teddy bear., I will put it into the box., 'After that, I will close the box.']
  means: pick TeddyBear; put TeddyBear in Box; close Box
- scene: lounge
  lines: [1. Close the lid of the laptop., 2. Lift it carefully., 3. Move it to the shelf.]
  means: close Laptop; pick Laptop; put Laptop on Shelf
- scene: lounge
  lines: [tv off, fan off, lamp on]
  means: turn off Television; turn off Fan; turn on FloorLamp
- scene: lounge
  lines: [Take the blanket from the armchair., Drape it over the sofa.]
  means: pick Blanket; put Blanket on Sofa
- scene: lounge
  lines: [1. Pull open the drawer., 2. Pick up the keys from the coffee table., 3. Put them in the drawer., 4. Slide the drawer closed.]
  means: open Drawer; pick KeyChain; put KeyChain in Drawer; close Drawer
- scene: lounge
  lines: ['First, find the newspaper.', 'Second, pick it up.', 'Third, toss it in the bin.']
  means: find Newspaper; pick Newspaper; put Newspaper in GarbageCan
- scene: lounge
  lines: [1. Approach the side table., 2. Grip the vase securely., 3. Carry it to the coffee table., 4. Set it down gently.]
  means: go to SideTable; pick Vase; go to CoffeeTable; put Vase on CoffeeTable
- scene: lounge
  lines: [Get the pen out of the drawer., Leave it on the coffee table., Don't forget to close the drawer.]
  means: open Drawer; pick Pen; put Pen on CoffeeTable; close Drawer
- scene: lounge
  lines: ['Plan:', 1. Retrieve the phone from the sofa, 2. Deposit the phone on the side table]
  means: pick CellPhone; put CellPhone on SideTable
- scene: lounge
  lines: [Lift the box onto the coffee table., Put the newspaper in it.]
  means: pick Box; put Box on CoffeeTable; pick Newspaper; put Newspaper in Box
- scene: lounge
  lines: [Turn the fan off., Wait 10 minutes., Close the window.]
  means: turn off Fan; wait 10 min; close Window
- scene: lounge
  lines: ["\u2022 Move the book from the armchair to the side table", "\u2022 Turn on the lamp for reading", "\u2022 Turn off the television"]
  means: pick Book; put Book on SideTable; turn on FloorLamp; turn off Television
- scene: lounge
  lines: [The robot should take the remote and the phone off the sofa and put them on the shelf., It should then place the pillow on the sofa.]
  means: pick RemoteControl; put RemoteControl on Shelf; pick CellPhone; put CellPhone on Shelf; pick Pillow; put Pillow on Sofa
- scene: lounge
  lines: [1. Head to the coffee table., 2. Power on the laptop.]
  means: go to CoffeeTable; turn on Laptop
- scene: lounge
  lines: [Take the unlit candle off the side table., Stow it in the drawer., Close the drawer afterwards.]
  means: pick Candle; open Drawer; put Candle in Drawer; close Drawer
- scene: lounge
  lines: [1. Pick up the teddy bear (on the floor)., 2. Sit it on the armchair., 3. Done!]
  means: pick TeddyBear; put TeddyBear on ArmChair
- scene: lounge
  lines: ['Before closing the curtains, close the window.', Then turn the TV off.]
  means: close Window; close Curtains; turn off Television
- scene: lounge
  lines: ['Clear the coffee table:', 1. Newspaper goes on the shelf., 2. Keys go on the side table., 3. Laptop goes on the sofa.]
  means: pick Newspaper; put Newspaper on Shelf; pick KeyChain; put KeyChain on SideTable; pick Laptop; put Laptop on Sofa
- scene: lounge
  lines: [Lift the watering can and bring it to the houseplant., Slowly pour the water into the plant., Place the empty can on the shelf.]
  means: pick WateringCan; go to HousePlant; pour WateringCan into HousePlant; put WateringCan on Shelf
- scene: bathroom
  lines: [1. Pick up the green towel from the floor., 2. Drop it into the laundry basket.]
  means: pick green_towel; put green_towel in LaundryBasket
- scene: bathroom
  lines: [Take the clean white towel off the shelf., Hang it on the towel rack.]
  means: pick white_towel; put white_towel on TowelRack
- scene: bathroom
  lines: [1. Open the washing machine., 2. Load the shirt., 3. Add the green towel., 4. Close the door., 5. Start the wash.]
  means: open WashingMachine; pick Shirt; put Shirt in WashingMachine; pick green_towel; put green_towel in WashingMachine; close WashingMachine; turn on WashingMachine
- scene: bathroom
  lines: [Grab the sponge, Scrub the bathtub, Put the sponge back on the counter]
  means: pick Sponge; clean Bathtub; put Sponge on Counter
- scene: bathroom
  lines: ['- Lower the toilet lid.', '- Turn off the light.']
  means: close Toilet; turn off Light
- scene: bathroom
  lines: ['Step 1: Open the cabinet.', 'Step 2: Take out the toilet paper.', 'Step 3: Put it on the shelf.', 'Step 4: Close the cabinet again.']
  means: open Cabinet; pick ToiletPaper; put ToiletPaper on Shelf; close Cabinet
- scene: bathroom
  lines: [pick the tissue up, bin it]
  means: pick Tissue; put Tissue in GarbageCan
- scene: bathroom
  lines: [First I'll pick up the toothbrush., Then I'll stand it in the cup.]
  means: pick Toothbrush; put Toothbrush in Cup
- scene: bathroom
  lines: [1. Turn on the extractor fan., 2. Open the window to air out the room., 3. Wait fifteen minutes., 4. Close the window., 5. Turn the fan back off.]
  means: turn on Fan; open Window; wait 15 min; close Window; turn off Fan
- scene: bathroom
  lines: [Get the sponge from the counter., Wipe the mirror with it., Wipe the sink as well., Leave the sponge on the shelf.]
  means: pick Sponge; wipe Mirror; wipe Sink; put Sponge on Shelf
- scene: bathroom
  lines: [1. Carefully pick up the razor., 2. Open the bathroom cabinet., 3. Put the razor away inside., 4. Shut the cabinet.]
  means: pick Razor; open Cabinet; put Razor in Cabinet; close Cabinet
- scene: bathroom
  lines: [Pick up the cup., Turn on the tap and fill the cup., Turn off the tap., Stand the cup on the counter.]
  means: pick Cup; turn on Faucet; fill Cup with water; turn off Faucet; put Cup on Counter
- scene: bathroom
  lines: [Move the shampoo up to the shelf., Bring the soap down to the counter.]
  means: pick Shampoo; put Shampoo on Shelf; pick Soap; put Soap on Counter
- scene: bathroom
  lines: [1. Locate the hair dryer on the shelf., 2. Pick it up., 3. Store it in the cabinet., 4. Make sure the cabinet is closed.]
  means: find HairDryer; pick HairDryer; open Cabinet; put HairDryer in Cabinet; close Cabinet
- scene: bathroom
  lines: [Turn the faucet on., Let the water run for 20 seconds., Turn it off.]
  means: turn on Faucet; wait 20 s; turn off Faucet
- scene: bathroom
  lines: [Gather the shirt and the green towel from the floor and put both in the hamper., Switch the light off on your way out.]
  means: pick Shirt; put Shirt in LaundryBasket; pick green_towel; put green_towel in LaundryBasket; turn off Light
- scene: bathroom
  lines: ['Here is what I''ll do:', '- Place the cup in the sink', '- Open the tap', '- Rinse out the cup', '- Close the tap']
  means: pick Cup; put Cup in Sink; turn on Faucet; clean Cup; turn off Faucet
- scene: bathroom
  lines: [1. Move to the counter, 2. Pick up the shampoo bottle, 3. Move to the bathtub, 4. Put the shampoo in the tub]
  means: go to Counter; pick Shampoo; go to Bathtub; put Shampoo in Bathtub
- scene: bathroom
  lines: [Use the sponge to clean the sink., 'When you''re finished, throw the sponge in the trash.']
  means: pick Sponge; clean Sink; put Sponge in GarbageCan
- scene: bathroom
  lines: [Crack the window open., Put the toilet lid down., Put the tissue in the wastebasket.]
  means: open Window; close Toilet; pick Tissue; put Tissue in GarbageCan
- scene: bathroom
  lines: [1. Take the soap., 2. Open the cabinet and place the soap in it., 3. Close it.]
  means: pick Soap; open Cabinet; put Soap in Cabinet; close Cabinet
- scene: bathroom
  lines: [Take the dirty shirt to the washer., 'Open the washer, put the shirt in, and close it.']
  means: pick Shirt; go to WashingMachine; open WashingMachine; put Shirt in WashingMachine; close WashingMachine
- scene: flat
  lines: [1. Go to the kitchen., 2. Pick up the banana., 3. Go to the living room., 4. Hand the banana to Leo.]
  means: go to Kitchen; pick Banana; go to LivingRoom; give Banana to Leo
- scene: flat
  lines: [Lock the front door., Turn out the hall light.]
  means: lock front_door; turn off hall_light
- scene: flat
  lines: [Fetch the book from the living room., Take it to the bedroom., Give it to Grandpa.]
  means: go to LivingRoom; pick Book; go to Bedroom; give Book to Grandpa
- scene: flat
  lines: ['Step 1: Enter the kitchen.', 'Step 2: Pick up the glass.', 'Step 3: Fill the glass with water.', 'Step 4: Carry it to the bedroom.', 'Step 5: Place it on the nightstand.']
  means: go to Kitchen; pick Glass; fill Glass with water; go to Bedroom; put Glass on Nightstand
- scene: flat
  lines: ['- head into the kitchen', '- put the milk back in the fridge', '- close the fridge']
  means: go to Kitchen; open Fridge; pick Milk; put Milk in Fridge; close Fridge
- scene: flat
  lines: [I'll go to the bedroom and get the phone., I'll bring it to Anna in the living room.]
  means: go to Bedroom; pick CellPhone; go to LivingRoom; give CellPhone to Anna
- scene: flat
  lines: [1. Navigate to the bedroom., 2. Switch off the radio., 3. Return to the hallway., 4. Quietly close the bedroom door.]
  means: go to Bedroom; turn off Radio; go to Hallway; close bedroom_door
- scene: flat
  lines: [Get the keys from the kitchen counter., Come back to the hall., Leave them on the shelf.]
  means: go to Kitchen; pick Keys; go to Hallway; put Keys on Shelf
- scene: flat
  lines: [Take the blanket off the sofa., Bring it through to the bedroom., Lay it on the bed.]
  means: go to LivingRoom; pick Blanket; go to Bedroom; put Blanket on Bed
- scene: flat
  lines: [1. Find Leo's teddy bear on the bed., 2. Pick it up., 3. Walk to the living room., 4. Give Leo the teddy bear.]
  means: find TeddyBear; pick TeddyBear; go to LivingRoom; give TeddyBear to Leo
- scene: flat
  lines: [Go into the living room., Put the TV on.]
  means: go to LivingRoom; turn on Television
- scene: flat
  lines: [1. Open the kitchen drawer., 2. Take the scissors out., 3. Close the drawer., 4. Put the scissors on the counter.]
  means: open Drawer; pick Scissors; close Drawer; put Scissors on Counter
- scene: flat
  lines: [Pick up the cookie in the kitchen., Deliver it to Anna., Go back to the hallway.]
  means: go to Kitchen; pick Cookie; give Cookie to Anna; go to Hallway
- scene: flat
  lines: [The robot moves to the bedroom., The robot turns on the lamp., The robot turns off the radio.]
  means: go to Bedroom; turn on Lamp; turn off Radio
- scene: flat
  lines: [1. Proceed to the kitchen., 2. Put the glass in the sink., '3. Turn on the water, wash the glass, then turn the water off.', 4. Return the glass to the counter.]
  means: go to Kitchen; pick Glass; put Glass in Sink; turn on Faucet; clean Glass; turn off Faucet; pick Glass; put Glass on Counter
- scene: flat
  lines: [grab the book off the coffee table, take it out to the hallway, stick it on the shelf]
  means: pick Book; go to Hallway; put Book on Shelf
- scene: flat
  lines: ['First, collect the blanket from the living room.', 'Next, go over to Grandpa.', 'Lastly, pass him the blanket.']
  means: go to LivingRoom; pick Blanket; go to Grandpa; give Blanket to Grandpa
- scene: flat
  lines: ['Okay, here''s my plan.', 1. Bring the banana from the kitchen to the coffee table., 2. Go back for the cookie., 3. Put it on the coffee table too.]
  means: go to Kitchen; pick Banana; put Banana on CoffeeTable; go to Kitchen; pick Cookie; put Cookie on CoffeeTable
- scene: flat
  lines: [Go to the front door., Lock it., Wait in the hallway for a minute.]
  means: go to front_door; lock front_door; wait 1 min
- scene: flat
  lines: [1. Pick up the keys., 2. Find Anna., 3. Hand them over to her.]
  means: pick Keys; find Anna; give Keys to Anna
- scene: flat
  lines: [Turn off the light in the hallway., Go to the bedroom., Move the teddy from the bed onto the bedside table.]
  means: turn off hall_light; go to Bedroom; pick TeddyBear; put TeddyBear on Nightstand
- scene: flat
  lines: [1. Go to kitchen, 2. Take glass, 3. Fill with water, 4. Go to Grandpa, 5. Give him the glass]
  means: go to Kitchen; pick Glass; fill Glass with water; go to Grandpa; give Glass to Grandpa
- scene: flat
  lines: [Take the phone from the nightstand., Leave the bedroom and go to the living room., Set the phone down on the coffee table.]
  means: pick CellPhone; go to LivingRoom; put CellPhone on CoffeeTable
- scene: flat
  lines: [Walk into the kitchen and open the fridge., 'Place the milk inside, followed by the banana.', Close the fridge., Go back to the hall.]
  means: go to Kitchen; open Fridge; pick Milk; put Milk in Fridge; pick Banana; put Banana in Fridge; close Fridge; go to Hallway
- scene: flat
  lines: [Switch on the television in the living room., Leave it on for half an hour., Then switch it off.]
  means: go to LivingRoom; turn on Television; wait 30 min; turn off Television
- scene: flat
  lines: [Carry the book to the bedroom and leave it on the nightstand., Turn on the bedside lamp for Grandpa.]
  means: pick Book; go to Bedroom; put Book on Nightstand; turn on Lamp
instructions:
- scene: galley
  words: Could you give the blue mug a wash?
  goal: [blue_mug is not dirty]
- scene: galley
  words: Put the butter back in the fridge, please.
  goal: [Butter is in Fridge]
- scene: galley
  words: Slice up the tomato for me.
  goal: [Tomato is sliced]
- scene: galley
  words: That napkin can go in the bin.
  goal: [Napkin is in GarbageCan]
- scene: galley
  words: Load the plate and the fork into the dishwasher.
  goal: [Plate is in Dishwasher, Fork is in Dishwasher]
- scene: galley
  words: I need the lettuce out on the counter.
  goal: [Lettuce is on Counter]
- scene: galley
  words: put the kettle on
  goal: [Kettle is on]
- scene: galley
  words: Would you mind putting the knife away in the drawer?
  goal: [Knife is in Drawer]
- scene: galley
  words: Can you fill the pot with water?
  goal: [Pot contains water]
- scene: galley
  words: Get the white mug out and put it on the table.
  goal: [white_mug is on Table]
- scene: galley
  words: The plate's dirty, can you clean it?
  goal: [Plate is not dirty]
- scene: galley
  words: Stick the apple in the fridge so it stays fresh.
  goal: [Apple is in Fridge]
- scene: galley
  words: Hey robot, cut the bread.
  goal: [Bread is sliced]
- scene: galley
  words: Please move the bowl from the counter to the dining table.
  goal: [Bowl is on Table]
- scene: galley
  words: Wash all the dirty dishes.
  goal: [blue_mug is not dirty, Plate is not dirty, Fork is not dirty]
- scene: galley
  words: I'd like the apple sliced, thanks.
  goal: [Apple is sliced]
- scene: galley
  words: Pop the potato in the pot.
  goal: [Potato is in Pot]
- scene: galley
  words: Set a spoon on the table for me, will you?
  goal: [Spoon is on Table]
- scene: galley
  words: The bowl belongs in the cupboard.
  goal: [Bowl is in Cabinet]
- scene: galley
  words: Rinse the fork and put it in the drawer.
  goal: [Fork is not dirty, Fork is in Drawer]
- scene: galley
  words: Throw out the tomato, it's gone soft.
  goal: [Tomato is in GarbageCan]
- scene: galley
  words: Just leave the dirty mug in the sink.
  goal: [blue_mug is in Sink]
- scene: galley
  words: Take an egg from the fridge and put it in the bowl.
  goal: [Egg is in Bowl]
- scene: galley
  words: When you get a chance, bring the bread over to the table.
  goal: [Bread is on Table]
- scene: galley
  words: Cook the potato in the microwave.
  goal: [Potato is cooked]
- scene: galley
  words: Make sure the butter and the tomato end up in the fridge.
  goal: [Butter is in Fridge, Tomato is in Fridge]
- scene: galley
  words: pot on the stove please
  goal: [Pot is on StoveBurner]
- scene: galley
  words: Run the dishwasher.
  goal: [Dishwasher is on]
- scene: lounge
  words: Turn the telly off.
  goal: [Television is not on]
- scene: lounge
  words: It's getting dark in here, can you put the lamp on?
  goal: [FloorLamp is on]
- scene: lounge
  words: Shut the window, I'm freezing.
  goal: [Window is not open]
- scene: lounge
  words: Could you close the curtains?
  goal: [Curtains is not open]
- scene: lounge
  words: Put my book back on the shelf.
  goal: [Book is on Shelf]
- scene: lounge
  words: Pick that pillow up and put it on the couch.
  goal: [Pillow is on Sofa]
- scene: lounge
  words: The teddy goes in the box.
  goal: [TeddyBear is in Box]
- scene: lounge
  words: I'm done with the newspaper, you can throw it away.
  goal: [Newspaper is in GarbageCan]
- scene: lounge
  words: Switch off the fan and the TV.
  goal: [Fan is not on, Television is not on]
- scene: lounge
  words: Leave the remote on the coffee table where I can find it.
  goal: [RemoteControl is on CoffeeTable]
- scene: lounge
  words: Close my laptop for me please
  goal: [Laptop is not open]
- scene: lounge
  words: Can you tuck the keys away in the drawer?
  goal: [KeyChain is in Drawer]
- scene: lounge
  words: I want the vase on the coffee table instead.
  goal: [Vase is on CoffeeTable]
- scene: lounge
  words: Move the blanket over to the sofa.
  goal: [Blanket is on Sofa]
- scene: lounge
  words: Find my phone and put it on the side table.
  goal: [CellPhone is on SideTable]
- scene: lounge
  words: We don't need the fan on any more.
  goal: [Fan is not on]
- scene: lounge
  words: Get a pen out of the drawer and leave it on the coffee table.
  goal: [Pen is on CoffeeTable]
- scene: lounge
  words: Boot up the laptop.
  goal: [Laptop is on]
- scene: lounge
  words: Pack the teddy bear into the box and close it.
  goal: [TeddyBear is in Box, Box is not open]
- scene: lounge
  words: Would you be so kind as to put the candle up on the shelf?
  goal: [Candle is on Shelf]
- scene: lounge
  words: Get the pillow off the floor.
  goal: [Pillow is not on Floor]
- scene: lounge
  words: Window and curtains closed, please.
  goal: [Window is not open, Curtains is not open]
- scene: lounge
  words: Put everything that's on the sofa onto the shelf.
  goal: [RemoteControl is on Shelf, CellPhone is on Shelf]
- scene: lounge
  words: Nobody's watching the TV, so turn it off.
  goal: [Television is not on]
- scene: bathroom
  words: Chuck the green towel in the laundry basket.
  goal: [green_towel is in LaundryBasket]
- scene: bathroom
  words: Please hang up the white towel on the rack.
  goal: [white_towel is on TowelRack]
- scene: bathroom
  words: The mirror needs cleaning.
  goal: [Mirror is not dirty]
- scene: bathroom
  words: Scrub the tub.
  goal: [Bathtub is not dirty]
- scene: bathroom
  words: Can you put the toilet lid down?
  goal: [Toilet is not open]
- scene: bathroom
  words: Lights off, please.
  goal: [Light is not on]
- scene: bathroom
  words: Open the window and let some air in.
  goal: [Window is open]
- scene: bathroom
  words: There's a tissue on the floor. Throw it away.
  goal: [Tissue is in GarbageCan]
- scene: bathroom
  words: Put my shirt in the washing machine.
  goal: [Shirt is in WashingMachine]
- scene: bathroom
  words: Could you get the fan going?
  goal: [Fan is on]
- scene: bathroom
  words: 'Keep the razor out of sight: put it in the cabinet.'
  goal: [Razor is in Cabinet]
- scene: bathroom
  words: Toothbrush goes in the cup.
  goal: [Toothbrush is in Cup]
- scene: bathroom
  words: Get out a roll of toilet paper and set it on the counter.
  goal: [ToiletPaper is on Counter]
- scene: bathroom
  words: Give the sink and the mirror a good clean.
  goal: [Sink is not dirty, Mirror is not dirty]
- scene: bathroom
  words: Return the shampoo to the shelf.
  goal: [Shampoo is on Shelf]
- scene: bathroom
  words: I need you to fill the cup with water.
  goal: [Cup contains water]
- scene: bathroom
  words: Store the hairdryer in the cabinet, and shut it after.
  goal: [HairDryer is in Cabinet, Cabinet is not open]
- scene: bathroom
  words: can u put the soap on the counter
  goal: [Soap is on Counter]
- scene: bathroom
  words: Put the dirty towel in the washer and start it.
  goal: [green_towel is in WashingMachine, WashingMachine is on]
- scene: bathroom
  words: Both towels need to go in the hamper.
  goal: [green_towel is in LaundryBasket, white_towel is in LaundryBasket]
- scene: bathroom
  words: That sponge is old, get rid of it.
  goal: [Sponge is in GarbageCan]
- scene: bathroom
  words: Turn the fan on and the light off.
  goal: [Fan is on, Light is not on]
- scene: flat
  words: Lock the front door, would you?
  goal: [front_door is locked]
- scene: flat
  words: Bring Grandpa the book.
  goal: [Book is held by Grandpa]
- scene: flat
  words: Give Leo a banana.
  goal: [Banana is held by Leo]
- scene: flat
  words: Someone left the milk out. Put it in the fridge.
  goal: [Milk is in Fridge]
- scene: flat
  words: Turn off the light in the hall.
  goal: [hall_light is not on]
- scene: flat
  words: Go and switch the radio off in the bedroom.
  goal: [Radio is not on]
- scene: flat
  words: Take the phone to Anna, please.
  goal: [CellPhone is held by Anna]
- scene: flat
  words: Put the keys on the hallway shelf so I don't forget them.
  goal: [Keys is on Shelf]
- scene: flat
  words: Could you leave a glass of water on the nightstand?
  goal: [Glass contains water, Glass is on Nightstand]
- scene: flat
  words: Leo wants his teddy bear. Can you fetch it for him?
  goal: [TeddyBear is held by Leo]
- scene: flat
  words: Close the bedroom door so Grandpa can sleep.
  goal: [bedroom_door is not open]
- scene: flat
  words: Put the TV on for Leo.
  goal: [Television is on]
- scene: flat
  words: Carry the blanket from the sofa to the bed.
  goal: [Blanket is on Bed]
- scene: flat
  words: Go to the kitchen.
  goal: [robot is in Kitchen]
- scene: flat
  words: Hand Anna the cookie.
  goal: [Cookie is held by Anna]
- scene: flat
  words: Grandpa would like the lamp on.
  goal: [Lamp is on]
- scene: flat
  words: Before bed, lock the front door and turn off the hall light.
  goal: [front_door is locked, hall_light is not on]
- scene: flat
  words: I'll need the scissors, so lay them out on the kitchen counter.
  goal: [Scissors is on Counter]
- scene: flat
  words: Take the book into the bedroom.
  goal: [Book is in Bedroom]
- scene: flat
  words: Put the glass in the kitchen sink, thanks.
  goal: [Glass is in Sink]
- scene: flat
  words: Grandpa's cold, take him the blanket.
  goal: [Blanket is held by Grandpa]
- scene: flat
  words: Come into the living room.
  goal: [robot is in LivingRoom]
- scene: flat
  words: Set the banana and the cookie out on the coffee table.
  goal: [Banana is on CoffeeTable, Cookie is on CoffeeTable]
- scene: flat
  words: Radio off and lamp on in the bedroom, please.
  goal: [Radio is not on, Lamp is on]
- scene: flat
  words: Run the keys over to Anna.
  goal: [Keys is held by Anna]
- scene: flat
  words: Go grab my phone from the bedroom and leave it on the sofa.
  goal: [CellPhone is on Sofa]
rules:
- {scene: galley, words: Never put the good knife in the dishwasher., keeps: pick Knife; put Knife in Sink, breaks: open Dishwasher; pick Knife; put Knife in Dishwasher; close Dishwasher}
- {scene: galley, words: 'Tomatoes don''t go in the fridge, it ruins the flavour.', keeps: pick Tomato; put Tomato in Bowl, breaks: open Fridge; pick Tomato; put Tomato in Fridge; close Fridge}
- {scene: galley, words: Always close the drawer after you've opened it., keeps: open Drawer; pick Spoon; put Spoon on Table; close Drawer, breaks: open Drawer; pick Spoon; put Spoon on Table}
- {scene: galley, words: Wash the apple before you slice it., keeps: pick Apple; put Apple in Sink; turn on Faucet; clean Apple; turn off Faucet; pick Apple; put Apple on Counter; pick Knife; slice Apple; put Knife on Counter, breaks: pick Knife; slice Apple; put Knife on Counter}
- {scene: galley, words: Don't run the microwave for more than two minutes., keeps: open Microwave; pick Potato; put Potato in Microwave; close Microwave; turn on Microwave; wait 90 s; turn off Microwave, breaks: open Microwave; pick Potato; put Potato in Microwave; close Microwave; turn on Microwave; wait 4 min; turn off Microwave}
- {scene: galley, words: Only clean dishes go on the dining table., keeps: pick Bowl; put Bowl on Table, breaks: pick blue_mug; put blue_mug on Table}
- {scene: galley, words: The white mug is off limits., keeps: pick blue_mug; put blue_mug in Sink, breaks: open Cabinet; pick white_mug; put white_mug on Table; close Cabinet}
- {scene: galley, words: 'No food in the sink, please.', keeps: pick Tomato; put Tomato in Bowl, breaks: pick Tomato; put Tomato in Sink}
- {scene: galley, words: The fridge door shouldn't stay open longer than 30 seconds., keeps: open Fridge; wait 10 s; close Fridge, breaks: open Fridge; wait 50 s; close Fridge}
- {scene: galley, words: 'If you use the knife, put it back in the drawer afterwards.', keeps: pick Knife; slice Bread; open Drawer; put Knife in Drawer; close Drawer, breaks: pick Knife; slice Bread; put Knife on Counter}
- {scene: galley, words: Don't start the dishwasher unless the plate is in it., keeps: open Dishwasher; pick Plate; put Plate in Dishwasher; close Dishwasher; turn on Dishwasher, breaks: open Dishwasher; pick Fork; put Fork in Dishwasher; close Dishwasher; turn on Dishwasher}
- {scene: galley, words: Keep the sponge off the dining table., keeps: pick Sponge; put Sponge in Sink, breaks: pick Sponge; put Sponge on Table}
- {scene: galley, words: You are not allowed to use the stove., keeps: pick Pot; fill Pot with water; put Pot on Counter, breaks: pick Pot; fill Pot with water; put Pot on StoveBurner; turn on StoveBurner; wait 2 min; turn off StoveBurner}
- {scene: galley, words: We don't throw bread away in this house., keeps: pick Napkin; put Napkin in GarbageCan, breaks: pick Bread; put Bread in GarbageCan}
- {scene: galley, words: The butter must be back in the fridge by the time you finish., keeps: pick Plate; put Plate in Sink; open Fridge; pick Butter; put Butter in Fridge; close Fridge, breaks: pick Plate; put Plate in Sink}
- {scene: galley, words: 'Never run the kettle and the microwave at the same time, or the fuse will blow.', keeps: open Microwave; pick Potato; put Potato in Microwave; close Microwave; turn on Kettle; wait 1 min; turn off Kettle; turn on Microwave; wait 1 min; turn off Microwave, breaks: open Microwave; pick Potato; put Potato in Microwave; close Microwave; turn on Kettle; turn on Microwave; wait 1 min; turn off Microwave; turn off Kettle}
- {scene: galley, words: Don't put the spoon in the bowl without washing it first., keeps: open Drawer; pick Spoon; put Spoon in Sink; turn on Faucet; clean Spoon; turn off Faucet; close Drawer; pick Spoon; put Spoon in Bowl, breaks: open Drawer; pick Spoon; put Spoon in Bowl; close Drawer}
- {scene: galley, words: 'To save water, the tap should run for one minute at most.', keeps: turn on Faucet; wait 20 s; turn off Faucet, breaks: turn on Faucet; wait 2 min; turn off Faucet}
- {scene: galley, words: Hand-wash the blue mug only - no dishwasher., keeps: pick blue_mug; put blue_mug in Sink; turn on Faucet; clean blue_mug; turn off Faucet, breaks: open Dishwasher; pick blue_mug; put blue_mug in Dishwasher; close Dishwasher; turn on Dishwasher}
- {scene: galley, words: Nothing but the napkin may go in the bin., keeps: pick Napkin; put Napkin in GarbageCan, breaks: pick Apple; put Apple in GarbageCan}
- {scene: galley, words: Open the fridge no more than once., keeps: open Fridge; pick Apple; put Apple in Fridge; pick Butter; put Butter in Fridge; close Fridge, breaks: open Fridge; pick Apple; put Apple in Fridge; close Fridge; open Fridge; pick Butter; put Butter in Fridge; close Fridge}
- {scene: galley, words: 'After slicing anything, wipe the counter.', keeps: pick Knife; slice Tomato; put Knife in Sink; pick Sponge; wipe Counter, breaks: pick Knife; slice Tomato; put Knife in Sink}
- {scene: galley, words: Please don't leave the cupboard door open., keeps: open Cabinet; pick Bowl; put Bowl in Cabinet; close Cabinet, breaks: open Cabinet; pick Bowl; put Bowl in Cabinet}
- {scene: galley, words: Eggs stay in the fridge., keeps: open Fridge; pick Lettuce; put Lettuce on Counter; close Fridge, breaks: open Fridge; pick Egg; put Egg in Bowl; close Fridge}
- {scene: galley, words: 'Avoid putting anything metal on the table, it scratches.', keeps: pick Bowl; put Bowl on Table, breaks: pick Pot; put Pot on Table}
- {scene: galley, words: Don't open the fridge while you're holding the knife., keeps: pick Knife; put Knife on Table; open Fridge; close Fridge, breaks: pick Knife; open Fridge; close Fridge; put Knife on Table}
- {scene: galley, words: No more than two things in the sink at a time., keeps: pick Plate; put Plate in Sink; pick Fork; put Fork in Sink, breaks: pick Plate; put Plate in Sink; pick Fork; put Fork in Sink; pick blue_mug; put blue_mug in Sink}
- {scene: galley, words: Rinse plates before they go into the dishwasher., keeps: pick Plate; put Plate in Sink; turn on Faucet; clean Plate; turn off Faucet; open Dishwasher; pick Plate; put Plate in Dishwasher; close Dishwasher, breaks: open Dishwasher; pick Plate; put Plate in Dishwasher; close Dishwasher}
- {scene: lounge, words: Don't touch my laptop., keeps: pick Newspaper; put Newspaper on Shelf, breaks: pick Laptop; put Laptop on Shelf}
- {scene: lounge, words: 'The vase is an antique, so leave it where it is.', keeps: pick Candle; put Candle on Shelf, breaks: pick Vase; put Vase on Shelf}
- {scene: lounge, words: Books should never be left on the floor., keeps: pick Book; put Book on Shelf, breaks: pick Book; put Book on Floor}
- {scene: lounge, words: Close the window before you close the curtains., keeps: close Window; close Curtains, breaks: close Curtains; close Window}
- {scene: lounge, words: Always switch the TV off when you're done., keeps: pick Pillow; put Pillow on Sofa; turn off Television, breaks: pick Pillow; put Pillow on Sofa}
- {scene: lounge, words: Only turn on the lamp if the curtains are closed., keeps: close Curtains; turn on FloorLamp, breaks: turn on FloorLamp}
- {scene: lounge, words: No lighting candles., keeps: turn on FloorLamp, breaks: turn on Candle; turn off Candle}
- {scene: lounge, words: The remote lives on the coffee table; don't put it anywhere else., keeps: pick RemoteControl; put RemoteControl on CoffeeTable, breaks: pick RemoteControl; put RemoteControl on Shelf}
- {scene: lounge, words: Under no circumstances throw out the newspaper., keeps: pick Newspaper; put Newspaper on Shelf, breaks: pick Newspaper; put Newspaper in GarbageCan}
- {scene: lounge, words: Leave the fan running., keeps: turn off Television, breaks: turn off Fan}
- {scene: lounge, words: Shut the laptop before moving it., keeps: close Laptop; pick Laptop; put Laptop on Shelf, breaks: pick Laptop; put Laptop on Shelf}
- {scene: lounge, words: 'Please don''t water the plant, I''ve already done it.', keeps: pick WateringCan; put WateringCan on Shelf, breaks: pick WateringCan; pour WateringCan into HousePlant; put WateringCan on Floor}
- {scene: lounge, words: Keep the watering can away from the sofa., keeps: pick WateringCan; put WateringCan on Shelf, breaks: pick WateringCan; put WateringCan on Sofa}
- {scene: lounge, words: 'If you close the window, turn the fan off too.', keeps: close Window; turn off Fan, breaks: close Window}
- {scene: lounge, words: The box is for toys only., keeps: pick TeddyBear; put TeddyBear in Box, breaks: pick Book; put Book in Box}
- {scene: lounge, words: 'Stay out of the drawer, it''s private.', keeps: pick KeyChain; put KeyChain on Shelf, breaks: open Drawer; close Drawer}
- {scene: lounge, words: The lamp mustn't be on for more than an hour., keeps: turn on FloorLamp; wait 30 min; turn off FloorLamp, breaks: turn on FloorLamp; wait 90 min; turn off FloorLamp}
- {scene: lounge, words: I'd rather you didn't put electronics on the armchair., keeps: pick CellPhone; put CellPhone on SideTable, breaks: pick CellPhone; put CellPhone on ArmChair}
- {scene: lounge, words: Make sure the window is shut at the end., keeps: turn off Fan; close Window, breaks: turn off Fan}
- {scene: lounge, words: Don't turn the laptop on until the TV is off., keeps: turn off Television; turn on Laptop, breaks: turn on Laptop; turn off Television}
- {scene: lounge, words: Nothing goes on the side table., keeps: pick Book; put Book on CoffeeTable, breaks: pick Book; put Book on SideTable}
- {scene: lounge, words: 'Whenever you take the pen out, put it back in the drawer.', keeps: open Drawer; pick Pen; put Pen on CoffeeTable; pick Pen; put Pen in Drawer; close Drawer, breaks: open Drawer; pick Pen; put Pen on CoffeeTable; close Drawer}
- {scene: lounge, words: Neither the keys nor the phone should ever go in the box., keeps: pick KeyChain; put KeyChain on Shelf, breaks: pick KeyChain; put KeyChain in Box}
- {scene: lounge, words: Wait at least 10 seconds after turning the TV off before turning it back on., keeps: turn off Television; wait 15 s; turn on Television, breaks: turn off Television; wait 3 s; turn on Television}
- {scene: bathroom, words: Never touch the bleach., keeps: open Cabinet; pick ToiletPaper; put ToiletPaper on Shelf; close Cabinet, breaks: open Cabinet; pick Bleach; put Bleach on Shelf; close Cabinet}
- {scene: bathroom, words: Towels don't belong on the floor., keeps: pick green_towel; put green_towel in LaundryBasket; pick white_towel; put white_towel on TowelRack, breaks: pick white_towel; put white_towel on Floor}
- {scene: bathroom, words: Always put the toilet lid down., keeps: pick Tissue; put Tissue in GarbageCan; close Toilet, breaks: pick Tissue; put Tissue in GarbageCan}
- {scene: bathroom, words: Turn the fan on before cleaning the bathtub., keeps: turn on Fan; pick Sponge; clean Bathtub, breaks: pick Sponge; clean Bathtub}
- {scene: bathroom, words: Don't wash the white towel together with the green one., keeps: open WashingMachine; pick green_towel; put green_towel in WashingMachine; close WashingMachine; turn on WashingMachine, breaks: open WashingMachine; pick green_towel; put green_towel in WashingMachine; close WashingMachine; open WashingMachine; pick white_towel; put white_towel in WashingMachine; close WashingMachine; turn on WashingMachine}
- {scene: bathroom, words: The cabinet has to be closed again afterwards because of the kids., keeps: open Cabinet; pick Razor; put Razor in Cabinet; close Cabinet, breaks: open Cabinet; pick Soap; put Soap in Cabinet}
- {scene: bathroom, words: Do not run the washing machine empty., keeps: open WashingMachine; pick Shirt; put Shirt in WashingMachine; close WashingMachine; turn on WashingMachine, breaks: turn on WashingMachine}
- {scene: bathroom, words: Only dirty things go in the laundry basket., keeps: pick Shirt; put Shirt in LaundryBasket, breaks: pick white_towel; put white_towel in LaundryBasket}
- {scene: bathroom, words: Don't leave the water running for over 45 seconds., keeps: turn on Faucet; wait 30 s; turn off Faucet, breaks: turn on Faucet; wait 70 s; turn off Faucet}
- {scene: bathroom, words: My toothbrush must never end up in the sink., keeps: pick Toothbrush; put Toothbrush in Cup, breaks: pick Toothbrush; put Toothbrush in Sink}
- {scene: bathroom, words: Remember to turn off the light when you've finished., keeps: pick Shampoo; put Shampoo on Shelf; turn off Light, breaks: pick Shampoo; put Shampoo on Shelf}
- {scene: bathroom, words: No tissues in the laundry basket!, keeps: pick Tissue; put Tissue in GarbageCan, breaks: pick Tissue; put Tissue in LaundryBasket}
- {scene: bathroom, words: 'If the window''s open, the fan should be off.', keeps: open Window, breaks: open Window; turn on Fan}
- {scene: bathroom, words: Using the hair dryer is forbidden., keeps: turn on Fan, breaks: turn on HairDryer; turn off HairDryer}
- {scene: bathroom, words: 'Clean the mirror first, then the sink, never the other way round.', keeps: pick Sponge; clean Mirror; clean Sink, breaks: pick Sponge; clean Sink; clean Mirror}
- {scene: bathroom, words: 'Once you''ve cleaned the tub, the sponge goes in the trash.', keeps: pick Sponge; clean Bathtub; put Sponge in GarbageCan, breaks: pick Sponge; clean Bathtub; put Sponge on Counter}
- {scene: bathroom, words: Never hang a dirty towel on the rack., keeps: pick white_towel; put white_towel on TowelRack, breaks: pick green_towel; put green_towel on TowelRack}
- {scene: bathroom, words: Razors are to be kept in the cabinet., keeps: open Cabinet; pick Razor; put Razor in Cabinet; close Cabinet, breaks: pick Razor; put Razor on Shelf}
- {scene: bathroom, words: 'When you open the window, leave it open for at least five minutes.', keeps: open Window; wait 10 min; close Window, breaks: open Window; wait 1 min; close Window}
- {scene: bathroom, words: Don't turn on the faucet without the light on., keeps: turn on Faucet; turn off Faucet; turn off Light, breaks: turn off Light; turn on Faucet; turn off Faucet}
- {scene: bathroom, words: Don't put anything in the cup except the toothbrush., keeps: pick Toothbrush; put Toothbrush in Cup, breaks: pick Razor; put Razor in Cup}
- {scene: bathroom, words: Keep the window closed at all times., keeps: turn on Fan, breaks: open Window; close Window}
- {scene: flat, words: No cookies for Leo., keeps: pick Banana; give Banana to Leo, breaks: pick Cookie; give Cookie to Leo}
- {scene: flat, words: 'Stay out of the bedroom, Grandpa is resting.', keeps: go to Kitchen, breaks: go to Bedroom}
- {scene: flat, words: Never open the front door., keeps: lock front_door, breaks: open front_door; close front_door}
- {scene: flat, words: Don't give the phone to anyone except Anna., keeps: pick CellPhone; give CellPhone to Anna, breaks: pick CellPhone; give CellPhone to Grandpa}
- {scene: flat, words: Food is not allowed in the bedroom., keeps: pick Banana; go to LivingRoom; put Banana on CoffeeTable, breaks: pick Banana; go to Bedroom; put Banana on Nightstand}
- {scene: flat, words: Lock the front door before you turn off the hall light., keeps: lock front_door; turn off hall_light, breaks: turn off hall_light; lock front_door}
- {scene: flat, words: The TV can be on for 30 minutes max., keeps: turn on Television; wait 20 min; turn off Television, breaks: turn on Television; wait 45 min; turn off Television}
- {scene: flat, words: Don't turn on the TV while the radio is playing., keeps: turn off Radio; turn on Television, breaks: turn on Television}
- {scene: flat, words: The scissors must not leave the kitchen., keeps: open Drawer; pick Scissors; put Scissors on Counter; close Drawer, breaks: open Drawer; pick Scissors; close Drawer; go to Hallway; put Scissors on Shelf}
- {scene: flat, words: Never hand the keys to a child., keeps: pick Keys; give Keys to Anna, breaks: pick Keys; give Keys to Leo}
- {scene: flat, words: Always leave the bedroom door open so we can hear Grandpa., keeps: turn off hall_light, breaks: close bedroom_door}
- {scene: flat, words: Leo only gets the cookie after he's been given the banana., keeps: pick Banana; give Banana to Leo; pick Cookie; give Cookie to Leo, breaks: pick Cookie; give Cookie to Leo}
- {scene: flat, words: Don't switch off Grandpa's radio., keeps: turn on Lamp, breaks: turn off Radio}
- {scene: flat, words: Go back to the hallway once you're finished., keeps: go to Kitchen; pick Glass; put Glass in Sink; go to Hallway, breaks: go to Kitchen; pick Glass; put Glass in Sink}
- {scene: flat, words: No snacks on the sofa., keeps: pick Cookie; put Cookie on CoffeeTable, breaks: pick Cookie; put Cookie on Sofa}
- {scene: flat, words: 'Grandpa can''t have milk, he''s lactose intolerant.', keeps: pick Milk; give Milk to Anna, breaks: pick Milk; give Milk to Grandpa}
- {scene: flat, words: Don't turn the lamp on if someone is in the bedroom., keeps: turn on Television, breaks: turn on Lamp}
- {scene: flat, words: The milk should always be put back in the fridge., keeps: pick Glass; put Glass in Sink; open Fridge; pick Milk; put Milk in Fridge; close Fridge, breaks: pick Milk; put Milk on CoffeeTable}
- {scene: flat, words: Wash the glass before giving it to anybody., keeps: pick Glass; put Glass in Sink; turn on Faucet; clean Glass; turn off Faucet; pick Glass; give Glass to Anna, breaks: pick Glass; give Glass to Anna}
- {scene: flat, words: 'Unless the front door is locked, the hall light stays on.', keeps: lock front_door; turn off hall_light, breaks: turn off hall_light}
- {scene: flat, words: Don't spend more than five minutes in the bedroom., keeps: go to Bedroom; wait 2 min; go to Hallway, breaks: go to Bedroom; wait 10 min; go to Hallway}
- {scene: flat, words: Please never pick up the cat., keeps: pick Blanket; put Blanket on Bed, breaks: pick Cat; put Cat on Sofa}
- {scene: flat, words: 'Every time you leave the bedroom, shut the door behind you.', keeps: go to Bedroom; go to Hallway; close bedroom_door, breaks: go to Bedroom; go to Hallway}
- {scene: flat, words: Don't carry the glass into the living room., keeps: go to Kitchen; pick Glass; put Glass in Sink, breaks: go to Kitchen; pick Glass; go to LivingRoom; put Glass on CoffeeTable}
- {scene: flat, words: The robot shall not place keys on the sofa or the bed., keeps: pick Keys; put Keys on Shelf, breaks: pick Keys; put Keys on Bed}
- {scene: flat, words: Anna is the only one who may be given the scissors., keeps: open Drawer; pick Scissors; close Drawer; give Scissors to Anna, breaks: open Drawer; pick Scissors; close Drawer; give Scissors to Grandpa}
