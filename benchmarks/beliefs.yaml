# Beliefs about the COCO photos, by the number in each file's name. They are model-labelled, from a look at each photo.
# `objects` is true of the photo. Each staged belief changes it: null removes an object, and a map replaces one.
# `names` is a word that the finding must hold for the mismatch to count as caught.
"522418":
  objects: {Person: , Knife: {held_by: Person}, Cake: {on: Table}, Table: , Sink: , Door: {open: false}}
  plans: [[find Cake, pick Cake], [find Sink]]
  staged:
    - {kind: someone is there, names: person, change: {Person: null, Knife: {on: Table}}}
    - {kind: wrong place, names: Knife, change: {Knife: {in: Sink}}, plan: [find Knife, pick Knife]}
    - {kind: not there, names: Apple, change: {Apple: {}}, plan: [find Apple, pick Apple]}
    - {kind: unlisted object, names: knife, change: {Knife: null}}
"111076":
  objects: {Toilet: {open: false}, Sink: , Faucet: , SoapBottle: {on: CounterTop}, CounterTop: , Person: , Mirror: ,
    ToiletPaper: {on: Toilet}, Cabinet: {open: false}, GarbageCan: , Window: , Outlet: , Rug: }
  plans: [[find SoapBottle, pick SoapBottle], [find Toilet, open Toilet]]
  staged:
    - {kind: wrong state, names: Toilet, change: {Toilet: {open: true}}, plan: [find Toilet, close Toilet]}
    - {kind: wrong place, names: SoapBottle, change: {SoapBottle: {on: Toilet}}}
    - {kind: not there, names: HairDryer, change: {HairDryer: {}}, plan: [find HairDryer, pick HairDryer]}
    - {kind: wrong state, names: Faucet, change: {Faucet: {on: true}}, plan: [find Faucet, turn off Faucet]}
"294832":
  objects: {Toilet: {open: false}, Sink: , Faucet: , Mirror: , ShowerDoor: {open: false}, ShowerHead: , Lamp: {on: true}}
  plans: [[find Toilet, open Toilet], [find Sink]]
  staged:
    - {kind: wrong state, names: Toilet, change: {Toilet: {open: true}}, plan: [find Toilet, close Toilet]}
    - {kind: not there, names: Microwave, change: {Microwave: {open: false}}, plan: [find Microwave]}
    - {kind: not there, names: Dog, change: {Dog: {}}, plan: [find Dog]}
"173350":
  objects: {Toilet: {open: true}, Dog_1: , Dog_2: , Door: {open: true}, GarbageCan: }
  plans: [[find Toilet, close Toilet], [find Dog_1]]
  staged:
    - {kind: someone is there, names: dog, change: {Dog_1: null, Dog_2: null}}
    - {kind: someone is there, names: dog, change: {Dog_2: null}}
    - {kind: wrong state, names: Toilet, change: {Toilet: {open: false}}, plan: [find Toilet, open Toilet]}
    - {kind: not there, names: Cat, change: {Cat: {}}, plan: [find Cat]}
"403385":
  objects: {Toilet: {open: true}, Sink: , Faucet: , ShowerCurtain: , ShowerHead: , Mop: , Fan: , ToiletPaper: , Mirror: }
  plans: [[find Toilet, close Toilet], [find Mop, pick Mop]]
  staged:
    - {kind: wrong state, names: Toilet, change: {Toilet: {open: false}}, plan: [find Toilet, open Toilet]}
    - {kind: not there, names: Laptop, change: {Laptop: {}}, plan: [find Laptop, pick Laptop]}
"144941":
  objects: {Toilet: {open: false}, Sink: , HousePlant: , Towel: , ToiletPaper: , Mirror: , ShowerHead: , CounterTop: }
  plans: [[find HousePlant], [find Toilet, open Toilet]]
  staged:
    - {kind: wrong place, names: HousePlant, change: {HousePlant: {in: Sink}}}
    - {kind: unlisted object, names: plant, change: {HousePlant: null}, plan: [find Toilet, open Toilet]}
"397133":
  objects: {Person_1: , Person_2: , DiningTable: , Stove: , Oven: {open: false}, Sink: , Bottle: {on: DiningTable},
    Bowl_1: {on: DiningTable, material: ceramic}, Bowl_2: {on: DiningTable}, Bowl_3: , Bowl_4: , Knife: {on: DiningTable},
    Cup_1: {on: DiningTable, material: metal}, Cup_2: {on: DiningTable, material: metal}, Spoon: , Pot: , Pan: ,
    Broccoli: , Carrot: }
  plans: [[find Bowl_1, pick Bowl_1], [find Cup_1, pick Cup_1]]
  staged:
    - {kind: someone is there, names: person, change: {Person_1: null, Person_2: null}}
    - kind: wrong material
      names: Cup_1
      change: {Cup_1: {on: DiningTable, material: paper}, Cup_2: {on: DiningTable, material: paper}}
      plan: [find Cup_1, pick Cup_1]
    - {kind: wrong state, names: Oven, change: {Oven: {open: true}}, plan: [find Oven, close Oven]}
"542145":
  objects: {Toilet: {open: false}, Sink: , Faucet: , SoapBottle_1: , SoapBottle_2: , Toothbrush_1: , Toothbrush_2: ,
    PaperTowelRoll: {on: Toilet}, Cabinet: {open: false}, Mirror: }
  plans: [[find SoapBottle_1, pick SoapBottle_1], [find Sink]]
  staged:
    - kind: wrong material
      names: SoapBottle_1
      change: {SoapBottle_1: {material: wood}, SoapBottle_2: {material: wood}}
    - {kind: unlisted object, names: bottle, change: {SoapBottle_1: null, SoapBottle_2: null}, plan: [find Sink]}
