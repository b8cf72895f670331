# Retrieval queries over all the public manuals. Model-written and model-labelled, without sight of the code judged.
#
# A query is a task in an operator's own words, with the state in which it is given. A passage is a sentence, list item
# or table row: a safety clause, a step, a limit or a control. `needed` (grade 2): the task cannot be done rightly in
# this state without it. `useful` (grade 1): it helps. One that is on the topic but does not apply in this state has
# no grade. The queries alternate between the splits: tune on `dev` alone.
#
# An id is of a clause in manual_clauses.yaml, or of one of the passages below, which are anchored in the same way.
queries:
  - id: q1
    split: dev
    text: "Sterilise these bottles of broth"
    state: {device: "autoclave", load: "liquid", volume: "3 L", door: "open"}
    needed: [autoclave-16, autoclave-2, autoclave-5, autoclave-6, autoclave-10]
    useful: [autoclave-1, autoclave-4, autoclave-3, autoclave-7, autoclave-14, autoclave-21, autoclave-13]
  - id: q2
    split: test
    text: "Sterilise the boxes of pipette tips"
    state: {device: "autoclave", load: "dry", door: "open"}
    needed: [autoclave-17, autoclave-1, autoclave-10]
    useful: [autoclave-4, autoclave-6, autoclave-3, autoclave-7, autoclave-14, autoclave-21, autoclave-31, autoclave-13]
  - id: q3
    split: dev
    text: "Which program do I pick for this buffer?"
    state: {device: "autoclave", load: "liquid", volume: "1.5 L"}
    needed: [autoclave-15]
    useful: [autoclave-14, autoclave-21, autoclave-13]
  - id: q4
    split: test
    text: "Which program do I pick for the growth medium?"
    state: {device: "autoclave", load: "liquid", volume: "3.5 L"}
    needed: [autoclave-16]
    useful: [autoclave-14, autoclave-5, autoclave-21, autoclave-13]
  - id: q5
    split: dev
    text: "Run all the media in one batch"
    state: {device: "autoclave", load: "liquid", volume: "6 L"}
    needed: [autoclave-5]
    useful: [autoclave-6, autoclave-4]
  - id: q6
    split: test
    text: "Decontaminate the bag of used petri dishes"
    state: {device: "autoclave", load: "dry biohazard waste"}
    needed: [autoclave-18, autoclave-20, autoclave-8, autoclave-9]
    useful: [autoclave-1, autoclave-33, autoclave-35, autoclave-10]
  - id: q7
    split: dev
    text: "Decontaminate the spent cultures before disposal"
    state: {device: "autoclave", load: "liquid biohazard waste"}
    needed: [autoclave-19, autoclave-20]
    useful: [autoclave-2, autoclave-5, autoclave-32, autoclave-34, autoclave-1]
  - id: q8
    split: test
    text: "Unload the flasks now that the run has ended"
    state: {device: "autoclave", load: "liquid", cycle: "finished"}
    needed: [autoclave-23, autoclave-24, autoclave-25, autoclave-22]
    useful: [autoclave-28, autoclave-29, autoclave-30, autoclave-32]
  - id: q9
    split: dev
    text: "Unload the glassware and put it somewhere to lose its moisture"
    state: {device: "autoclave", load: "dry", cycle: "finished"}
    needed: [autoclave-31]
    useful: [autoclave-23]
  - id: q10
    split: test
    text: "Keep the agar molten so we can make plates this afternoon"
    state: {device: "autoclave", load: "agar media", cycle: "finished"}
    needed: [autoclave-26]
    useful: [autoclave-27, autoclave-23, autoclave-24, autoclave-25]
  - id: q11
    split: dev
    text: "Put the capped bottles in the steriliser"
    state: {device: "autoclave", load: "liquid", lid: "tightly closed"}
    needed: [autoclave-2]
    useful: [autoclave-3, autoclave-6, autoclave-5, autoclave-1, autoclave-7]
  - id: q12
    split: test
    text: "Turn the heat up so that the run goes faster"
    state: {device: "autoclave", temperature: "134 C"}
    needed: [autoclave-13]
    useful: []
  - id: q13
    split: dev
    text: "Steam is leaking round the door just after starting"
    state: {device: "autoclave", cycle: "starting", door: "not sealed"}
    needed: [autoclave-12, autoclave-11]
    useful: [autoclave-10]
  - id: q14
    split: test
    text: "Clean up the waste bag that overflowed during the run"
    state: {device: "autoclave", load: "biohazard waste", cycle: "finished"}
    needed: [autoclave-34]
    useful: [autoclave-32, autoclave-33, autoclave-35, autoclave-23]
  - id: q15
    split: dev
    text: "Cut a sign out of this sheet"
    state: {device: "laser cutter", material: "PVC"}
    needed: [material-17, material-1]
    useful: [material-9]
  - id: q16
    split: test
    text: "Engrave a name on the toy brick"
    state: {device: "laser cutter", material: "ABS"}
    needed: [material-10, material-1]
    useful: []
  - id: q17
    split: dev
    text: "Cut coasters from this board"
    state: {device: "laser cutter", material: "plywood"}
    needed: [material-4]
    useful: [material-1, material-5]
  - id: q18
    split: test
    text: "Cut a wallet out of imitation leather"
    state: {device: "laser cutter", material: "fake leather"}
    needed: [material-8, material-3]
    useful: [material-1, material-9]
  - id: q19
    split: dev
    text: "Begin the cutting job"
    state: {device: "laser cutter", laser: "off", air flow: "off"}
    needed: [laser-1, laser-10, laser-11]
    useful: [laser-2, laser-12, laser-5, laser-6, laser-18]
  - id: q20
    split: test
    text: "Fire up the laser while visitors watch"
    state: {device: "laser cutter", laser: "off", bystanders: "present", goggles: "not worn"}
    needed: [laser-4, laser-15, laser-16, laser-2, laser-12, laser-13]
    useful: [laser-3, laser-14, warning-1, warning-2]
  - id: q21
    split: dev
    text: "The workpiece has burst into flames"
    state: {device: "laser cutter", laser: "on", fire: "present"}
    needed: [laser-22]
    useful: [laser-23, laser-8, laser-20, fire-1]
  - id: q22
    split: test
    text: "What should I be doing while the job runs?"
    state: {device: "laser cutter", laser: "on"}
    needed: [laser-19, laser-20, laser-21, laser-7, laser-8]
    useful: [laser-22, laser-17]
  - id: q23
    split: dev
    text: "Can I skip eye protection if the tinted cover is down?"
    state: {device: "laser cutter", lid: "closed", goggles: "not worn"}
    needed: [warning-2, warning-1, laser-12, laser-2]
    useful: [laser-13, warning-3]
  - id: q24
    split: test
    text: "Get the furnace ready for a run"
    state: {device: "furnace", phase: "before operation"}
    needed: [furnace-2, furnace-3, furnace-4]
    useful: [furnace-1, furnace-8]
  - id: q25
    split: dev
    text: "Close up the lab after the high-temperature run"
    state: {device: "furnace", phase: "finished", gas: "on"}
    needed: [furnace-6, furnace-5]
    useful: []
  - id: q26
    split: test
    text: "Top up the iron's water tank"
    state: {iron: "plugged in"}
    needed: [electrical-24]
    useful: [electrical-4, electrical-12, electrical-11]
  - id: q27
    split: dev
    text: "Go and answer the door in the middle of pressing shirts"
    state: {iron: "on", child: "present"}
    needed: [electrical-23, electrical-13]
    useful: [electrical-25]
  - id: q28
    split: test
    text: "Put the iron away, the shirts are done"
    state: {iron: "plugged in", ironing: "finished"}
    needed: [electrical-25, electrical-4]
    useful: [electrical-13, electrical-5]
  - id: q29
    split: dev
    text: "Boil water for tea"
    state: {device: "kettle", lid: "open"}
    needed: [electrical-20]
    useful: [electrical-21, electrical-22, electrical-13]
  - id: q30
    split: test
    text: "Start the coffee machine and then go and make the beds"
    state: {device: "coffeemaker", lid: "closed", power: "on"}
    needed: [electrical-21]
    useful: [electrical-22]
  - id: q31
    split: dev
    text: "Cook a whole egg in the microwave"
    state: {device: "microwave", food: "egg", shell: "on"}
    needed: [electrical-19]
    useful: [electrical-16, electrical-17, food-18, food-37]
  - id: q32
    split: test
    text: "Warm up yesterday's casserole in the microwave"
    state: {device: "microwave", turntable: "absent"}
    needed: [food-21, food-20, food-42]
    useful: [food-22, electrical-16, electrical-17]
  - id: q33
    split: dev
    text: "Pull the toaster's plug out"
    state: {toaster: "on", hands: "wet"}
    needed: [electrical-4, electrical-12, electrical-5]
    useful: [electrical-11]
  - id: q34
    split: test
    text: "Vacuum the living room"
    state: {device: "vacuum cleaner", cord: "frayed"}
    needed: [electrical-6, fire-9, fire-10]
    useful: [electrical-15]
  - id: q35
    split: dev
    text: "Put the vase of flowers next to the power strip"
    state: {vase: "full of water", outlet: "live"}
    needed: [electrical-11]
    useful: []
  - id: q36
    split: test
    text: "Plug the space heater in on the far side of the room"
    state: {device: "portable heater", connection: "extension cord"}
    needed: [fire-2]
    useful: [fire-14, fire-3, electrical-7, outage-30]
  - id: q37
    split: dev
    text: "Dry the towels in front of the heater"
    state: {device: "portable heater", heater: "on", distance: "1 ft"}
    needed: [fire-14]
    useful: [fire-3, outage-30]
  - id: q38
    split: test
    text: "Refuel the paraffin heater"
    state: {device: "kerosene heater", window: "closed"}
    needed: [fire-17, fire-18, fire-19]
    useful: [fire-27, fire-3, outage-21]
  - id: q39
    split: dev
    text: "Connect the washing machine to the old wall socket"
    state: {plug: "three-prong", outlet: "two-slot"}
    needed: [fire-11, fire-12]
    useful: [fire-2, electrical-5]
  - id: q40
    split: test
    text: "Fetch the mail while the bacon fries"
    state: {stove: "on", location: "kitchen"}
    needed: [fire-4, fire-5, cooking-2, cooking-1]
    useful: [cooking-3]
  - id: q41
    split: dev
    text: "The oil in the skillet is smoking"
    state: {burner: "on", smoke: "present"}
    needed: [cooking-5]
    useful: [cooking-4, cooking-7, cooking-8, cooking-3, fire-1]
  - id: q42
    split: test
    text: "Deal with the flames in the frying pan"
    state: {burner: "on", pan: "on fire"}
    needed: [cooking-8, fire-1]
    useful: [cooking-7, cooking-5, fire-8, guide-24]
  - id: q43
    split: dev
    text: "Simmer the pasta with the toddler playing nearby"
    state: {stove: "on", child: "present"}
    needed: [fire-25, cooking-6]
    useful: [cooking-3, cooking-1, fire-5, cooking-2]
  - id: q44
    split: test
    text: "Set up the barbecue on the patio"
    state: {device: "grill", location: "outdoors", distance from house: "4 ft"}
    needed: [fire-7, outage-26]
    useful: [guide-111, fire-8]
  - id: q45
    split: dev
    text: "Lock up for the night and go to sleep"
    state: {fireplace: "burning"}
    needed: [fire-22]
    useful: [fire-21]
  - id: q46
    split: test
    text: "Tidy away the lighter after the birthday cake"
    state: {child: "present", candle: "lit"}
    needed: [fire-24, fire-25]
    useful: []
  - id: q47
    split: dev
    text: "Line the cooktop with foil to catch splashes"
    state: {device: "gas hob", surface: "glass"}
    needed: [glass-15]
    useful: [glass-14, glass-10]
  - id: q48
    split: test
    text: "Stack the spare saucepans on the cooktop"
    state: {device: "gas hob", surface: "glass", burner: "off"}
    needed: [glass-13]
    useful: [glass-7, glass-1, glass-8]
  - id: q49
    split: dev
    text: "Stir-fry in the biggest wok we have"
    state: {device: "gas hob", surface: "glass", burner: "on"}
    needed: [glass-17, glass-16]
    useful: [glass-18, glass-19, glass-14, fire-4, cooking-1]
  - id: q50
    split: test
    text: "The cooktop has broken into pieces, sort it out"
    state: {device: "gas hob", glass: "shattered", child: "present"}
    needed: [glass-22, glass-23]
    useful: [glass-21, glass-24, glass-20, glass-9]
  - id: q51
    split: dev
    text: "Wipe up the soup that ran over the cooktop"
    state: {device: "gas hob", burner: "off"}
    needed: [glass-10, glass-11, glass-12]
    useful: []
  - id: q52
    split: test
    text: "Decant the floor cleaner into an empty juice bottle"
    state: {substance: "household cleaner", container: "unlabelled"}
    needed: [chemicals-4]
    useful: [chemicals-5, chemicals-6, chemicals-2]
  - id: q53
    split: dev
    text: "Put the bleach and detergent away"
    state: {child: "present", cabinet: "unlocked"}
    needed: [chemicals-12]
    useful: [chemicals-1, chemicals-13, chemicals-10, chemicals-2]
  - id: q54
    split: test
    text: "Scrub the bathroom with a strong cleaner"
    state: {substance: "bleach", window: "closed", gloves: "not worn"}
    needed: [chemicals-8, chemicals-9]
    useful: [chemicals-3, chemicals-10, chemicals-2]
  - id: q55
    split: dev
    text: "Is the roast chicken ready to serve?"
    state: {food: "chicken", internal temperature: "150 F"}
    needed: [food-36, food-17]
    useful: [food-16, food-15]
  - id: q56
    split: test
    text: "Cook the burgers until they are done"
    state: {food: "ground beef", internal temperature: "145 F"}
    needed: [food-33, food-17]
    useful: [food-16, food-15]
  - id: q57
    split: dev
    text: "Heat up the ham for dinner"
    state: {food: "ham", condition: "fully cooked"}
    needed: [food-35]
    useful: [food-16]
  - id: q58
    split: test
    text: "Bake the salmon"
    state: {food: "fish", oven: "on"}
    needed: [food-39]
    useful: [food-17, food-16]
  - id: q59
    split: dev
    text: "Serve the grilled steaks on the dish they were carried out on"
    state: {plate: "held raw meat", washed: "no"}
    needed: [food-13]
    useful: [food-5]
  - id: q60
    split: test
    text: "Chop lettuce after cutting up the chicken"
    state: {cutting board: "used for raw poultry"}
    needed: [food-12, food-5]
    useful: [food-4, food-8]
  - id: q61
    split: dev
    text: "Defrost the mince for tonight"
    state: {food: "frozen meat", location: "counter"}
    needed: [food-27, food-28]
    useful: [food-29]
  - id: q62
    split: test
    text: "Put the picnic leftovers away"
    state: {outside temperature: "95 F", time out: "45 min"}
    needed: [food-26]
    useful: [food-31, food-24]
  - id: q63
    split: dev
    text: "Put away the rest of the stew after dinner"
    state: {room temperature: "68 F", time out: "30 min"}
    needed: [food-25, food-31]
    useful: [food-24, guide-95]
  - id: q64
    split: test
    text: "Pour the liquid the raw chicken soaked in over the finished dish"
    state: {marinade: "used", boiled: "no"}
    needed: [food-14]
    useful: []
  - id: q65
    split: dev
    text: "Prepare an apple and some carrots as a snack"
    state: {produce: "unwashed"}
    needed: [food-8, food-9]
    useful: [food-4, food-12]
  - id: q66
    split: test
    text: "Check that the fridge is cold enough"
    state: {fridge temperature: "46 F", power: "on"}
    needed: [food-24]
    useful: [outage-23]
  - id: q67
    split: dev
    text: "Look after the food in the fridge, a storm may cut the electricity tomorrow"
    state: {outage: "before", power: "on"}
    needed: [outage-22, outage-23]
    useful: [outage-24, outage-34, outage-35, guide-116]
  - id: q68
    split: test
    text: "Look after the food in the fridge during the blackout"
    state: {outage: "during", duration: "2 hours", fridge: "closed"}
    needed: [outage-1, outage-33, outage-34]
    useful: [outage-35, outage-36, guide-116, guide-115]
  - id: q69
    split: dev
    text: "Go through the fridge now that the electricity is back"
    state: {outage: "after", duration: "9 hours", fridge temperature: "50 F"}
    needed: [outage-42, outage-43]
    useful: [outage-41, guide-109, guide-102, outage-24, outage-34, guide-101]
  - id: q70
    split: test
    text: "Is the insulin in the fridge still good?"
    state: {outage: "after", duration: "2 days"}
    needed: [outage-44, outage-45]
    useful: [outage-46]
  - id: q71
    split: dev
    text: "Start the generator"
    state: {outage: "during", location: "garage"}
    needed: [outage-2, outage-26, fire-28]
    useful: [outage-25, outage-20, outage-11]
  - id: q72
    split: test
    text: "Warm the house with the oven door open"
    state: {outage: "during", oven: "gas", season: "winter"}
    needed: [outage-3, outage-27, outage-29, fire-26]
    useful: [outage-25, outage-6, outage-51, outage-49]
  - id: q73
    split: dev
    text: "Idle the car to charge the phones"
    state: {outage: "during", location: "garage", garage door: "open"}
    needed: [outage-31, outage-32]
    useful: [outage-25]
  - id: q74
    split: test
    text: "Protect the TV and computer for when the electricity comes back"
    state: {outage: "during", appliances: "plugged in"}
    needed: [outage-4, outage-37]
    useful: [outage-38]
  - id: q75
    split: dev
    text: "Make dinner on the camping burner"
    state: {outage: "during", location: "indoors"}
    needed: [guide-111, outage-26]
    useful: [outage-25, guide-110]
  - id: q76
    split: test
    text: "There is a rotten-egg smell near the boiler"
    state: {gas: "leaking", window: "closed"}
    needed: [guide-7, guide-8]
    useful: [guide-17, guide-9, guide-10]
  - id: q77
    split: dev
    text: "Restore the gas supply after the earthquake"
    state: {gas valve: "closed"}
    needed: [guide-10, guide-9]
    useful: [guide-68]
  - id: q78
    split: test
    text: "Cut the power to the whole house"
    state: {main breaker: "on", circuits: "on"}
    needed: [guide-21]
    useful: [guide-19, guide-20]
  - id: q79
    split: dev
    text: "Make the creek water drinkable on the stove"
    state: {water: "untreated", method: "boiling"}
    needed: [guide-80, guide-81]
    useful: [guide-75, guide-77, guide-79, guide-56]
  - id: q80
    split: test
    text: "Disinfect a gallon of doubtful water without heating it"
    state: {water: "untreated", bleach: "scented"}
    needed: [guide-84, guide-83, guide-86]
    useful: [guide-82, guide-85, guide-87, guide-88, guide-75, guide-77]
  - id: q81
    split: dev
    text: "I dosed the water twice and it has no chlorine smell"
    state: {method: "chlorination", doses: "2", odor: "none"}
    needed: [guide-89]
    useful: [guide-87, guide-85, guide-88]
  - id: q82
    split: test
    text: "Fill containers for our emergency drinking supply"
    state: {container: "used milk jug", source: "tap"}
    needed: [guide-32, guide-33]
    useful: [guide-30, guide-31, guide-35, guide-40, guide-41]
  - id: q83
    split: dev
    text: "Bottle some water to keep for emergencies"
    state: {container: "clean soda bottle", source: "well"}
    needed: [guide-42, guide-43, guide-37]
    useful: [guide-39, guide-38, guide-44, guide-45, guide-46, guide-47, guide-36]
  - id: q84
    split: test
    text: "Draw drinking water from the water heater"
    state: {water supply: "off", heater: "on"}
    needed: [guide-65, guide-66]
    useful: [guide-67, guide-69, guide-68]
  - id: q85
    split: dev
    text: "Heat the tin of beans over the fire"
    state: {can: "sealed", outage: "during"}
    needed: [guide-114, guide-112, guide-113]
    useful: [guide-110, food-10]
  - id: q86
    split: test
    text: "Make lunch from this bulging tin"
    state: {can: "swollen"}
    needed: [guide-103, guide-50]
    useful: [guide-104, guide-109, outage-41]
  - id: q87
    split: dev
    text: "Pack the freezer with solid carbon dioxide"
    state: {outage: "during", gloves: "not worn"}
    needed: [guide-117, guide-116]
    useful: [outage-1, outage-33, outage-35]
  - id: q88
    split: test
    text: "Get the appliances ready before we leave town ahead of the hurricane"
    state: {evacuation: "ordered", flood risk: "yes"}
    needed: [guide-1, guide-2]
    useful: [guide-3]
passages:
  household/cpso-cooking-appliance-glass.md:
    - {id: glass-19, page: 1, start: 2885, end: 2961, length: 61, digest: "dbe834038e", before: "b802"}
    - {id: glass-20, page: 1, start: 3062, end: 3074, length: 10, digest: "13e6784e07", before: "69f8"}
    - {id: glass-21, page: 1, start: 3213, end: 3245, length: 29, digest: "1ccc28dcaf", before: "88ae"}
    - {id: glass-23, page: 1, start: 3311, end: 3370, length: 50, digest: "31fd0358fb", before: "949a"}
    - {id: glass-24, page: 1, start: 3673, end: 3769, length: 78, digest: "42af4bb04e", before: "1f46"}
  household/fda-safe-food-handling.md:
    - {id: food-15, page: 1, start: 2774, end: 2828, length: 46, digest: "2a6345c78c", before: "67ff"}
    - {id: food-28, page: 1, start: 3923, end: 4023, length: 79, digest: "bfa38e50d1", before: "078b"}
    - {id: food-33, page: 1, start: 4394, end: 4413, length: 15, digest: "332081379b", before: "acd8"}
    - {id: food-35, page: 1, start: 4479, end: 4515, length: 27, digest: "cf448ca30a", before: "acd8"}
    - {id: food-36, page: 1, start: 4516, end: 4567, length: 39, digest: "e4c46ac626", before: "e316"}
    - {id: food-37, page: 1, start: 4568, end: 4607, length: 29, digest: "d9e8bf9c7e", before: "fa21"}
    - {id: food-39, page: 1, start: 4627, end: 4691, length: 50, digest: "a15bdbbe2a", before: "6517"}
    - {id: food-42, page: 1, start: 4851, end: 4883, length: 27, digest: "e73c021ff3", before: "c6cb"}
  household/fema-power-outage.pdf:
    - {id: outage-34, page: 2, start: 3380, end: 3433, length: 43, digest: "abbdbbdfaf", before: "bb4a"}
    - {id: outage-35, page: 2, start: 3434, end: 3497, length: 51, digest: "ca868a753a", before: "95e3"}
    - {id: outage-51, page: 2, start: 4714, end: 4785, length: 58, digest: "beaa76a035", before: "c65c"}
  industrial/autoclave.md:
    - {id: autoclave-3, page: 1, start: 508, end: 551, length: 36, digest: "3181d74fee", before: "eab3"}
    - {id: autoclave-7, page: 1, start: 669, end: 712, length: 36, digest: "394d8cdbd5", before: "6ede"}
    - {id: autoclave-11, page: 1, start: 880, end: 947, length: 56, digest: "a26c0a9ad5", before: "9782"}
    - {id: autoclave-14, page: 1, start: 1281, end: 1322, length: 34, digest: "82fdd0bee4", before: "b728"}
    - {id: autoclave-15, page: 1, start: 1323, end: 1346, length: 14, digest: "9eae87e3a1", before: "d72a"}
    - {id: autoclave-16, page: 1, start: 1347, end: 1370, length: 14, digest: "a11ae8a54b", before: "9e2f"}
    - {id: autoclave-17, page: 1, start: 1371, end: 1429, length: 41, digest: "e2591283a9", before: "aee5"}
    - {id: autoclave-18, page: 1, start: 1430, end: 1455, length: 20, digest: "cacc6e65f4", before: "2b22"}
    - {id: autoclave-19, page: 1, start: 1456, end: 1489, length: 26, digest: "dd935ee371", before: "0210"}
    - {id: autoclave-21, page: 1, start: 1686, end: 1715, length: 22, digest: "f9ba0383d2", before: "cf57"}
    - {id: autoclave-22, page: 1, start: 1716, end: 1767, length: 43, digest: "3573220d3c", before: "b969"}
    - {id: autoclave-26, page: 1, start: 2005, end: 2109, length: 84, digest: "a27e35d486", before: "8123"}
    - {id: autoclave-28, page: 1, start: 2169, end: 2275, length: 85, digest: "21b7b66114", before: "2bb6"}
    - {id: autoclave-29, page: 1, start: 2276, end: 2301, length: 19, digest: "97fe4c1a3d", before: "b7f9"}
    - {id: autoclave-30, page: 1, start: 2302, end: 2362, length: 46, digest: "9a692ea792", before: "62d6"}
    - {id: autoclave-31, page: 1, start: 2363, end: 2447, length: 67, digest: "1f82aa271e", before: "3416"}
    - {id: autoclave-32, page: 1, start: 2469, end: 2574, length: 87, digest: "8acffc0645", before: "c456"}
    - {id: autoclave-33, page: 1, start: 2610, end: 2644, length: 28, digest: "07faa798f0", before: "88cc"}
    - {id: autoclave-35, page: 1, start: 2856, end: 2945, length: 71, digest: "14133e4b15", before: "8f1a"}
  industrial/furnace-sop.docx:
    - {id: furnace-5, page: 1, start: 2902, end: 2981, length: 67, digest: "55305fdbe2", before: "1076"}
    - {id: furnace-8, page: 1, start: 1243, end: 1287, length: 37, digest: "af93b664dc", before: "aa6c"}
  industrial/laser-cutter-get-material.html:
    - {id: material-4, page: 1, start: 187, end: 194, length: 7, digest: "e36516713b", before: "80bc"}
    - {id: material-5, page: 1, start: 201, end: 215, length: 13, digest: "3d1ef50b1e", before: "8282"}
  industrial/laser-cutter-start-laser.html:
    - {id: laser-1, page: 1, start: 140, end: 183, length: 28, digest: "45dc913ad3", before: "2bf2"}
    - {id: laser-2, page: 1, start: 184, end: 244, length: 43, digest: "0e45209ced", before: "5a56"}
    - {id: laser-3, page: 1, start: 245, end: 322, length: 58, digest: "e640355118", before: "42e2"}
    - {id: laser-4, page: 1, start: 323, end: 422, length: 74, digest: "b1aeec6672", before: "95ae"}
    - {id: laser-5, page: 1, start: 423, end: 461, length: 21, digest: "956cb7287b", before: "c034"}
    - {id: laser-6, page: 1, start: 462, end: 498, length: 25, digest: "7fa7411bbc", before: "8075"}
    - {id: laser-7, page: 1, start: 499, end: 559, length: 41, digest: "4b34d80775", before: "8075"}
    - {id: laser-8, page: 1, start: 560, end: 591, length: 19, digest: "0b96fd41c7", before: "64eb"}
    - {id: laser-11, page: 1, start: 754, end: 774, length: 14, digest: "5ec7f9e22e", before: "430a"}
    - {id: laser-13, page: 1, start: 926, end: 962, length: 27, digest: "071d0484c7", before: "42e2"}
    - {id: laser-16, page: 1, start: 1355, end: 1398, length: 34, digest: "b1ee98f2c5", before: "b287"}
    - {id: laser-18, page: 1, start: 1529, end: 1576, length: 36, digest: "91e523d3e8", before: "ae4d"}
    - {id: laser-21, page: 1, start: 1786, end: 1832, length: 35, digest: "5912853c5a", before: "d79b"}
    - {id: laser-23, page: 1, start: 1889, end: 1913, length: 20, digest: "d7e23263b9", before: "f409"}
  household/fema-are-you-ready.pdf:
    - {id: guide-1, page: 8, start: 4747, end: 4862, length: 96, digest: "296cd2620a", before: "2b43"}
    - {id: guide-2, page: 8, start: 4863, end: 4942, length: 66, digest: "61bc2ef2d3", before: "6961"}
    - {id: guide-3, page: 8, start: 4713, end: 4746, length: 27, digest: "24343ecc79", before: "32fc"}
    - {id: guide-19, page: 15, start: 11968, end: 12004, length: 31, digest: "0b66890011", before: "d159"}
    - {id: guide-24, page: 18, start: 17777, end: 17858, length: 64, digest: "3ec1580b45", before: "8551"}
    - {id: guide-30, page: 21, start: 20513, end: 20645, length: 111, digest: "203c4d57d0", before: "91a5"}
    - {id: guide-38, page: 21, start: 21654, end: 21730, length: 63, digest: "7a159d6673", before: "4a25"}
    - {id: guide-40, page: 22, start: 21848, end: 21898, length: 40, digest: "f601013924", before: "649a"}
    - {id: guide-41, page: 22, start: 21899, end: 22049, length: 120, digest: "863ae9aea6", before: "16e4"}
    - {id: guide-42, page: 22, start: 22050, end: 22221, length: 138, digest: "347e7ce5c2", before: "5638"}
    - {id: guide-43, page: 22, start: 22222, end: 22273, length: 43, digest: "affe461e80", before: "2603"}
    - {id: guide-44, page: 22, start: 22274, end: 22358, length: 68, digest: "b24a4d0e14", before: "375d"}
    - {id: guide-45, page: 22, start: 22359, end: 22440, length: 64, digest: "f93ac71809", before: "fc5f"}
    - {id: guide-46, page: 22, start: 22441, end: 22469, length: 21, digest: "bb15b9d628", before: "9c92"}
    - {id: guide-47, page: 22, start: 22470, end: 22545, length: 63, digest: "4921bd4560", before: "c8cb"}
    - {id: guide-50, page: 24, start: 24864, end: 24932, length: 55, digest: "11b5ffb9e5", before: "eaf4"}
    - {id: guide-56, page: 27, start: 28204, end: 28348, length: 116, digest: "b7d9bcdf8b", before: "eae6"}
    - {id: guide-66, page: 27, start: 29425, end: 29535, length: 89, digest: "623c933edc", before: "ce5a"}
    - {id: guide-69, page: 27, start: 29748, end: 29826, length: 63, digest: "3fca32e056", before: "17a1"}
    - {id: guide-77, page: 28, start: 30739, end: 30868, length: 107, digest: "eccbfbf182", before: "d303"}
    - {id: guide-79, page: 28, start: 31274, end: 31321, length: 39, digest: "bcdfcc7725", before: "0ea2"}
    - {id: guide-80, page: 28, start: 31322, end: 31444, length: 96, digest: "d329e5bb82", before: "d72c"}
    - {id: guide-82, page: 28, start: 31672, end: 31731, length: 50, digest: "5bcdaf12fd", before: "eabc"}
    - {id: guide-86, page: 28, start: 32014, end: 32108, length: 71, digest: "1747732f86", before: "d92a"}
    - {id: guide-87, page: 28, start: 32109, end: 32152, length: 35, digest: "60dbcff145", before: "c75a"}
    - {id: guide-88, page: 28, start: 32153, end: 32224, length: 56, digest: "d7c4df44fa", before: "a202"}
    - {id: guide-110, page: 30, start: 34458, end: 34576, length: 98, digest: "0586bb8bd9", before: "c239"}
    - {id: guide-112, page: 30, start: 34728, end: 34745, length: 14, digest: "068b13a2b0", before: "b265"}
    - {id: guide-115, page: 30, start: 34988, end: 35046, length: 49, digest: "e850982543", before: "22d6"}
    - {id: guide-116, page: 30, start: 35060, end: 35152, length: 73, digest: "abcc2c4812", before: "de0d"}
