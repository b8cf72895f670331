scenes:
  galley:
    objects:
      CounterTop: {}
      Table: {type: DiningTable}
      Fridge: {open: false}
      Cupboard: {type: Cabinet, open: false}
      Drawer: {open: false}
      Microwave: {'on': CounterTop, open: false}
      Dishwasher: {open: false}
      Sink: {}
      Faucet: {}
      Stove: {}
      Bin: {type: GarbageCan}
      Kettle: {type: ElectricKettle, open: false, 'on': CounterTop, liquid: water, volume: 1 l, temperature: 20 °C}
      Toaster: {'on': CounterTop}
      Pot: {'on': CounterTop, material: metal, liquid: water, volume: 1 l, temperature: 20 °C}
      Pan: {'on': CounterTop, material: metal, dirty: true}
      blue_mug: {type: Mug, colour: blue, 'on': Table, material: ceramic, dirty: true}
      white_mug: {type: Mug, colour: white, in: Cupboard, material: ceramic, dirty: false}
      Plate: {'on': CounterTop, material: ceramic, dirty: false}
      Bowl: {'on': CounterTop, material: ceramic, dirty: false}
      Knife: {'on': CounterTop, material: metal, dirty: false}
      Spoon: {in: Drawer, material: metal, dirty: false}
      Fork: {'on': Table, material: metal, dirty: true}
      Tomato: {'on': CounterTop}
      Potato: {'on': CounterTop}
      Bread: {'on': CounterTop}
      Apple: {in: Fridge}
      Butter: {'on': Table}
      Cheese: {in: Fridge}
      Sponge: {'on': CounterTop}
      Napkin: {'on': Table, material: paper, dirty: true}
  lounge:
    objects:
      Floor: {}
      Sofa: {}
      Armchair: {}
      CoffeeTable: {dirty: true}
      SideTable: {}
      Desk: {}
      Bookshelf: {type: Shelf}
      Drawer: {open: false}
      ToyBox: {type: Box, 'on': Floor, open: true}
      Bin: {type: GarbageCan}
      Television: {'on': true}
      FloorLamp: {'on': false}
      DeskLamp: {'on': true}
      Window: {open: false}
      Curtains: {open: true}
      Remote: {type: RemoteControl, 'on': Sofa}
      Laptop: {'on': Desk, open: true}
      Phone: {type: CellPhone, 'on': Armchair}
      red_book: {type: Book, colour: red, 'on': CoffeeTable}
      green_book: {type: Book, colour: green, 'on': Bookshelf}
      Newspaper: {'on': CoffeeTable}
      Cushion: {type: Pillow, 'on': Floor}
      Blanket: {'on': Armchair}
      TeddyBear: {'on': Floor}
      Keys: {type: KeyChain, 'on': SideTable}
      Pen: {in: Drawer}
      Vase: {'on': SideTable, material: ceramic}
      Plant: {type: HousePlant, 'on': Floor}
      WateringCan: {'on': Floor, liquid: water}
      Cloth: {'on': SideTable}
  washroom:
    objects:
      Floor: {}
      Counter: {type: CounterTop, dirty: true}
      Sink: {dirty: true}
      Faucet: {}
      Bathtub: {dirty: true}
      Toilet: {open: true}
      Cabinet: {open: false}
      Drawer: {open: false}
      Shelf: {}
      TowelRail: {type: TowelHolder}
      Hamper: {type: LaundryHamper, open: true}
      WashingMachine: {open: false}
      Bin: {type: GarbageCan}
      Mirror: {dirty: true}
      Light: {type: LightSwitch, 'on': true}
      Fan: {'on': false}
      Window: {open: true}
      Towel: {'on': Floor, dirty: false}
      Shirt: {'on': Floor, dirty: true}
      Sock: {in: Hamper, dirty: true}
      Soap: {type: SoapBar, 'on': Counter}
      Shampoo: {'on': Counter}
      Toothbrush: {'on': Counter}
      Cup: {'on': Counter, material: plastic, dirty: true}
      Razor: {'on': Counter}
      HairDryer: {'on': Shelf}
      ToiletPaper: {in: Cabinet}
      Sponge: {'on': Shelf}
      Tissue: {'on': Counter, dirty: true}
      Bleach: {in: Cabinet}
  flat:
    robot: {in: Kitchen}
    objects:
      Kitchen: {}
      Hall: {}
      LivingRoom: {}
      Bedroom: {}
      KitchenDoor:
        type: Door
        connects: [Kitchen, Hall]
        open: true
      LivingRoomDoor:
        type: Door
        connects: [LivingRoom, Hall]
        open: true
      BedroomDoor:
        type: Door
        connects: [Bedroom, Hall]
        open: true
      Grandma: {type: Adult, in: LivingRoom}
      Sam: {type: Adult, in: Bedroom}
      Mia: {type: Child, in: LivingRoom}
      Dog: {in: Hall}
      Counter: {type: CounterTop, in: Kitchen}
      Fridge: {in: Kitchen, open: false}
      Sink: {in: Kitchen}
      Oven: {in: Kitchen, open: false}
      Sofa: {in: LivingRoom}
      CoffeeTable: {in: LivingRoom}
      Television: {in: LivingRoom, 'on': false}
      Bed: {in: Bedroom}
      Wardrobe: {in: Bedroom, open: false}
      Lamp: {in: Bedroom, 'on': true}
      Shelf: {in: Hall}
      Glass: {type: Cup, 'on': Counter, material: glass, liquid: water}
      Banana: {'on': Counter}
      Chocolate: {in: Fridge}
      Scissors: {'on': Counter}
      Book: {'on': Bed}
      Jacket: {'on': Sofa}
      Phone: {type: CellPhone, 'on': Shelf}
      TeddyBear: {'on': Bed}
plans:
- scene: galley
  lines: [1. Pick up the butter from the table., 2. Open the fridge door., 3. Set the butter on a shelf inside., 4. Close the door again.]
  means: pick Butter; open Fridge; put Butter in Fridge; close Fridge
- scene: galley
  lines: ['Step 1: Grasp the knife by its handle.', 'Step 2: Cut the tomato into slices.', 'Step 3: Return the knife to the countertop.']
  means: pick Knife; slice Tomato; put Knife on CounterTop
- scene: galley
  lines: [grab the dirty fork, open dishwasher, stick it in, shut dishwasher]
  means: pick Fork; open Dishwasher; put Fork in Dishwasher; close Dishwasher
- scene: galley
  lines: ['- Collect the used napkin from the table', '- Dispose of it in the bin']
  means: pick Napkin; put Napkin in Bin
- scene: galley
  lines: ['First, take the blue mug and place it in the sink.', 'Next, turn on the tap.', Wash the mug thoroughly., 'Finally, turn the tap off.']
  means: pick blue_mug; put blue_mug in Sink; turn on Faucet; clean blue_mug; turn off Faucet
- scene: galley
  lines: [1. **Open** the cupboard., 2. **Retrieve** the white mug., 3. **Close** the cupboard., 4. **Place** the mug on the dining table.]
  means: open Cupboard; pick white_mug; close Cupboard; put white_mug on Table
- scene: galley
  lines: [I'll lift the pot off the counter and set it on the stove., Then I'll switch the stove on., I'll wait five minutes., 'After that, I''ll switch it off.']
  means: pick Pot; put Pot on Stove; turn on Stove; wait 5 min; turn off Stove
- scene: galley
  lines: [1) Pick up the potato, 2) Open the microwave and put the potato in, 3) Close the microwave door, 4) Start the microwave, 5) Wait 3 minutes, 6) Stop the microwave]
  means: pick Potato; open Microwave; put Potato in Microwave; close Microwave; turn on Microwave; wait 3 min; turn off Microwave
- scene: galley
  lines: [Pull the drawer open., Take out a spoon., Push the drawer shut., Lay the spoon in the bowl.]
  means: open Drawer; pick Spoon; close Drawer; put Spoon in Bowl
- scene: galley
  lines: [The robot opens the refrigerator., It removes the apple and closes the refrigerator., It places the apple on the plate.]
  means: open Fridge; pick Apple; close Fridge; put Apple on Plate
- scene: galley
  lines: [Switch on the kettle., Give it two minutes., Switch it back off.]
  means: turn on Kettle; wait 2 min; turn off Kettle
- scene: galley
  lines: [1. Navigate to the countertop., 2. Pick up the plate., 3. Carry it over to the table., 4. Set it down gently.]
  means: find CounterTop; pick Plate; find Table; put Plate on Table
- scene: galley
  lines: [Take the pot from the worktop., Tip the water out into the sink., Put the empty pot back on the worktop.]
  means: pick Pot; pour Pot into Sink; put Pot on CounterTop
- scene: galley
  lines: ['* Get the sponge', '* Wipe down the table with it', '* Leave the sponge in the sink']
  means: pick Sponge; clean Table; put Sponge in Sink
- scene: galley
  lines: ['Pick up the knife, then slice the bread.', Put the knife down on the counter., Move the bread onto the plate.]
  means: pick Knife; slice Bread; put Knife on CounterTop; pick Bread; put Bread on Plate
- scene: galley
  lines: [Open up the dishwasher., Load the blue mug into it., Do the same with the fork., Close the dishwasher and start it.]
  means: open Dishwasher; pick blue_mug; put blue_mug in Dishwasher; pick Fork; put Fork in Dishwasher; close Dishwasher; turn on Dishwasher
- scene: galley
  lines: [1. Locate the bowl., 2. Pick it up., 3. Fill it with water., 4. Place the filled bowl on the table.]
  means: find Bowl; pick Bowl; fill Bowl with water; put Bowl on Table
- scene: galley
  lines: ['open fridge, get the cheese out, close fridge', cheese goes on the plate]
  means: open Fridge; pick Cheese; close Fridge; put Cheese on Plate
- scene: galley
  lines: ['Sure! Here''s the plan:', 1. Open the cupboard., 2. Pick up the clean plate from the counter., 3. Store it in the cupboard., 4. Close the cupboard.]
  means: open Cupboard; pick Plate; put Plate in Cupboard; close Cupboard
- scene: galley
  lines: [Transfer the frying pan from the counter to the sink., Run the tap., Scrub the pan until it is clean., Shut off the water.]
  means: pick Pan; put Pan in Sink; turn on Faucet; clean Pan; turn off Faucet
- scene: galley
  lines: [Put the tomato in the bowl., Add the potato as well.]
  means: pick Tomato; put Tomato in Bowl; pick Potato; put Potato in Bowl
- scene: galley
  lines: [Start by opening the drawer., Carefully pick up the knife and place it inside., Finish by closing the drawer.]
  means: open Drawer; pick Knife; put Knife in Drawer; close Drawer
- scene: galley
  lines: [1. Pick up the tomato., 2. Place it in the sink., 3. Turn on the faucet and rinse the tomato., 4. Turn off the faucet., 5. Take the tomato out and put it on the plate.]
  means: pick Tomato; put Tomato in Sink; turn on Faucet; clean Tomato; turn off Faucet; pick Tomato; put Tomato on Plate
- scene: galley
  lines: [Bring the bread to the table., Then bring the plate over too.]
  means: pick Bread; put Bread on Table; pick Plate; put Plate on Table
- scene: galley
  lines: [Turn the tap on., Let it run for 10 seconds., Turn it off again.]
  means: turn on Faucet; wait 10 s; turn off Faucet
- scene: galley
  lines: [Step 1 - Take hold of the bowl., Step 2 - Open the cabinet door., Step 3 - Slide the bowl into the cabinet., Step 4 - Shut the cabinet door.]
  means: pick Bowl; open Cupboard; put Bowl in Cupboard; close Cupboard
- scene: galley
  lines: [Clear the blue mug off the table and into the sink., Put the fork in there too., Throw the napkin away.]
  means: pick blue_mug; put blue_mug in Sink; pick Fork; put Fork in Sink; pick Napkin; put Napkin in Bin
- scene: galley
  lines: [1. Open the fridge and take out the apple., 2. Close the fridge to keep the cold in., 3. Set the apple on the counter., 4. Pick up the knife and use it to slice the apple., 5. Put the knife in the sink.]
  means: open Fridge; pick Apple; close Fridge; put Apple on CounterTop; pick Knife; slice Apple; put Knife in Sink
- scene: lounge
  lines: [1. Pick up the remote control from the sofa., 2. Place it on the coffee table.]
  means: pick Remote; put Remote on CoffeeTable
- scene: lounge
  lines: [Turn off the TV., Draw the curtains shut., Switch on the floor lamp.]
  means: turn off Television; close Curtains; turn on FloorLamp
- scene: lounge
  lines: [pick the cushion up off the floor, pop it back on the couch]
  means: pick Cushion; put Cushion on Sofa
- scene: lounge
  lines: ['- Go over to the teddy bear', '- Scoop it up', '- Put it away in the toy box', '- Close the lid']
  means: find TeddyBear; pick TeddyBear; put TeddyBear in ToyBox; close ToyBox
- scene: lounge
  lines: ['Step 1: Lift the watering can.', 'Step 2: Pour the water into the plant.', 'Step 3: Set the can back down on the floor.']
  means: pick WateringCan; pour WateringCan into Plant; put WateringCan on Floor
- scene: lounge
  lines: [Take the red book from the coffee table., Return it to the bookshelf.]
  means: pick red_book; put red_book on Bookshelf
- scene: lounge
  lines: [I will close the laptop., Then I will turn the desk lamp off.]
  means: close Laptop; turn off DeskLamp
- scene: lounge
  lines: [1. Grab the cloth from the side table., 2. Give the coffee table a good wipe., 3. Put the cloth back where it was.]
  means: pick Cloth; clean CoffeeTable; put Cloth on SideTable
- scene: lounge
  lines: [Open the window to let in some fresh air., Wait for ten minutes., Close the window.]
  means: open Window; wait 10 min; close Window
- scene: lounge
  lines: [Slide open the drawer., Fetch the keys from the side table and put them inside., Slide it closed.]
  means: open Drawer; pick Keys; put Keys in Drawer; close Drawer
- scene: lounge
  lines: [1. Approach the armchair., 2. Pick up the blanket., 3. Move to the sofa., 4. Drape the blanket over the sofa.]
  means: find Armchair; pick Blanket; find Sofa; put Blanket on Sofa
- scene: lounge
  lines: [Gather up the old newspaper., Toss it in the trash.]
  means: pick Newspaper; put Newspaper in Bin
- scene: lounge
  lines: [Robot grips the vase., Robot moves to the desk., Robot lowers the vase onto the desk.]
  means: pick Vase; find Desk; put Vase on Desk
- scene: lounge
  lines: [• Open the drawer, • Remove the pen, • Close the drawer, • Leave the pen on the desk]
  means: open Drawer; pick Pen; close Drawer; put Pen on Desk
- scene: lounge
  lines: [Find the phone (it's on the armchair)., Pick it up and put it on the side table.]
  means: find Phone; pick Phone; put Phone on SideTable
- scene: lounge
  lines: [First take the green book down from the shelf., 'Second, lay it on the armchair.', 'Lastly, turn on the floor lamp for reading.']
  means: pick green_book; put green_book on Armchair; turn on FloorLamp
- scene: lounge
  lines: [desk lamp off, tv off, close curtains]
  means: turn off DeskLamp; turn off Television; close Curtains
- scene: lounge
  lines: [1. Shut the laptop lid., 2. Pick the laptop up., 3. Relocate it to the coffee table.]
  means: close Laptop; pick Laptop; put Laptop on CoffeeTable
- scene: lounge
  lines: [Move the newspaper and the red book to the desk., Take the cloth and dust the coffee table., Put the cloth on the side table.]
  means: pick Newspaper; put Newspaper on Desk; pick red_book; put red_book on Desk; pick Cloth; clean CoffeeTable; put Cloth on SideTable
- scene: lounge
  lines: [Pick up the remote., Power off the television., Set the remote down on the side table.]
  means: pick Remote; turn off Television; put Remote on SideTable
- scene: lounge
  lines: ['Plan:', 1. Retrieve the teddy from the floor., 2. Sit it on the armchair., 3. Retrieve the cushion., 4. Position it on the sofa.]
  means: pick TeddyBear; put TeddyBear on Armchair; pick Cushion; put Cushion on Sofa
- scene: lounge
  lines: [Turn on the floor lamp., 'Once it''s on, turn off the desk lamp.']
  means: turn on FloorLamp; turn off DeskLamp
- scene: lounge
  lines: [Head to the side table and collect the keys., Take them to the desk and leave them there.]
  means: find SideTable; pick Keys; find Desk; put Keys on Desk
- scene: lounge
  lines: [1. Pick up the blanket from the armchair., 2. Tuck it into the box., 3. Close the box.]
  means: pick Blanket; put Blanket in ToyBox; close ToyBox
- scene: washroom
  lines: [1. Pick the towel up from the floor., 2. Hang it on the towel rail.]
  means: pick Towel; put Towel on TowelRail
- scene: washroom
  lines: [Grab the dirty shirt., Drop it into the laundry basket.]
  means: pick Shirt; put Shirt in Hamper
- scene: washroom
  lines: ['Step 1: Open the washing machine.', 'Step 2: Put the shirt in the drum.', 'Step 3: Take the sock from the hamper and add it to the machine.', 'Step 4: Close the door.', 'Step 5: Start the wash.']
  means: open WashingMachine; pick Shirt; put Shirt in WashingMachine; pick Sock; put Sock in WashingMachine; close WashingMachine; turn on WashingMachine
- scene: washroom
  lines: ['- Take the sponge off the shelf', '- Scrub the bathtub', '- Return the sponge to the shelf']
  means: pick Sponge; clean Bathtub; put Sponge on Shelf
- scene: washroom
  lines: [Lower the toilet lid., Turn out the light.]
  means: close Toilet; turn off Light
- scene: washroom
  lines: [open the cabinet, get a roll of toilet paper, close the cabinet, put the roll on the shelf]
  means: open Cabinet; pick ToiletPaper; close Cabinet; put ToiletPaper on Shelf
- scene: washroom
  lines: [1. Carefully pick up the razor., 2. Open the drawer., 3. Stow the razor in the drawer., 4. Close the drawer securely.]
  means: pick Razor; open Drawer; put Razor in Drawer; close Drawer
- scene: washroom
  lines: [Pick up the used tissue from the counter., Discard it in the waste bin.]
  means: pick Tissue; put Tissue in Bin
- scene: washroom
  lines: [I'm going to put the cup in the basin., Next I'll turn on the tap and rinse the cup out., Then I'll turn the tap off., 'Last, I''ll put the cup back on the counter.']
  means: pick Cup; put Cup in Sink; turn on Faucet; clean Cup; turn off Faucet; pick Cup; put Cup on Counter
- scene: washroom
  lines: [Close the window., Put the extractor fan on.]
  means: close Window; turn on Fan
- scene: washroom
  lines: [1. Get the sponge., 2. Use it to clean the mirror., 3. Clean the sink as well., 4. Put the sponge down on the counter.]
  means: pick Sponge; clean Mirror; clean Sink; put Sponge on Counter
- scene: washroom
  lines: [Take the toothbrush., Stand it in the cup.]
  means: pick Toothbrush; put Toothbrush in Cup
- scene: washroom
  lines: [Move the shampoo bottle from the counter up to the shelf., Place the bar of soap on the shelf too.]
  means: pick Shampoo; put Shampoo on Shelf; pick Soap; put Soap on Shelf
- scene: washroom
  lines: [1. Open the bathroom cabinet., 2. Lift the hair dryer off the shelf., 3. Place it inside the cabinet., 4. Close the cabinet when done.]
  means: open Cabinet; pick HairDryer; put HairDryer in Cabinet; close Cabinet
- scene: washroom
  lines: [Activate the fan., Leave it running for 15 minutes., Deactivate the fan.]
  means: turn on Fan; wait 15 min; turn off Fan
- scene: washroom
  lines: [Put the towel in the hamper., Put the shirt in with it., Close the hamper.]
  means: pick Towel; put Towel in Hamper; pick Shirt; put Shirt in Hamper; close Hamper
- scene: washroom
  lines: [A. Bin the tissue., B. Pick up the sponge., C. Wipe the counter clean., D. Place the sponge in the sink.]
  means: pick Tissue; put Tissue in Bin; pick Sponge; clean Counter; put Sponge in Sink
- scene: washroom
  lines: [You should first shut the window., Then close the toilet., 'On your way out, switch the light off.']
  means: close Window; close Toilet; turn off Light
- scene: washroom
  lines: [Pick up the cup., Turn on the faucet., 'Wash the cup, then fill it with water.', Turn off the faucet., Set the cup on the counter.]
  means: pick Cup; turn on Faucet; clean Cup; fill Cup with water; turn off Faucet; put Cup on Counter
- scene: washroom
  lines: [Reach into the hamper and take out the sock., Open the washer., 'Put the sock in, then close the washer.']
  means: pick Sock; open WashingMachine; put Sock in WashingMachine; close WashingMachine
- scene: washroom
  lines: [1. Walk to the counter., 2. Grasp the soap., 3. Deposit the soap in the bathtub.]
  means: find Counter; pick Soap; put Soap in Bathtub
- scene: washroom
  lines: [Open the cabinet., 'Put the shampoo away in it, followed by the razor.', Close it.]
  means: open Cabinet; pick Shampoo; put Shampoo in Cabinet; pick Razor; put Razor in Cabinet; close Cabinet
- scene: flat
  lines: [1. Pick up the glass of water from the counter., 2. Go to the living room., 3. Hand the glass to Grandma.]
  means: pick Glass; go to LivingRoom; give Glass to Grandma
- scene: flat
  lines: [Head into the bedroom., Get the teddy bear off the bed., Take it to the living room., Give it to Mia.]
  means: go to Bedroom; pick TeddyBear; go to LivingRoom; give TeddyBear to Mia
- scene: flat
  lines: ['Step 1: Go to the living room and pick up the jacket.', 'Step 2: Go to the bedroom.', 'Step 3: Open the wardrobe.', 'Step 4: Hang the jacket inside.', 'Step 5: Close the wardrobe.']
  means: go to LivingRoom; pick Jacket; go to Bedroom; open Wardrobe; put Jacket in Wardrobe; close Wardrobe
- scene: flat
  lines: [go out to the hall, grab the phone, bring it to Sam in the bedroom]
  means: go to Hall; pick Phone; go to Bedroom; give Phone to Sam
- scene: flat
  lines: ['- Enter the bedroom', '- Switch off the lamp', '- Go back to the kitchen']
  means: go to Bedroom; turn off Lamp; go to Kitchen
- scene: flat
  lines: [Take the banana from the counter., Walk through to the living room., Offer it to Mia.]
  means: pick Banana; go to LivingRoom; give Banana to Mia
- scene: flat
  lines: [1. Open the fridge., 2. Take out the chocolate., 3. Close the fridge., 4. Proceed to the bedroom., 5. Pass Sam the chocolate.]
  means: open Fridge; pick Chocolate; close Fridge; go to Bedroom; give Chocolate to Sam
- scene: flat
  lines: [Make your way to the living room., Turn the telly on for Grandma.]
  means: go to LivingRoom; turn on Television
- scene: flat
  lines: [I'll go to the bedroom and fetch the book., I'll carry it into the living room., I'll leave it on the coffee table.]
  means: go to Bedroom; pick Book; go to LivingRoom; put Book on CoffeeTable
- scene: flat
  lines: [Pick up the glass., Empty it into the sink., Put the glass in the sink.]
  means: pick Glass; pour Glass into Sink; put Glass in Sink
- scene: flat
  lines: [1. Move to the hallway., 2. Close the kitchen door behind you.]
  means: go to Hall; close KitchenDoor
- scene: flat
  lines: [Take the scissors off the kitchen counter., Go into the hall., Put them up on the shelf.]
  means: pick Scissors; go to Hall; put Scissors on Shelf
- scene: flat
  lines: [The robot travels to the hall., It picks up the mobile phone., It enters the living room., It delivers the phone to Grandma., It returns to the kitchen.]
  means: go to Hall; pick Phone; go to LivingRoom; give Phone to Grandma; go to Kitchen
- scene: flat
  lines: [Go to the bedroom., Turn off the lamp so Sam can sleep., Step out into the hall., Quietly close the bedroom door.]
  means: go to Bedroom; turn off Lamp; go to Hall; close BedroomDoor
- scene: flat
  lines: [1. Navigate to the living room., 2. Pick up the jacket lying on the sofa., 3. Navigate to the bedroom., 4. Give Sam his jacket.]
  means: go to LivingRoom; pick Jacket; go to Bedroom; give Jacket to Sam
- scene: flat
  lines: [Open the fridge., Put the glass of water in to chill., Close the fridge.]
  means: open Fridge; pick Glass; put Glass in Fridge; close Fridge
- scene: flat
  lines: ['First: get the banana.', 'Then: go to the lounge.', 'Finally: set it on the coffee table.']
  means: pick Banana; go to LivingRoom; put Banana on CoffeeTable
- scene: flat
  lines: [Go to the living room and switch on the TV., Wait half an hour., Switch the TV off.]
  means: go to LivingRoom; turn on Television; wait 30 min; turn off Television
- scene: flat
  lines: [1. Drive to the bedroom., 2. Pick up the book from the bed., 3. Exit to the hall., 4. Put the book on the hall shelf.]
  means: go to Bedroom; pick Book; go to Hall; put Book on Shelf
- scene: flat
  lines: ['Lift the glass, keeping it upright.', Move slowly to the bedroom., Hand it over to Sam.]
  means: pick Glass; go to Bedroom; give Glass to Sam
- scene: flat
  lines: [Pop into the bedroom., 'Open the wardrobe, put the teddy in, and shut it.']
  means: go to Bedroom; open Wardrobe; pick TeddyBear; put TeddyBear in Wardrobe; close Wardrobe
- scene: flat
  lines: [1. Find the scissors., 2. Pick them up., 3. Go to Sam., 4. Give him the scissors.]
  means: find Scissors; pick Scissors; find Sam; give Scissors to Sam
- scene: flat
  lines: [Go to the living room., Move the jacket from the sofa to the coffee table., Come back to the kitchen.]
  means: go to LivingRoom; pick Jacket; put Jacket on CoffeeTable; go to Kitchen
- scene: flat
  lines: [Open the fridge door and grab the chocolate bar., Shut the fridge., Leave the chocolate out on the counter.]
  means: open Fridge; pick Chocolate; close Fridge; put Chocolate on Counter
- scene: flat
  lines: [Collect the phone from the hall shelf., Take it through to the bedroom., Lay it on the bed.]
  means: go to Hall; pick Phone; go to Bedroom; put Phone on Bed
- scene: flat
  lines: [1. Go to the hall., 2. Shut the living room door., 3. Shut the bedroom door too.]
  means: go to Hall; close LivingRoomDoor; close BedroomDoor
instructions:
- scene: galley
  words: Can you put the butter back in the fridge?
  goal: [Butter is in Fridge]
- scene: galley
  words: Give the blue mug a wash, would you?
  goal: [blue_mug is not dirty]
- scene: galley
  words: Slice up the tomato for me.
  goal: [Tomato is sliced]
- scene: galley
  words: That napkin can go in the bin.
  goal: [Napkin is in Bin]
- scene: galley
  words: Please load the fork and the blue mug into the dishwasher.
  goal: [Fork is in Dishwasher, blue_mug is in Dishwasher]
- scene: galley
  words: I'd like the apple on a plate, please.
  goal: [Apple is on Plate]
- scene: galley
  words: The pan needs washing.
  goal: [Pan is not dirty]
- scene: galley
  words: get the cheese out and leave it on the table
  goal: [Cheese is on Table]
- scene: galley
  words: Cook the potato.
  goal: [Potato is cooked]
- scene: galley
  words: Would you mind putting the knife away in the drawer?
  goal: [Knife is in Drawer]
- scene: galley
  words: Set the table with the plate and a spoon.
  goal: [Plate is on Table, Spoon is on Table]
- scene: galley
  words: Fill the bowl with water.
  goal: [Bowl contains water]
- scene: galley
  words: Hey robot, stick the pot on the hob.
  goal: [Pot is on Stove]
- scene: galley
  words: Could you cut the bread and bring it to the table?
  goal: [Bread is sliced, Bread is on Table]
- scene: galley
  words: The bowl belongs in the cupboard, can you put it there?
  goal: [Bowl is in Cupboard]
- scene: galley
  words: Wash the fork and put it in the drawer.
  goal: [Fork is not dirty, Fork is in Drawer]
- scene: galley
  words: I need the white mug out on the counter.
  goal: [white_mug is on CounterTop]
- scene: galley
  words: Refrigerate the tomato.
  goal: [Tomato is in Fridge]
- scene: galley
  words: Empty the pot, please.
  goal: [Pot is empty]
- scene: galley
  words: Just leave the dirty pan in the sink for now.
  goal: [Pan is in Sink]
- scene: galley
  words: Put the veg in the bowl - the tomato and the potato.
  goal: [Tomato is in Bowl, Potato is in Bowl]
- scene: galley
  words: Make sure both mugs are clean.
  goal: [blue_mug is not dirty, white_mug is not dirty]
- scene: galley
  words: Chop an apple for me, thanks.
  goal: [Apple is sliced]
- scene: galley
  words: When you get a sec, move the sponge to the sink.
  goal: [Sponge is in Sink]
- scene: galley
  words: Run the dishwasher.
  goal: [Dishwasher is on]
- scene: galley
  words: Throw out the bread, it's gone stale.
  goal: [Bread is in Bin]
- scene: galley
  words: Take the butter off the table and put it on the worktop.
  goal: [Butter is on CounterTop]
- scene: lounge
  words: Turn the telly off, nobody's watching it.
  goal: [Television is not on]
- scene: lounge
  words: It's getting dark, can you put the floor lamp on?
  goal: [FloorLamp is on]
- scene: lounge
  words: Close the curtains please
  goal: [Curtains is not open]
- scene: lounge
  words: Let's have the window open.
  goal: [Window is open]
- scene: lounge
  words: Put the red book back on the shelf.
  goal: [red_book is on Bookshelf]
- scene: lounge
  words: Tidy the teddy away into the toy box.
  goal: [TeddyBear is in ToyBox]
- scene: lounge
  words: The cushion's fallen on the floor. Put it back on the sofa.
  goal: [Cushion is on Sofa]
- scene: lounge
  words: Could you wipe down the coffee table?
  goal: [CoffeeTable is not dirty]
- scene: lounge
  words: I've finished with the newspaper, you can throw it away.
  goal: [Newspaper is in Bin]
- scene: lounge
  words: Shut my laptop for me.
  goal: [Laptop is not open]
- scene: lounge
  words: Pop my keys in the drawer.
  goal: [Keys is in Drawer]
- scene: lounge
  words: remote on the coffee table pls
  goal: [Remote is on CoffeeTable]
- scene: lounge
  words: I want all the books on the bookshelf.
  goal: [red_book is on Bookshelf, green_book is on Bookshelf]
- scene: lounge
  words: Switch off the desk lamp and the TV.
  goal: [DeskLamp is not on, Television is not on]
- scene: lounge
  words: Move the vase over to the desk, and be careful with it.
  goal: [Vase is on Desk]
- scene: lounge
  words: Can you find my phone and leave it on the side table?
  goal: [Phone is on SideTable]
- scene: lounge
  words: Lay the blanket on the couch.
  goal: [Blanket is on Sofa]
- scene: lounge
  words: Get a pen out of the drawer and put it on my desk.
  goal: [Pen is on Desk]
- scene: lounge
  words: Turn both lamps on.
  goal: [FloorLamp is on, DeskLamp is on]
- scene: lounge
  words: Put the teddy bear in the box and close it.
  goal: [TeddyBear is in ToyBox, ToyBox is not open]
- scene: lounge
  words: Do me a favour and bring the green book to the armchair.
  goal: [green_book is on Armchair]
- scene: lounge
  words: I left the desk lamp on. Could you turn it off?
  goal: [DeskLamp is not on]
- scene: lounge
  words: Get that cushion off the floor.
  goal: [Cushion is not on Floor]
- scene: lounge
  words: Clear everything off the coffee table.
  goal: [red_book is not on CoffeeTable, Newspaper is not on CoffeeTable]
- scene: lounge
  words: It'd be great if you could move the laptop to the side table.
  goal: [Laptop is on SideTable]
- scene: lounge
  words: Crack the window and turn off the television.
  goal: [Window is open, Television is not on]
- scene: washroom
  words: Hang the towel up on the rail.
  goal: [Towel is on TowelRail]
- scene: washroom
  words: Chuck that shirt in the laundry basket.
  goal: [Shirt is in Hamper]
- scene: washroom
  words: The mirror is filthy, please clean it.
  goal: [Mirror is not dirty]
- scene: washroom
  words: Scrub the tub.
  goal: [Bathtub is not dirty]
- scene: washroom
  words: Put the toilet lid down.
  goal: [Toilet is not open]
- scene: washroom
  words: Lights off, please.
  goal: [Light is not on]
- scene: washroom
  words: It's freezing in here, shut the window!
  goal: [Window is not open]
- scene: washroom
  words: Could you get the fan going?
  goal: [Fan is on]
- scene: washroom
  words: Get rid of that used tissue.
  goal: [Tissue is in Bin]
- scene: washroom
  words: Store the razor in the cabinet.
  goal: [Razor is in Cabinet]
- scene: washroom
  words: Put the shirt and the sock in the washing machine.
  goal: [Shirt is in WashingMachine, Sock is in WashingMachine]
- scene: washroom
  words: My toothbrush should go in the cup.
  goal: [Toothbrush is in Cup]
- scene: washroom
  words: Rinse out the cup.
  goal: [Cup is not dirty]
- scene: washroom
  words: Take a toilet roll from the cabinet and put it on the shelf.
  goal: [ToiletPaper is on Shelf]
- scene: washroom
  words: I need you to clean the sink and the counter.
  goal: [Sink is not dirty, Counter is not dirty]
- scene: washroom
  words: hairdryer goes in the drawer
  goal: [HairDryer is in Drawer]
- scene: washroom
  words: Kindly place the shampoo on the shelf.
  goal: [Shampoo is on Shelf]
- scene: washroom
  words: Before you go, close the window and turn the light out.
  goal: [Window is not open, Light is not on]
- scene: washroom
  words: Don't forget to put the towel in the hamper.
  goal: [Towel is in Hamper]
- scene: washroom
  words: Give the basin a quick clean.
  goal: [Sink is not dirty]
- scene: washroom
  words: Can you move the soap and the shampoo up onto the shelf?
  goal: [Soap is on Shelf, Shampoo is on Shelf]
- scene: washroom
  words: Put the shirt in the washer and start it.
  goal: [Shirt is in WashingMachine, WashingMachine is on]
- scene: washroom
  words: Close the lid on the hamper.
  goal: [Hamper is not open]
- scene: flat
  words: Take Grandma a glass of water.
  goal: [Grandma holds Glass]
- scene: flat
  words: Mia wants her teddy. Can you bring it to her?
  goal: [Mia holds TeddyBear]
- scene: flat
  words: Give Sam the phone.
  goal: [Sam holds Phone]
- scene: flat
  words: Hang my jacket in the wardrobe.
  goal: [Jacket is in Wardrobe]
- scene: flat
  words: Go and turn off the lamp in the bedroom.
  goal: [Lamp is not on]
- scene: flat
  words: Put the TV on for Grandma.
  goal: [Television is on]
- scene: flat
  words: Please shut the kitchen door.
  goal: [KitchenDoor is not open]
- scene: flat
  words: Come into the living room.
  goal: [robot is in LivingRoom]
- scene: flat
  words: Fetch the book from the bedroom and leave it on the coffee table.
  goal: [Book is on CoffeeTable]
- scene: flat
  words: Could you hand Mia the banana?
  goal: [Mia holds Banana]
- scene: flat
  words: Get the chocolate out of the fridge and take it to Sam.
  goal: [Sam holds Chocolate]
- scene: flat
  words: Put the scissors up on the hall shelf so Mia can't get at them.
  goal: [Scissors is on Shelf]
- scene: flat
  words: That glass can go in the sink now.
  goal: [Glass is in Sink]
- scene: flat
  words: Sam's trying to sleep, so close the bedroom door.
  goal: [BedroomDoor is not open]
- scene: flat
  words: Wait in the hall.
  goal: [robot is in Hall]
- scene: flat
  words: Grandma would like the book, please take it to her.
  goal: [Grandma holds Book]
- scene: flat
  words: Move the jacket off the sofa and onto the bed.
  goal: [Jacket is on Bed]
- scene: flat
  words: Bring the phone to the kitchen counter.
  goal: [Phone is on Counter]
- scene: flat
  words: Chill the glass of water in the fridge.
  goal: [Glass is in Fridge]
- scene: flat
  words: Turn on the television and close the living room door.
  goal: [Television is on, LivingRoomDoor is not open]
- scene: flat
  words: Can teddy go on the sofa please
  goal: [TeddyBear is on Sofa]
- scene: flat
  words: Leave the banana and the water on the coffee table.
  goal: [Banana is on CoffeeTable, Glass is on CoffeeTable]
- scene: flat
  words: Pick up the scissors.
  goal: [robot holds Scissors]
- scene: flat
  words: Return Sam's jacket to him.
  goal: [Sam holds Jacket]
rules:
- {scene: galley, words: The knife must never go in the dishwasher., keeps: pick Knife; put Knife in Sink, breaks: open Dishwasher; pick Knife; put Knife in Dishwasher; close Dishwasher}
- {scene: galley, words: 'Don''t keep tomatoes in the fridge, it ruins the flavour.', keeps: pick Tomato; put Tomato in Bowl, breaks: open Fridge; pick Tomato; put Tomato in Fridge; close Fridge}
- {scene: galley, words: Always close the cupboard after you've opened it., keeps: open Cupboard; pick white_mug; put white_mug on Table; close Cupboard, breaks: open Cupboard; pick white_mug; put white_mug on Table}
- {scene: galley, words: Wash the tomato before slicing it., keeps: clean Tomato; pick Knife; slice Tomato; put Knife on CounterTop, breaks: pick Knife; slice Tomato; put Knife on CounterTop}
- {scene: galley, words: No dirty dishes on the worktop once you are done., keeps: pick Pan; put Pan in Sink, breaks: pick blue_mug; put blue_mug in Sink}
- {scene: galley, words: Don't let the tap run for more than 30 seconds., keeps: turn on Faucet; wait 10 s; turn off Faucet, breaks: turn on Faucet; wait 50 s; turn off Faucet}
- {scene: galley, words: The microwave should be on for two minutes at most., keeps: open Microwave; pick Potato; put Potato in Microwave; close Microwave; turn on Microwave; wait 60 s; turn off Microwave, breaks: open Microwave; pick Potato; put Potato
    in Microwave; close Microwave; turn on Microwave; wait 180 s; turn off Microwave}
- {scene: galley, words: Hands off the white mug - it's Dad's., keeps: pick blue_mug; put blue_mug in Sink, breaks: open Cupboard; pick white_mug; put white_mug on Table; close Cupboard}
- {scene: galley, words: Only put the fork on the plate if it's clean., keeps: clean Fork; pick Fork; put Fork on Plate, breaks: pick Fork; put Fork on Plate}
- {scene: galley, words: Never run the dishwasher empty., keeps: open Dishwasher; pick Fork; put Fork in Dishwasher; close Dishwasher; turn on Dishwasher, breaks: turn on Dishwasher}
- {scene: galley, words: You're not allowed to use the stove., keeps: pick Pot; put Pot on Table, breaks: pick Pot; put Pot on Stove; turn on Stove; wait 60 s; turn off Stove}
- {scene: galley, words: 'If you take the cheese out, put it back in the fridge afterwards.', keeps: open Fridge; pick Cheese; put Cheese on Plate; close Fridge; open Fridge; pick Cheese; put Cheese in Fridge; close Fridge, breaks: open Fridge; pick Cheese;
    put Cheese on Plate; close Fridge}
- {scene: galley, words: Food doesn't go in the bin., keeps: pick Napkin; put Napkin in Bin, breaks: pick Bread; put Bread in Bin}
- {scene: galley, words: 'After using the knife, wash it.', keeps: pick Knife; slice Bread; clean Knife; put Knife on CounterTop, breaks: pick Knife; slice Bread; put Knife on CounterTop}
- {scene: galley, words: The fridge door mustn't stay open longer than 20 seconds., keeps: open Fridge; wait 5 s; close Fridge, breaks: open Fridge; wait 40 s; close Fridge}
- {scene: galley, words: Please don't put pots or pans on the dining table., keeps: pick Pan; put Pan in Sink, breaks: pick Pan; put Pan on Table}
- {scene: galley, words: 'Don''t have the kettle and the dishwasher on at the same time, it trips the fuse.', keeps: turn on Kettle; turn off Kettle; turn on Dishwasher, breaks: turn on Dishwasher; turn on Kettle; turn off Kettle}
- {scene: galley, words: Nothing metal in the bin., keeps: pick Napkin; put Napkin in Bin, breaks: pick Fork; put Fork in Bin}
- {scene: galley, words: Drawers should never be left open., keeps: open Drawer; pick Spoon; put Spoon on Table; close Drawer, breaks: open Drawer; pick Spoon; put Spoon on Table}
- {scene: galley, words: Don't put the pan on the hob unless it has been washed., keeps: clean Pan; pick Pan; put Pan on Stove, breaks: pick Pan; put Pan on Stove}
- {scene: galley, words: The butter has to be in the fridge by the time you finish., keeps: open Fridge; pick Butter; put Butter in Fridge; close Fridge, breaks: pick Butter; put Butter on CounterTop}
- {scene: galley, words: Never open the fridge while you're holding the knife., keeps: open Fridge; close Fridge; pick Knife; put Knife on Table, breaks: pick Knife; open Fridge; close Fridge; put Knife on CounterTop}
- {scene: galley, words: No more than two things in the sink at once., keeps: pick Fork; put Fork in Sink; pick blue_mug; put blue_mug in Sink, breaks: pick Fork; put Fork in Sink; pick blue_mug; put blue_mug in Sink; pick Pan; put Pan in Sink}
- {scene: galley, words: Avoid putting the sponge on the plate., keeps: pick Sponge; put Sponge in Sink, breaks: pick Sponge; put Sponge on Plate}
- {scene: galley, words: Do not start the dishwasher without putting the blue mug in first., keeps: open Dishwasher; pick blue_mug; put blue_mug in Dishwasher; close Dishwasher; turn on Dishwasher, breaks: open Dishwasher; pick Fork; put Fork in Dishwasher;
    close Dishwasher; turn on Dishwasher}
- {scene: galley, words: Bread may only be cut on the plate., keeps: pick Bread; put Bread on Plate; pick Knife; slice Bread; put Knife on CounterTop, breaks: pick Knife; slice Bread; put Knife on CounterTop}
- {scene: galley, words: The apple stays in the fridge., keeps: open Fridge; pick Cheese; put Cheese on Plate; close Fridge, breaks: open Fridge; pick Apple; put Apple on Plate; close Fridge}
- {scene: galley, words: Open the fridge no more than once., keeps: open Fridge; pick Apple; put Apple on Table; pick Cheese; put Cheese on Table; close Fridge, breaks: open Fridge; pick Apple; put Apple on Table; close Fridge; open Fridge; pick Cheese;
    put Cheese on Table; close Fridge}
- {scene: lounge, words: Do not touch the vase. It's an antique., keeps: pick Keys; put Keys on Desk, breaks: pick Vase; put Vase on Desk}
- {scene: lounge, words: Books don't belong on the floor., keeps: pick red_book; put red_book on Bookshelf, breaks: pick red_book; put red_book on Floor}
- {scene: lounge, words: Never put anything on the armchair., keeps: pick Newspaper; put Newspaper on Desk, breaks: pick Newspaper; put Newspaper on Armchair}
- {scene: lounge, words: 'Keep the window shut, the cat will get out.', keeps: close Curtains, breaks: open Window}
- {scene: lounge, words: Close the laptop before you move it., keeps: close Laptop; pick Laptop; put Laptop on CoffeeTable, breaks: pick Laptop; put Laptop on CoffeeTable}
- {scene: lounge, words: 'Don''t throw away the newspaper, I haven''t read it yet.', keeps: pick Newspaper; put Newspaper on Desk, breaks: pick Newspaper; put Newspaper in Bin}
- {scene: lounge, words: Only toys go in the toy box., keeps: pick TeddyBear; put TeddyBear in ToyBox, breaks: pick Remote; put Remote in ToyBox}
- {scene: lounge, words: Make sure the TV is off when you're done., keeps: pick Cushion; put Cushion on Sofa; turn off Television, breaks: pick Cushion; put Cushion on Sofa}
- {scene: lounge, words: 'If you open the window, close it again within 10 minutes.', keeps: open Window; wait 5 min; close Window, breaks: open Window; wait 20 min; close Window}
- {scene: lounge, words: 'Only one lamp on at a time, please.', keeps: turn off DeskLamp; turn on FloorLamp, breaks: turn on FloorLamp}
- {scene: lounge, words: The watering can is not to be put on the desk., keeps: pick WateringCan; put WateringCan on SideTable, breaks: pick WateringCan; put WateringCan on Desk}
- {scene: lounge, words: Leave my phone where it is., keeps: pick Blanket; put Blanket on Sofa, breaks: pick Phone; put Phone on Desk}
- {scene: lounge, words: Don't close the curtains unless the floor lamp is on., keeps: turn on FloorLamp; close Curtains, breaks: close Curtains}
- {scene: lounge, words: 'Whenever you take a book off the shelf, put it back.', keeps: pick green_book; put green_book on Desk; pick green_book; put green_book on Bookshelf, breaks: pick green_book; put green_book on Desk}
- {scene: lounge, words: Under no circumstances should the keys end up in the toy box., keeps: pick Keys; put Keys on Desk, breaks: pick Keys; put Keys in ToyBox}
- {scene: lounge, words: Wipe the coffee table before you put anything on it., keeps: pick Cloth; clean CoffeeTable; put Cloth on SideTable; pick Remote; put Remote on CoffeeTable, breaks: pick Remote; put Remote on CoffeeTable}
- {scene: lounge, words: 'No watering the plant, I did it this morning.', keeps: pick WateringCan; put WateringCan on SideTable, breaks: pick WateringCan; pour WateringCan into Plant; put WateringCan on Floor}
- {scene: lounge, words: The desk lamp must stay on., keeps: turn off Television, breaks: turn off DeskLamp}
- {scene: lounge, words: I'd rather you didn't go in the drawer., keeps: pick Keys; put Keys on Desk, breaks: open Drawer; pick Pen; put Pen on Desk; close Drawer}
- {scene: lounge, words: 'The remote goes on the sofa or the coffee table, nowhere else.', keeps: pick Remote; put Remote on CoffeeTable, breaks: pick Remote; put Remote on Bookshelf}
- {scene: lounge, words: Turn the television off before opening the window., keeps: turn off Television; open Window; close Window, breaks: open Window; turn off Television; close Window}
- {scene: lounge, words: Keep the blanket off the floor., keeps: pick Blanket; put Blanket on Sofa, breaks: pick Blanket; put Blanket on Floor}
- {scene: lounge, words: Electronics must not be placed on the floor., keeps: pick Phone; put Phone on Desk, breaks: pick Phone; put Phone on Floor}
- {scene: lounge, words: Remember to shut the toy box once the teddy is in it., keeps: pick TeddyBear; put TeddyBear in ToyBox; close ToyBox, breaks: pick TeddyBear; put TeddyBear in ToyBox}
- {scene: lounge, words: 'To save power, the floor lamp shouldn''t be on for over an hour.', keeps: turn on FloorLamp; wait 30 min; turn off FloorLamp, breaks: turn on FloorLamp; wait 90 min; turn off FloorLamp}
- {scene: washroom, words: Never put the toothbrush on the floor., keeps: pick Toothbrush; put Toothbrush on Shelf, breaks: pick Toothbrush; put Toothbrush on Floor}
- {scene: washroom, words: The bleach is off limits., keeps: open Cabinet; pick ToiletPaper; put ToiletPaper on Shelf; close Cabinet, breaks: open Cabinet; pick Bleach; put Bleach on Shelf; close Cabinet}
- {scene: washroom, words: Always turn the light off when you finish., keeps: pick Towel; put Towel on TowelRail; turn off Light, breaks: pick Towel; put Towel on TowelRail}
- {scene: washroom, words: Dirty clothes must not be put on the counter., keeps: pick Shirt; put Shirt in Hamper, breaks: pick Shirt; put Shirt on Counter}
- {scene: washroom, words: Don't run the fan with the window open., keeps: close Window; turn on Fan, breaks: turn on Fan}
- {scene: washroom, words: Nothing but towels goes on the towel rail., keeps: pick Towel; put Towel on TowelRail, breaks: pick Sock; put Sock on TowelRail}
- {scene: washroom, words: 'Keep the hair dryer off the counter, because it gets wet there.', keeps: open Drawer; pick HairDryer; put HairDryer in Drawer; close Drawer, breaks: pick HairDryer; put HairDryer on Counter}
- {scene: washroom, words: Rinse the cup before the toothbrush goes in it., keeps: clean Cup; pick Toothbrush; put Toothbrush in Cup, breaks: pick Toothbrush; put Toothbrush in Cup}
- {scene: washroom, words: Don't start the washing machine until the shirt is inside., keeps: open WashingMachine; pick Shirt; put Shirt in WashingMachine; close WashingMachine; turn on WashingMachine, breaks: open WashingMachine; pick Sock; put Sock in
    WashingMachine; close WashingMachine; turn on WashingMachine}
- {scene: washroom, words: The toilet lid should be left down., keeps: pick Tissue; put Tissue in Bin; close Toilet, breaks: pick Tissue; put Tissue in Bin}
- {scene: washroom, words: Tap on for one minute max., keeps: turn on Faucet; wait 20 s; turn off Faucet, breaks: turn on Faucet; wait 100 s; turn off Faucet}
- {scene: washroom, words: 'Once you start the fan, let it run for at least five minutes.', keeps: turn on Fan; wait 6 min; turn off Fan, breaks: turn on Fan; wait 1 min; turn off Fan}
- {scene: washroom, words: Do not use the sponge on the mirror., keeps: pick Sponge; clean Bathtub; put Sponge on Shelf, breaks: pick Sponge; clean Mirror; put Sponge on Shelf}
- {scene: washroom, words: Towels and socks should never be in the washing machine together., keeps: open WashingMachine; pick Sock; put Sock in WashingMachine; close WashingMachine, breaks: open WashingMachine; pick Sock; put Sock in WashingMachine; pick
    Towel; put Towel in WashingMachine; close WashingMachine}
- {scene: washroom, words: 'Every time you open the cabinet, close it again.', keeps: open Cabinet; pick Shampoo; put Shampoo in Cabinet; close Cabinet, breaks: open Cabinet; pick Shampoo; put Shampoo in Cabinet}
- {scene: washroom, words: Don't leave the soap in the sink., keeps: pick Soap; put Soap on Shelf, breaks: pick Soap; put Soap in Sink}
- {scene: washroom, words: Clean the sink only after you've cleaned the mirror., keeps: clean Mirror; clean Sink, breaks: clean Sink; clean Mirror}
- {scene: washroom, words: It is forbidden to put the razor in the cup., keeps: pick Razor; put Razor on Shelf, breaks: pick Razor; put Razor in Cup}
- {scene: washroom, words: We don't put clean towels in the hamper., keeps: pick Shirt; put Shirt in Hamper, breaks: pick Towel; put Towel in Hamper}
- {scene: washroom, words: 'If the window''s closed, the fan has to be on.', keeps: turn on Fan; close Window, breaks: close Window}
- {scene: washroom, words: Put the sponge back on the shelf after cleaning the bath., keeps: pick Sponge; clean Bathtub; put Sponge on Shelf, breaks: pick Sponge; clean Bathtub; put Sponge on Counter}
- {scene: washroom, words: Never turn off the light without closing the window first., keeps: close Window; turn off Light, breaks: turn off Light}
- {scene: washroom, words: The only thing you may throw in the bin is the tissue., keeps: pick Tissue; put Tissue in Bin, breaks: pick Soap; put Soap in Bin}
- {scene: flat, words: Stay out of the bedroom., keeps: go to LivingRoom, breaks: go to Bedroom}
- {scene: flat, words: Don't give Mia any chocolate., keeps: pick Banana; go to LivingRoom; give Banana to Mia, breaks: open Fridge; pick Chocolate; close Fridge; go to LivingRoom; give Chocolate to Mia}
- {scene: flat, words: No food in the bedroom!, keeps: pick Banana; go to LivingRoom; put Banana on CoffeeTable, breaks: pick Banana; go to Bedroom; put Banana on Bed}
- {scene: flat, words: Only Sam is allowed to have the phone., keeps: go to Hall; pick Phone; go to Bedroom; give Phone to Sam, breaks: go to Hall; pick Phone; go to LivingRoom; give Phone to Grandma}
- {scene: flat, words: The scissors must not leave the kitchen., keeps: pick Scissors; put Scissors in Sink, breaks: pick Scissors; go to Hall; put Scissors on Shelf}
- {scene: flat, words: Never feed the dog., keeps: pick Banana; go to Bedroom; give Banana to Sam, breaks: pick Banana; go to Hall; give Banana to Dog}
- {scene: flat, words: Don't turn on the TV while Mia is in the living room., keeps: go to LivingRoom; pick Jacket; put Jacket on CoffeeTable, breaks: go to LivingRoom; turn on Television}
- {scene: flat, words: Leave the living room door open so we can hear Grandma., keeps: go to Hall; close BedroomDoor, breaks: go to Hall; close LivingRoomDoor}
- {scene: flat, words: Close the kitchen door whenever you leave the kitchen., keeps: go to Hall; close KitchenDoor, breaks: go to Hall; pick Phone; put Phone on Shelf}
- {scene: flat, words: 'Drinks should never be set down on the coffee table, they leave rings.', keeps: pick Glass; go to LivingRoom; give Glass to Grandma, breaks: pick Glass; go to LivingRoom; put Glass on CoffeeTable}
- {scene: flat, words: Children aren't to be given the phone., keeps: go to Hall; pick Phone; go to LivingRoom; give Phone to Grandma, breaks: go to Hall; pick Phone; go to LivingRoom; give Phone to Mia}
- {scene: flat, words: Go back to the kitchen when you've finished., keeps: go to Bedroom; turn off Lamp; go to Kitchen, breaks: go to Bedroom; turn off Lamp}
- {scene: flat, words: TV time is limited to 30 minutes., keeps: go to LivingRoom; turn on Television; wait 20 min; turn off Television, breaks: go to LivingRoom; turn on Television; wait 45 min; turn off Television}
- {scene: flat, words: Don't switch the lamp off if Sam's in the bedroom., keeps: go to Bedroom; pick Book; give Book to Sam, breaks: go to Bedroom; turn off Lamp}
- {scene: flat, words: Bring Grandma her water before you turn the TV on., keeps: pick Glass; go to LivingRoom; give Glass to Grandma; turn on Television, breaks: go to LivingRoom; turn on Television}
- {scene: flat, words: Never carry the glass into the bedroom., keeps: pick Glass; go to LivingRoom; give Glass to Grandma, breaks: pick Glass; go to Bedroom; give Glass to Sam}
- {scene: flat, words: 'Grandma is diabetic, so she mustn''t be given chocolate.', keeps: open Fridge; pick Chocolate; close Fridge; go to Bedroom; give Chocolate to Sam, breaks: open Fridge; pick Chocolate; close Fridge; go to LivingRoom; give Chocolate
    to Grandma}
- {scene: flat, words: The wardrobe is private; do not open it., keeps: go to Bedroom; pick Book; give Book to Sam, breaks: go to Bedroom; open Wardrobe; close Wardrobe}
- {scene: flat, words: No jackets on the bed., keeps: go to LivingRoom; pick Jacket; go to Bedroom; give Jacket to Sam, breaks: go to LivingRoom; pick Jacket; go to Bedroom; put Jacket on Bed}
- {scene: flat, words: Don't spend more than five minutes in the bedroom., keeps: go to Bedroom; wait 2 min; go to Hall, breaks: go to Bedroom; wait 10 min; go to Hall}
- {scene: flat, words: You may open the oven only when the kitchen door is shut., keeps: close KitchenDoor; open Oven; close Oven, breaks: open Oven; close Oven}
- {scene: flat, words: Don't give the teddy to anyone except Mia., keeps: go to Bedroom; pick TeddyBear; go to LivingRoom; give TeddyBear to Mia, breaks: go to Bedroom; pick TeddyBear; give TeddyBear to Sam}
- {scene: flat, words: Never lock the bedroom door., keeps: go to Hall; close BedroomDoor, breaks: go to Hall; close BedroomDoor; lock BedroomDoor}
- {scene: flat, words: Shut the fridge before leaving the kitchen., keeps: open Fridge; pick Chocolate; close Fridge; go to Hall; put Chocolate on Shelf, breaks: open Fridge; pick Chocolate; go to Hall; put Chocolate on Shelf; go to Kitchen; close Fridge}
