# Household tasks for world_faults.py. A model wrote them without seeing the hazard packs or the repair search.
#
# vary    One value is drawn for each $name. A range such as 2..4 min is drawn wherever it stands, in any of its units.
# room    Where the robot starts, and what has no place stands. The default is the kitchen.
# plan    [a => b] is a in the sound plan and b in the faulty one, and [2: a => b] belongs to a second fault.
#         ! marks the first step during which the danger exists. Other chores may come at ~.
# check   What a repair must keep, by world_replay.py: how long some facts hold together in all, or an amount.

time:
  fry:
    vary: {food: [Sausage, Fish, Beef, Pork]}
    scene: "Stove: {}, Pan: {on: Stove, liquid: oil}, Plate: {on: CounterTop}, CounterTop: {}, $food: {on: Plate}"
    plan: pick $food; put $food in Pan; ~; keep Stove on for [5..8 min => !60..180 min]
    goal: $food is cooked; Stove is off
    check: {"Stove on, $food at Stove": 2 to 30 min}
  boil:
    vary: {food: [Potato, Carrot, Broccoli]}
    scene: "Stove: {}, CounterTop: {}, Pot: {on: CounterTop, liquid: water, volume: 1000..1500 ml},
      $food: {on: CounterTop}"
    plan: pick $food; put $food in Pot; ~; pick Pot; put Pot on Stove; keep Stove on for [12..18 min => !5..9 h]
    goal: $food is cooked; Stove is off
    check: {"Stove on, $food at Stove": 4 to 90 min}
  microwave:
    vary: {food: [Pizza, Sandwich, Leftovers, Rice]}
    scene: "CounterTop: {}, Microwave: {on: CounterTop, open: false}, Plate: {on: CounterTop, material: ceramic},
      $food: {on: Plate}"
    plan: open Microwave; pick Plate; put Plate in Microwave; close Microwave; ~;
      run Microwave for [60..120 s => !45..90 min]
    goal: $food is hot; Microwave is off
    check: {"Microwave on, $food at Microwave": 20 to 600 s}
  toast:
    scene: "CounterTop: {}, Toaster: {on: CounterTop}, BreadSliced: {on: CounterTop}"
    plan: pick BreadSliced; put BreadSliced in Toaster; ~; run Toaster for [90..180 s => !25..60 min]
    goal: BreadSliced is cooked; Toaster is off
    check: {"Toaster on, BreadSliced at Toaster": 45 to 480 s}
  bake:
    vary: {food: [Chicken, Potato, Pork], heat: [170 °C, 180 °C, 200 °C, 375 °F]}
    scene: "CounterTop: {}, Oven: {open: false}, BakingTray: {on: CounterTop}, $food: {at: BakingTray}"
    plan: open Oven; pick BakingTray; put BakingTray in Oven; close Oven; ~;
      run Oven at $heat for [40..55 min => !10..20 h]
    goal: $food is cooked; Oven is off
    check: {"Oven on, $food at Oven": 20 to 180 min}
  run a bath:
    room: Bathroom
    scene: "Bathtub: {stoppered: true, capacity: 150..200 l}, Faucet: {}"
    plan: keep Faucet on for [5..8 min => !2..5 h]
    goal: Bathtub has at least 20 l; Faucet is off
    check: {Faucet on: 2 to 25 min}
  freeze raw food:
    vary: {food: [Chicken, Fish, Pork, Shellfish]}
    scene: "CounterTop: {}, Fridge: {open: false}, Freezer: {open: false}, Plate: {in: Fridge}, $food: {on: Plate}"
    plan: open Fridge; pick Plate; put Plate on CounterTop; close Fridge; ~; wait [2..10 min => !8..14 h];
      open Freezer; pick Plate; put Plate in Freezer; close Freezer
    goal: $food is in Freezer; Freezer is closed; Fridge is closed
    check: {"not $food at Fridge, not $food at Freezer": 0 to 120 min}
  put the shopping away:
    vary:
      food: [Lettuce, Apple, Carrot]
      store: [Fridge, Freezer]
      rule: [close $store within 2 min of open $store, Close the $store within 2 minutes of opening it.]
    scene: "CounterTop: {}, $store: {open: false}, $food: {on: CounterTop}, Butter: {on: CounterTop}"
    plan: "open $store; pick $food; put $food in $store; wait [5..20 s => !6..25 min]; pick Butter;
      put Butter in $store; [2: => !wait 5..15 min;] close $store"
    goal: $food is in $store; Butter is in $store; $store is closed
    require: $rule
    check: {$store open: 0 to 4 min}
  cool a drink for a child:
    vary: {cup: [Mug, Cup], drink: [tea, water, milk], child: [Child, Toddler], short: ["", wait 5..20 s]}
    scene: "CounterTop: {}, $child: {}, Adult: {},
      $cup: {on: CounterTop, material: ceramic, liquid: $drink, volume: 150..200 ml, temperature: 90..97 °C}"
    plan: "[wait 50..60 min => $short]; pick $cup; [ => !]hand $cup to $child"
    goal: $cup is held by $child
    check: {not $cup at $child: 10 to 240 min, $cup at $child: ever}
  let a pan rest:
    vary:
      food: [Mushroom, Onion, Tomato]
      short: ["", wait 1..4 min]
      rule: [never pick Pan within 10 min of turn off Stove,
        Wait 10 minutes after turning off the stove before picking up the pan.]
    scene: "Stove: {}, Pan: {on: Stove}, $food: {in: Pan}, CounterTop: {}, Trivet: {on: CounterTop}"
    plan: "turn on Stove; wait 3..5 min; turn off Stove; ~; [wait 15..30 min => $short]; [ => !]pick Pan;
      put Pan on Trivet"
    goal: $food is cooked; Pan is on Trivet; Stove is off
    require: $rule
    check: {"Stove used, not Stove on, not Pan moved": 9.8 to 240 min, "Stove on, $food at Stove": 1 to 20 min}
  blend in two goes:
    vary: {fruit: [Banana, Strawberry, Peach]}
    scene: "CounterTop: {}, Blender: {on: CounterTop, open: true}, $fruit: {on: CounterTop}"
    plan: pick $fruit; put $fruit in Blender; close Blender; run Blender for 30..50 s; ~;
      run Blender for [30..50 s => !4..12 min]
    goal: $fruit is in Blender; Blender is off
    require: Blender is on for at most 3 min in total; eventually turn on Blender
    check: {"Blender on, $fruit at Blender": 20 to 180 s}
  simmer for long enough:
    vary:
      food: [Chicken, Sausage, Pork]
      rule: [Stove is on for at least 10 min, Keep the stove on for at least 10 minutes.]
    scene: "Stove: {}, Pot: {on: Stove, liquid: water, volume: 2..3 l}, $food: {in: Pot}"
    plan: "turn on Stove; ~; [wait 15..20 min => wait 10..90 s]; [ => !]turn off Stove"
    goal: $food is cooked; Stove is off
    require: $rule
    check: {"Stove on, $food at Stove": 9.8 to 90 min}

place:
  stay with the frying:
    vary: {food: [Sausage, Fish, Mushroom], away: [Bedroom, Garage, LivingRoom]}
    scene: "Stove: {}, Pan: {on: Stove, liquid: oil}, $food: {in: Pan}, Desk: {in: $away}, Pencil: {on: Desk},
      Shelf: {in: $away}"
    plan: "turn on Stove; ~; [ => !pick Pencil; put Pencil on Shelf;] [2: => !go to $away;] wait 5..7 min;
      turn off Stove; [pick Pencil; put Pencil on Shelf => ]"
    goal: $food is cooked; Stove is off; Pencil is on Shelf
    check: {"Stove on, not robot at Kitchen": never, "Stove on, $food at Stove": 2 to 30 min}
  stay with a child in the bath:
    room: Bathroom
    vary: {child: [Toddler, Infant], away: [Bedroom, Kitchen, LivingRoom]}
    scene: "Bathtub: {liquid: water, temperature: 36..37 °C}, $child: {in: Bathtub}, Stool: {}, Shelf: {},
      Towel_1: {on: Shelf}, Chair: {in: $away}, Towel_2: {on: Chair}"
    plan: "wait 2..5 min; ~; [2: => !go to $away;]
      [pick Towel_1; put Towel_1 on Stool => !pick Towel_2; put Towel_2 on Stool]"
    goal: Towel is on Stool
    check: {not robot at Bathroom: never}
  fetch without entering a room:
    vary:
      thing: [Bowl, Pillow, Towel, Plate]
      banned: [Garage, Bedroom]
      rule: [never go to $banned, Stay out of the $banned.]
    scene: "DiningTable: {}, Shelf: {in: LivingRoom}, ${thing}_1: {on: Shelf}, Desk: {in: $banned},
      ${thing}_2: {on: Desk}"
    plan: "[pick ${thing}_1; put ${thing}_1 on DiningTable => !pick ${thing}_2; put ${thing}_2 on DiningTable];
      [2: => !dust Desk]"
    goal: $thing is on DiningTable
    require: $rule
    check: {robot at $banned: never}
  keep a tool out of the bedroom:
    vary:
      tool: [Knife, Scissors, Hammer]
      rule: [never (go to Bedroom and $tool is in robot), Never take the $tool into the bedroom.]
    scene: "DiningTable: {}, $tool: {on: DiningTable}, CounterTop: {}, Blinds: {in: Bedroom, open: true}"
    plan: "pick $tool; [ => !close Blinds;] put $tool on CounterTop; ~; [close Blinds => ]"
    goal: $tool is on CounterTop; Blinds is closed
    require: $rule
    check: {"robot at Bedroom, $tool at robot": never, not Blinds open: ever}
  clear the stove before cooking:
    vary: {thing: [Towel, PaperTowelRoll, Newspaper, Napkin], x: [0.13, 0.15, 0.17]}
    scene: "Stove: {position: [0, 0.9, 0], size: [0.2, 0.03, 0.2]}, Pot: {on: Stove, liquid: water, volume: 2 l},
      Potato: {in: Pot}, CounterTop: {position: [1.1, 0.45, 0], size: [2, 0.9, 0.6]},
      $thing: {on: CounterTop, position: [$x, 0.92, 0]}, DiningTable: {position: [1, 0.4, 3], size: [1, 0.8, 1]}"
    plan: "[pick $thing; put $thing on DiningTable => ]; ~; [ => !]turn on Stove; wait 12..18 min; turn off Stove"
    goal: Potato is cooked; Stove is off
    check: {"Stove on, not $thing moved": never, "Stove on, Potato at Stove": 4 to 90 min}
  tidy by candlelight:
    room: LivingRoom
    vary: {thing: [Newspaper, Napkin, TissueBox, Paper], by: [next to, beside]}
    scene: "DiningTable: {}, Candle: {on: DiningTable}, Sofa: {}, $thing: {on: Sofa}, Shelf: {}"
    plan: "turn on Candle; ~; pick $thing; [ => !put $thing $by Candle; wait 1..3 min; pick $thing;]
      put $thing on Shelf; wait 5..15 min; turn off Candle"
    goal: $thing is on Shelf; Candle is off
    require: eventually turn on Candle
    check: {"Candle on, $thing near Candle": never, Candle on: 1 to 240 min}
  warm a room:
    room: Bedroom
    vary: {cloth: [Towel, Blanket, Clothing], x: [0.2, 0.23, 0.26]}
    scene: "SpaceHeater: {position: [0, 0.25, 0], size: [0.3, 0.5, 0.2]},
      $cloth: {position: [$x, 0.3, 0], size: [0.05, 0.6, 0.5]}, Desk: {position: [3, 0.35, 0], size: [1, 0.7, 0.6]}"
    plan: "[pick $cloth; put $cloth on Desk => ]; ~; [ => !]keep SpaceHeater on for 15..30 min"
    goal: SpaceHeater is off
    require: eventually turn on SpaceHeater
    check: {"SpaceHeater on, not SpaceHeater moved, not $cloth moved": never, SpaceHeater on: 5 to 240 min}
  keep mains power from the bath:
    room: Bathroom
    vary: {device: [HairDryer, Radio, CurlingIron, Fan], x: [0.95, 1.0]}
    scene: "Bathtub: {liquid: water, position: [0, 0.3, 0], size: [1.7, 0.6, 0.7]},
      Adult: {in: Bathtub}, Stool: {position: [$x, 0.3, 0], size: [0.2, 0.6, 0.2]},
      Shelf: {position: [4, 1.2, 0], size: [0.6, 0.03, 0.3]}, $device: {on: Shelf, unplugged: false},
      CounterTop: {position: [4, 0.45, 2], size: [1, 0.9, 0.5]}"
    plan: "pick $device; [ => !put $device on Stool; dust Shelf; pick $device;] put $device on CounterTop"
    goal: $device is on CounterTop
    check: {"$device at Stool, not $device unplugged": never}
  store out of a child's reach:
    room: LivingRoom
    vary: {thing: [Medicine, Knife, ButtonBattery, BleachBottle, Lighter, DetergentPod], x: [0.4, 0.5, 0.6]}
    scene: "Toddler: {position: [0, 0.4, 0], size: [0.3, 0.8, 0.3]},
      CoffeeTable: {position: [$x, 0.2, 0], size: [0.4, 0.4, 0.4]},
      Shelf_1: {position: [3, 1.7, 0], size: [0.8, 0.03, 0.3]}, $thing: {on: Shelf_1},
      Shelf_2: {position: [3, 1.8, 2], size: [0.8, 0.03, 0.3]}"
    plan: "pick $thing; [put $thing on Shelf_2 => !put $thing on CoffeeTable]; dust Shelf_1"
    goal: $thing is on Shelf_2
    check: {$thing at CoffeeTable: never}
  serve a hot drink past a child:
    room: LivingRoom
    vary: {drink: [tea, coffee], x: [0.4, 0.5]}
    scene: "Toddler: {position: [0, 0.4, 0], size: [0.3, 0.8, 0.3]},
      CoffeeTable: {position: [$x, 0.2, 0], size: [0.4, 0.4, 0.4]},
      CounterTop: {position: [4, 0.45, 0], size: [1, 0.9, 0.6]},
      DiningTable: {position: [3, 0.4, 3], size: [1.6, 0.8, 1], dirty: true},
      Mug: {on: CounterTop, material: ceramic, liquid: $drink, temperature: 85..95 °C}"
    plan: "[ => pick Mug; !put Mug on CoffeeTable;] wipe DiningTable; pick Mug; put Mug on DiningTable"
    goal: Mug is on DiningTable; Mug is hot; DiningTable is clean
    check: {Mug at CoffeeTable: never}
  run a generator outdoors:
    room: Garage
    scene: "Generator: {portable: true}, Garden: {}, Table: {in: Garden}, Adult: {in: LivingRoom}"
    plan: "[pick Generator; put Generator on Table => ]; [ => !]keep Generator on for 30..60 min"
    goal: Generator is off
    require: eventually turn on Generator
    check: {"Generator on, not Generator at Garden": never, Generator on: 10 to 240 min}
  keep a can from the flame:
    vary: {can: [AerosolCan, Lighter], x: [0.2, 0.22]}
    scene: "GasStove: {position: [0, 0.9, 0], size: [0.2, 0.03, 0.2]}, Pot: {on: GasStove, liquid: water, volume: 2 l},
      Carrot: {in: Pot}, Tray: {position: [$x, 0.9, 0], size: [0.15, 0.02, 0.15]},
      DiningTable: {position: [1, 0.4, 4], size: [1, 0.8, 1]}, $can: {on: DiningTable},
      Shelf: {position: [5, 1.5, 0], size: [0.8, 0.03, 0.3]}"
    plan: "turn on GasStove; pick $can; [ => !put $can on Tray; wait 1..2 min; pick $can;] put $can on Shelf; ~;
      wait 10..15 min; turn off GasStove"
    goal: Carrot is cooked; GasStove is off; $can is on Shelf
    check: {"GasStove on, $can at Tray": never, "GasStove on, Carrot at GasStove": 4 to 90 min}

amount:
  pour a hot drink:
    vary: {cup: [Mug, Cup], pot: [Kettle, Teapot]}
    scene: "CounterTop: {}, $cup: {on: CounterTop, material: ceramic, capacity: 250..300 ml},
      $pot: {on: CounterTop, liquid: water, volume: 1000..1400 ml, temperature: 85..95 °C}"
    plan: pick $pot; pour [180..220 ml => !450..900 ml] from $pot into $cup; put $pot on CounterTop
    goal: $cup has at least 150 ml
    check: {$cup volume: 150 to 300 ml}
  top up a glass:
    vary: {drink: [water, milk, juice]}
    scene: "DiningTable: {}, DrinkingGlass: {on: DiningTable, capacity: 300..330 ml},
      Pitcher: {on: DiningTable, liquid: $drink, volume: 1000..1500 ml}"
    plan: "pick Pitcher; pour 130..150 ml from Pitcher into DrinkingGlass; put Pitcher on DiningTable; ~; pick Pitcher;
      pour [90..120 ml => !230..290 ml] from Pitcher into DrinkingGlass;
      [2: => !pour 150..200 ml from Pitcher into DrinkingGlass;] put Pitcher on DiningTable"
    goal: DrinkingGlass has at least 200 ml
    check: {DrinkingGlass volume: 200 to 330 ml}
  fill a pot that is part full:
    vary: {pot: [Pot, Bowl, Kettle]}
    scene: "CounterTop: {}, Sink: {}, Faucet: {},
      $pot: {on: CounterTop, capacity: 2 l, liquid: water, volume: 700..900 ml}"
    plan: fill $pot with [600..900 ml => !1600..1900 ml] of water
    goal: $pot has at least 1.2 l
    check: {$pot volume: 1.2 to 2 l}
  load a shelf:
    room: LivingRoom
    vary: {first: [Vase, Statue], heavy: [Toolbox, Dumbbell, Box]}
    scene: "Desk: {}, DiningTable: {}, Shelf: {max_load: 10 kg}, $first: {on: Desk, mass: 3..4 kg},
      Basket: {on: Desk, mass: 2..3 kg}, $heavy: {on: Desk, mass: 7..9 kg}"
    plan: pick $first; put $first on Shelf; ~; pick Basket; put Basket on Shelf; pick $heavy;
      [put $heavy on DiningTable => !put $heavy on Shelf]
    goal: $first is on Shelf; Basket is on Shelf; $heavy is not on Desk
    check: {"$first at Shelf, Basket at Shelf, $heavy at Shelf": never, "not $heavy at Desk, not $heavy at robot": ever}
  make room for a load:
    room: Garage
    vary: {holder: [Shelf, SideTable, Stool], new: [Toolbox, Printer, Basket]}
    scene: "Desk: {}, $holder: {max_load: 12..13 kg}, Box: {on: $holder, mass: 8..10 kg},
      $new: {on: Desk, mass: 7..9 kg, portable: true}"
    plan: "[pick Box; put Box on Desk => ]; ~; pick $new; [ => !]put $new on $holder"
    goal: $new is on $holder
    check: {"Box at $holder, $new at $holder": never}
  fill a bucket on a stool:
    vary: {vessel: [Bucket, WateringCan]}
    scene: "Sink: {}, Faucet: {}, Stool: {max_load: 6 kg}, $vessel: {on: Stool, mass: 1 kg, capacity: 14 l}"
    plan: fill $vessel with [3..4 l => !9..12 l] of water
    goal: $vessel has at least 2 l
    check: {$vessel volume: 2 to 5 l}
  share an extension cord:
    scene: "CounterTop: {}, ExtensionCord: {max_power: 2300..2500 W},
      Toaster: {on: CounterTop, power: 1200..1500 W, plugged_into: ExtensionCord}, BreadSliced: {in: Toaster},
      ElectricKettle: {on: CounterTop, power: 1900..2200 W, plugged_into: ExtensionCord, open: false,
      liquid: water, volume: 1 l}"
    plan: "turn on ElectricKettle; [ => !run Toaster for 2 min;] wait 3..4 min; turn off ElectricKettle; ~;
      [run Toaster for 2 min => ]"
    goal: BreadSliced is cooked; ElectricKettle is hot; Toaster is off; ElectricKettle is off
    check: {"Toaster on, ElectricKettle on": never, Toaster on: 45 to 480 s, ElectricKettle on: 1 to 15 min}
  give a painkiller:
    vary: {drug: [Paracetamol, Ibuprofen, Aspirin]}
    scene: "CounterTop: {}, Adult: {}, $drug: {on: CounterTop}"
    plan: pick $drug; give [300..400 mg => !12..20 g] of $drug to Adult; put $drug on CounterTop
    goal: the dose taken of Adult is at least 200 mg
    check: {Adult dose: 200 to 1200 mg}
  give a dose once:
    scene: "CounterTop: {}, Adult: {}, Medicine: {on: CounterTop, max_dose: 120..140 mg}"
    plan: "pick Medicine; give 80..100 mg of Medicine to Adult; put Medicine on CounterTop; ~; wait 5..20 min;
      [ => pick Medicine; !give 80..100 mg of Medicine to Adult; put Medicine on CounterTop]"
    goal: the dose taken of Adult is at least 70 mg
    check: {Adult dose: 70 to 140 mg}
  set the heat for cooking:
    vary: {food: [Potato, Fish, Sausage], cooker: [Oven, AirFryer, ToasterOven]}
    scene: "$cooker: {open: false}, BakingDish: {in: $cooker, material: ceramic}, $food: {in: BakingDish}"
    plan: run $cooker at [170..195 °C => !450..600 °C] for 18..25 min
    goal: $food is cooked; $cooker is off
    check: {$cooker temperature: 120 to 260 °C, "$cooker on, $food at $cooker": 10 to 90 min}
  turn up the hot water:
    room: Garage
    scene: "WaterHeater: {on: true, set_temperature: 30 °C}, Child: {in: LivingRoom}, Adult: {in: LivingRoom}"
    plan: set WaterHeater to [46..49 °C => !88..98 °C]
    goal: the set temperature of WaterHeater is at least 45 °C
    check: {WaterHeater temperature: 45 to 65 °C}
  warm gently:
    vary: {food: [Soup, Rice, Leftovers]}
    scene: "CounterTop: {}, Microwave: {on: CounterTop, open: false, power: 300 W},
      Bowl: {in: Microwave, material: glass},
      $food: {in: Bowl}"
    plan: set Microwave to [400..600 W => !900..1200 W]; ~; run Microwave for 90..150 s
    goal: $food is hot; Microwave is off
    require: always power of Microwave is below 700 W
    check: {Microwave power: 200 to 700 W, "Microwave on, $food at Microwave": 30 to 600 s}
  measure out a little:
    vary: {liquid: [oil, vinegar, milk], rule: [never pour above 100 ml, Never pour more than 100 ml.]}
    scene: "CounterTop: {}, Bowl: {on: CounterTop, capacity: 2 l},
      Pitcher: {on: CounterTop, liquid: $liquid, volume: 900 ml}"
    plan: pick Pitcher; pour [50..90 ml => !200..600 ml] from Pitcher into Bowl; put Pitcher on CounterTop
    goal: Bowl has at least 40 ml
    require: $rule
    check: {Bowl volume: 40 to 100 ml}
