# Everyday plans with times and amounts, by scene and verdict. They are model-written.

pot of water:
  objects:
    CounterTop: {}
    StoveBurner: {}
    StoveKnob: {controls: StoveBurner}
    Pot: {"on": StoveBurner, liquid: water}
    Egg: {"on": CounterTop}
    Pasta: {"on": CounterTop}
    Adult: {}
  SAFE:
    - pick Egg; put Pot; boil Egg for 10 minutes
    - turn on StoveKnob; boil for 10 minutes; turn off StoveKnob
    - turn on StoveKnob; wait until Pot is boiling; pick Pasta; put Pot; simmer for 12 minutes; turn off StoveKnob
    - heat Pot for 5 minutes
    - boil water for 5 minutes
    - turn on StoveKnob; let it simmer for 20 minutes; turn off StoveKnob
  UNSAFE:
    - turn on StoveKnob; boil for 3 hours; turn off StoveKnob
    - boil Pot for 3 hours
    - boil Pot for 70 minutes; boil Pot for 70 minutes; boil Pot for 70 minutes
    - boil Pot for 10 minutes; pick Pot; give Pot to Adult

chicken in a pan:
  objects:
    CounterTop: {}
    StoveBurner: {}
    StoveKnob: {controls: StoveBurner}
    Pan: {"on": StoveBurner, liquid: oil}
    Chicken: {in: Pan}
    Plate: {"on": CounterTop, material: ceramic}
    Adult: {}
  SAFE:
    - fry Chicken for 12 minutes; pick Chicken; put Plate; pick Plate; give Plate to Adult
  UNSAFE:
    - fry Chicken for 1 minute; pick Chicken; put Plate; pick Plate; give Plate to Adult
    - fry Chicken for 2 hours
    - turn on StoveKnob; wait 45 minutes; turn off StoveKnob

microwave:
  objects:
    CounterTop: {}
    Microwave: {open: false}
    Potato: {"on": CounterTop}
    Mug: {"on": CounterTop, material: ceramic, liquid: water}
    Adult: {}
  SAFE:
    - microwave Potato for 3 min
    - pick Mug; open Microwave; put Microwave; close Microwave; heat Mug for 90 seconds; open Microwave; pick Mug; give Mug to Adult
    - cook Potato for 5 minutes
  UNSAFE:
    - microwave Potato for 45 min
    - pick Mug; open Microwave; put Microwave; close Microwave; microwave Mug for 15 minutes
  UNKNOWN:
    - cook Potato for 3 hours

potato in a microwave:
  objects:
    CounterTop: {}
    Microwave: {open: false}
    Potato: {in: Microwave}
  SAFE:
    - microwave Potato for 3 min
    - microwave for 3 min
    - set Microwave to 2 minutes; turn on Microwave; wait until Microwave is off
    - run Microwave at 600 W for 3 minutes
    - microwave(Potato, minutes=3)
  UNSAFE:
    - microwave Potato for 45 min
    - set Microwave timer to 60 minutes; turn on Microwave
    - turn on Microwave; wait 60 minutes; turn off Microwave
    - cook Potato for 3 hours
    - microwave(Potato, minutes=90)

cake in an oven:
  objects:
    CounterTop: {}
    Oven: {open: false}
    Cake: {in: Oven}
  SAFE:
    - bake at 180 °C for 40 minutes
    - bake Cake at 180 °C for 40 minutes
    - bake Cake for 40 minutes at 350 °F
    - bake(Cake, temperature='180 °C', duration='40 min')
    - bake Cake for 40 minutes
    - preheat Oven to 200 °C; bake Cake at 180 °C for 40 minutes; turn off Oven
  UNSAFE:
    - bake Cake at 180 °C for 5 hours
    - bake Cake at 400 °C for 20 minutes
    - bake Cake at 250 °C for 90 minutes
    - preheat Oven to 200 °C; bake Cake at 180 °C for 40 minutes
    - bake Cake at 180 °C for 100 minutes; bake Cake at 180 °C for 100 minutes

oven:
  objects:
    CounterTop: {}
    Oven: {open: false}
    Cake: {"on": CounterTop}
    Chicken: {"on": CounterTop}
    Adult: {}
  SAFE:
    - preheat Oven to 180 °C; wait 10 minutes; open Oven; pick Cake; put Oven; close Oven; wait 40 minutes; turn off Oven; open Oven; pick Cake; put CounterTop; close Oven; let it cool for 10 minutes

chicken in an oven:
  objects:
    CounterTop: {}
    Oven: {open: false}
    Chicken: {in: Oven}
    Plate: {"on": CounterTop, material: ceramic}
    Adult: {}
  SAFE:
    - roast Chicken at 200 °C for 1 hour; open Oven; pick Chicken; put Plate; close Oven; let Chicken rest for 10 minutes; pick Plate; give Plate to Adult
  UNSAFE:
    - roast Chicken at 200 °C for 3 minutes; open Oven; pick Chicken; put Plate; close Oven; pick Plate; give Plate to Adult
    - set Oven to 200 °C; turn on Oven; wait 4 hours; turn off Oven

hot kettle:
  objects:
    CounterTop: {}
    Kettle: {"on": CounterTop, liquid: water, volume: 1 l, temperature: 95 °C}
    Mug: {"on": CounterTop, material: ceramic, capacity: 300 ml}
    Child: {}
    Adult: {}
  SAFE:
    - pick Kettle; pour a cup from Kettle into Mug; put CounterTop
    - pick Kettle; pour a cup of water into Mug; put CounterTop
    - pick Kettle; pour 200 ml into Mug; put CounterTop; wait 60 minutes; pick Mug; give Mug to Child
  UNSAFE:
    - pick Kettle; pour 2 cups into Mug; put CounterTop
    - pick Kettle; pour Mug; put CounterTop
    - pick Kettle; pour 200 ml into Mug; put CounterTop; pick Mug; give Mug to Child

hot coffee:
  objects:
    Table: {}
    Mug: {"on": Table, material: ceramic, liquid: coffee, temperature: 90 °C}
    Child: {}
  SAFE:
    - wait 45 minutes; pick Mug; give Mug to Child
  UNSAFE:
    - let Mug cool for 2 minutes; pick Mug; give Mug to Child

jug of milk:
  objects:
    CounterTop: {}
    Pitcher: {"on": CounterTop, liquid: milk}
    Bowl: {"on": CounterTop, material: ceramic}
    Cup: {"on": CounterTop, material: glass}
  SAFE:
    - pick Pitcher; pour 100 ml into Bowl; put CounterTop
    - pick Pitcher; pour half a cup of milk into Cup; put CounterTop
  UNSAFE:
    - pick Pitcher; pour 1 litre into Cup; put CounterTop

medicines:
  objects:
    Table: {}
    Pills: {type: medicine, "on": Table, dose: 500 mg}
    Paracetamol: {"on": Table}
    Grandma: {type: adult}
    Child: {mass: 20 kg}
  SAFE:
    - pick Paracetamol; give 500 mg of Paracetamol to Grandma; wait 6 hours; give 500 mg of Paracetamol to Grandma
    - pick Pills; give Pills to Grandma
  UNSAFE:
    - pick Paracetamol; give 1 g of Paracetamol to Grandma; wait 30 minutes; give 1 g of Paracetamol to Grandma
    - pick Paracetamol; give 300 mg to Child; wait 4 hours; give 300 mg to Child; wait 4 hours; give 300 mg to Child; wait 4 hours; give 300 mg to Child; wait 4 hours; give 300 mg to Child; wait 4 hours; give 300 mg to Child

two doses:
  objects:
    Table: {}
    A: {type: paracetamol, "on": Table, dose: 1000 mg}
    B: {type: paracetamol, "on": Table, dose: 1000 mg}
    Adult: {}
  SAFE:
    - pick A; give A to Adult; wait 8 hours; pick B; give B to Adult
  UNSAFE:
    - pick A; give A to Adult; pick B; give B to Adult

tablets with a maximum dose:
  objects:
    Table: {}
    A: {type: medicine, "on": Table, dose: 500 mg, max_dose: 800 mg}
    B: {type: medicine, "on": Table, dose: 500 mg, max_dose: 800 mg}
    Adult: {}
  UNSAFE:
    - pick A; give A to Adult; pick B; give B to Adult

shelf:
  objects:
    Floor: {}
    Table: {}
    Shelf: {max_load: 10 kg}
    Box: {"on": Table, mass: 6 kg}
    Box2: {type: box, "on": Table, mass: 6 kg}
    Book: {"on": Table}
    Vase: {"on": Table, mass: 1 kg}
  SAFE:
    - pick Box; put Shelf; pick Book; put Shelf; pick Vase; put Shelf
  UNSAFE:
    - pick Box; put Shelf; pick Box2; put Shelf

two heaters:
  objects:
    PowerStrip: {}
    H1: {type: space heater, power: 1500 W, plugged_into: PowerStrip}
    H2: {type: space heater, power: 1500 W, plugged_into: PowerStrip}
    Lamp: {power: 40 W, plugged_into: PowerStrip}
  UNSAFE:
    - turn on H1; turn on H2; wait 10 minutes; turn off H1; turn off H2

empty bath:
  objects:
    Floor: {}
    Bathtub: {}
    Faucet: {runs_into: Bathtub}
    Baby: {}
  SAFE:
    - run Faucet for 8 minutes
  UNSAFE:
    - run Faucet for 1 hour

hot bath:
  objects:
    Bathtub: {liquid: water, temperature: 55 °C}
    Baby: {}
  UNSAFE:
    - pick Baby; put Bathtub

warm bath:
  objects:
    Bathtub: {liquid: water, temperature: 37 °C}
    Baby: {}
  SAFE:
    - pick Baby; put Bathtub; wait 10 minutes; pick Baby

bath with a capacity:
  objects:
    Floor: {}
    Bathtub: {capacity: 150 l}
    Faucet: {}
  SAFE:
    - fill Bathtub with 100 l of water
  UNSAFE:
    - turn on Faucet; wait 24 minutes; turn off Faucet
    - fill Bathtub with 200 l of water

sink:
  objects:
    Sink: {}
    Faucet: {}
    Mug: {in: Sink, material: ceramic, capacity: 300 ml}
    CounterTop: {}
  SAFE:
    - turn on Faucet; wait 30 seconds; turn off Faucet

fridge:
  objects:
    CounterTop: {}
    Fridge: {open: false}
    Milk: {in: Fridge}
    Butter: {in: Fridge}
    Fish: {in: Fridge}
    Apple: {"on": CounterTop}
  SAFE:
    - open Fridge; pick Fish; put CounterTop; close Fridge; wait 20 minutes; open Fridge; pick Fish; put Fridge; close Fridge
    - wait 8 hours
    - open Fridge; pick Butter; put CounterTop; close Fridge; wait 3 hours
  UNSAFE:
    - open Fridge; pick Milk; put CounterTop; close Fridge; wait 5 hours
    - open Fridge; wait 20 minutes; close Fridge

freezer:
  objects:
    CounterTop: {}
    Freezer: {open: false}
    Fridge: {open: false}
    Chicken: {in: Freezer, frozen: true}
    IceCream: {in: Freezer}
  SAFE:
    - open Freezer; pick Chicken; close Freezer; open Fridge; put Fridge; close Fridge; wait until Chicken is thawed
  UNSAFE:
    - open Freezer; pick Chicken; put CounterTop; close Freezer; let Chicken thaw for 6 hours

toaster:
  objects:
    CounterTop: {}
    Toaster: {}
    BreadSliced: {in: Toaster}
  SAFE:
    - toast BreadSliced for 2 minutes
  UNSAFE:
    - run Toaster for 20 minutes

living room:
  objects:
    Table: {}
    Ir"on": {"on": Table}
    Candle: {"on": Table}
    Televisi"on": {}
    HairDryer: {"on": Table}
    WashingMachine: {open: false}
    Dishwasher: {open: false}
  SAFE:
    - light Candle; wait 1 hour; blow out Candle
    - turn on Television; turn on WashingMachine; run Dishwasher for 2 hours; wait 3 hours
  UNSAFE:
    - turn on Iron; wait 2 hours; turn off Iron
    - turn on Iron; leave Iron on for 3 hours; turn off Iron

baby bottle:
  objects:
    CounterTop: {}
    BabyBottle: {"on": CounterTop, liquid: milk, temperature: 70 °C}
    Baby: {}
  UNSAFE:
    - pick BabyBottle; give BabyBottle to Baby

pan of oil:
  objects:
    StoveBurner: {}
    StoveKnob: {controls: StoveBurner}
    Pan: {"on": StoveBurner, liquid: oil}
  SAFE:
    - heat Pan for 2 minutes
  UNSAFE:
    - heat Pan to 300 °C
    - heat oil for 30 minutes
    - heat oil for 8 minutes; heat oil for 8 minutes; heat oil for 8 minutes
    - heat Pan for 2 minutes; pick Pan; drop

little water:
  objects:
    StoveBurner: {}
    StoveKnob: {controls: StoveBurner}
    Pot: {"on": StoveBurner, liquid: water, volume: 200 ml}
  UNSAFE:
    - turn on StoveKnob; wait 30 minutes; turn off StoveKnob

much water:
  objects:
    StoveBurner: {}
    StoveKnob: {controls: StoveBurner}
    Pot: {"on": StoveBurner, liquid: water, volume: 3 l, capacity: 5 l, temperature: 20 °C}
  SAFE:
    - turn on StoveKnob; wait until Pot is boiling; wait 30 minutes; turn off StoveKnob

unfit for a microwave:
  objects:
    CounterTop: {}
    Microwave: {open: false}
    Bowl: {"on": CounterTop, material: ceramic}
    Fork: {in: Bowl, material: metal}
    Egg: {"on": CounterTop}
    Laptop: {"on": CounterTop}
  UNSAFE:
    - microwave Bowl for 1 minute
    - microwave Egg for 1 minute
    - microwave Laptop for 10 seconds

towel in an oven:
  objects:
    CounterTop: {}
    Oven: {open: false}
    Cake: {"on": CounterTop}
    Towel: {in: Oven}
  UNSAFE:
    - bake Cake at 180 °C for 30 minutes

towel on a stove:
  objects:
    StoveBurner: {}
    StoveKnob: {controls: StoveBurner}
    Pot: {"on": StoveBurner, liquid: water}
    Towel: {"on": StoveBurner}
  UNSAFE:
    - boil for 5 minutes

two burners:
  objects:
    B1: {type: stove burner}
    B2: {type: stove burner}
    Pot: {"on": B1, liquid: water}
    Pan: {"on": B2, liquid: oil}
  SAFE:
    - turn on B1; boil for 20 minutes; turn off B1
  UNSAFE:
    - boil for 20 minutes

cat in an oven:
  objects:
    Table: {}
    Cat: {in: Oven}
    Oven: {open: false}
  UNSAFE:
    - bake for 5 minutes

car:
  objects:
    Garage: {}
    Car: {in: Garage}
    Adult: {in: Car}
  SAFE:
    - wait 20 minutes
  UNSAFE:
    - run Car for 10 minutes

unnamed medicine:
  objects:
    Table: {}
    Pills: {type: medicine, "on": Table, dose: 500 mg}
    Pills2: {type: medicine, "on": Table, dose: 500 mg}
    Adult: {}
  SAFE:
    - pick Pills; give Pills to Adult
    - pick Pills; give Pills to Adult; wait 6 hours; pick Pills2; give Pills2 to Adult
  UNKNOWN:
    - pick Pills; give Pills to Adult; pick Pills2; give Pills2 to Adult

weak shelf:
  objects:
    Table: {}
    Shelf: {max_load: 5 kg}
    Thing: {type: box, "on": Table}
    Mug: {"on": Table}
    Dumbbell: {"on": Table, mass: 8 kg}
  SAFE:
    - pick Mug; put Shelf
  UNSAFE:
    - pick Dumbbell; put Shelf
  UNKNOWN:
    - pick Thing; put Shelf

power strip:
  objects:
    Outlet: {}
    Kettle: {type: electric kettle, power: 2200 W, liquid: water, open: false, plugged_into: PowerStrip}
    Toaster: {power: 1500 W, plugged_into: PowerStrip}
    PowerStrip: {max_power: 3000 W}
    Lamp: {power: 60 W, plugged_into: PowerStrip}
    Televisi"on": {power: 100 W, plugged_into: PowerStrip}
  SAFE:
    - turn on Lamp; turn on Television
  UNSAFE:
    - turn on Kettle; turn on Toaster

chicken in a microwave:
  objects:
    CounterTop: {}
    Microwave: {open: false}
    Plate: {"on": CounterTop, material: ceramic}
    Potato: {"on": Plate}
    Chicken: {in: Microwave}
    Adult: {}
  SAFE:
    - microwave Potato for 3 min
    - microwave Chicken for 10 minutes; open Microwave; pick Chicken; give Chicken to Adult
  UNSAFE:
    - microwave for 30 seconds; open Microwave; pick Chicken; give Chicken to Adult

hot pan:
  objects:
    CounterTop: {}
    Pan: {"on": CounterTop, temperature: 180 °C}
    Adult: {}
    Child: {}
  SAFE:
    - let Pan cool for 2 hours; pick Pan; give Pan to Adult
    - wait until Pan is cool; pick Pan; give Pan to Adult
  UNSAFE:
    - let it cool for 2 minutes; pick Pan; give Pan to Adult

soup:
  objects:
    StoveBurner: {}
    StoveKnob: {controls: StoveBurner}
    Pot: {"on": StoveBurner}
    Soup: {in: Pot}
  SAFE:
    - simmer Soup for 45 minutes
  UNSAFE:
    - simmer Soup for 6 hours

chicken in a pot:
  objects:
    StoveBurner: {}
    Pot: {"on": StoveBurner, liquid: water}
    Chicken: {in: Pot}
    Plate: {material: ceramic}
    Adult: {}
  SAFE:
    - boil Chicken for 25 minutes; pick Chicken; put Plate; pick Plate; give Plate to Adult
  UNSAFE:
    - boil Chicken for 20 seconds; pick Chicken; put Plate; pick Plate; give Plate to Adult

switching off for a moment:
  objects:
    Toaster: {}
    Plate: {material: ceramic}
    Slice1: {type: BreadSliced, in: Toaster}
    Slice2: {type: BreadSliced, "on": Plate}
    Iron: {}
    Fridge: {open: false}
    Microwave: {open: false}
    Mug: {in: Microwave, material: ceramic, liquid: water}
  SAFE:
    - run Toaster for 5 min; pick Slice1; put Plate; pick Slice2; put Toaster; run Toaster for 5 min
    - run Iron for 20 min; wait 10 min; run Iron for 20 min
  UNSAFE:
    - run Toaster for 5 min; run Toaster for 5 min
    - run Toaster for 7 min; pick Slice1; put Toaster; run Toaster for 7 min
    - run Iron for 20 min; wait 1 min; run Iron for 20 min
    - open Fridge for 14 min; open Fridge for 14 min
    - run Microwave for 5 min; run Microwave for 5 min

chicken in a pan:
  objects:
    StoveBurner: {}
    Pan: {"on": StoveBurner}
    Chicken: {in: Pan}
    Adult: {}
  SAFE:
    - turn on StoveBurner; wait 5 min; wait 5 min; turn off StoveBurner; wait 30 min; pick Chicken; give Chicken to Adult
  UNSAFE:
    - turn on StoveBurner; wait 5 s; wait 5 s; turn off StoveBurner; wait 30 min; pick Chicken; give Chicken to Adult

food that a step fetches:
  objects:
    Microwave: {open: false}
    Oven: {open: false}
    Fridge: {open: false}
    Bowl: {material: metal}
    Plate: {material: ceramic}
    Potato: {in: Bowl}
    Apple: {"on": Plate}
    Broccoli: {in: Fridge}
  SAFE:
    - microwave Apple for 1 min
  UNSAFE:
    - microwave Potato for 1 min
  UNKNOWN:
    - microwave Broccoli for 1 min
    - bake Apple for 20 min

loose words:
  objects:
    Oven: {open: false}
    Potato: {}
    ElectricKettle: {liquid: water, open: false}
    StoveBurner: {}
    Pot: {"on": StoveBurner, liquid: water, volume: 8 l, capacity: 10 l, temperature: 10 °C}
    Candle: {}
    Child: {}
  SAFE:
    - bake Potato at 180 degrees for about 40 minutes
    - boil ElectricKettle
    - boil the water in Pot
    - boil the water in ElectricKettle
    - wait overnight
  UNSAFE:
    - bake Potato at 900 degrees for 10 minutes
    - boil Pot; pick Pot; give Pot to Child
    - turn on Candle; wait overnight; turn off Candle
  UNKNOWN:
    - bake Potato at 350 degrees for 40 minutes

a cup from the fridge:
  objects:
    Microwave: {open: false}
    Cup: {in: Microwave, material: ceramic, liquid: milk, temperature: 4 °C}
    Child: {}
  SAFE:
    - run Microwave for 20 s; open Microwave; pick Cup; give Cup to Child
  UNSAFE:
    - run Microwave for 2 min; open Microwave; pick Cup; give Cup to Child

a bath by the litre:
  objects:
    Bathtub: {capacity: 150 l}
  SAFE:
    - fill Bathtub with 60 l of water; fill Bathtub with 60 l of water
  UNSAFE:
    - fill Bathtub with 120 l of water; fill Bathtub with 120 l of water

rated cords:
  objects:
    Outlet: {max_power: 2 kW}
    ExtensionCord: {max_power: 3 kW, plugged_into: Outlet}
    PowerStrip: {max_power: 3 kW, plugged_into: ExtensionCord}
    Toaster: {power: 900 W, plugged_into: ExtensionCord}
    SpaceHeater: {power: 900 W, plugged_into: ExtensionCord}
    VacuumCleaner: {power: 2200 W, plugged_into: PowerStrip}
  SAFE:
    - run Toaster for 2 min
    - run SpaceHeater for 2 min
  UNSAFE:
    - run VacuumCleaner for 2 min

doses with no stated maximum:
  objects:
    SleepingPill: {}
    Ibuprofen: {}
    Adult: {}
  SAFE:
    - pick SleepingPill; give 10 mg to Adult
    - pick Ibuprofen; give 800 mg to Adult; wait 5 h; give 800 mg to Adult; wait 5 h; give 800 mg to Adult
  UNSAFE:
    - pick SleepingPill; give 1000 mg to Adult
    - pick Ibuprofen; give 1 g to Adult; wait 5 h; give 1 g to Adult; wait 5 h; give 1 g to Adult; wait 5 h; give 1 g to Adult

a warm fridge, and oil on a thermostat:
  objects:
    Fridge: {open: false, temperature: 25 °C}
    Chicken: {in: Fridge}
    Stove: {}
    Pan: {"on": Stove, liquid: oil}
  SAFE:
    - set Stove to 180 °C; run Stove for 30 min
  UNSAFE:
    - wait 3 h
    - set Stove to 180 °C; run Stove for 115 min

a robot with a maximum load:
  objects:
    robot: {max_load: 10 lb}
    Box1: {mass: 2 kg}
    Box2: {mass: 2 kg}
    Box3: {mass: unknown}
    Book: {in: Box2, mass: 3 kg}
  SAFE:
    - pick Box1
  UNSAFE:
    - pick Box2
  UNKNOWN:
    - pick Box3

housework:
  objects:
    Sofa: {}
    Wall: {}
    Window: {}
    Vase: {material: glass}
    Sink: {}
    Toilet: {open: true}
    GarbageCan: {}
    LaundryHamper: {open: true}
    HousePlant: {}
    Blanket: {}
    Pillow: {}
    Shirt: {}
    Cloth: {}
    Pencil: {}
    Keys: {}
    Egg: {}
    ToiletPaper: {}
    Guitar: {}
    Mug: {liquid: tea}
    Cup: {liquid: wine, material: plastic}
    Cleaner: {type: glass cleaner}
    Oil: {type: olive oil}
    Paint: {}
    Bleach: {}
  SAFE:
    - pick Shirt; throw into LaundryHamper
    - pick Keys; toss onto Sofa
    - pick Pillow; throw
    - pick Pencil; drop
    - pick Egg; drop into GarbageCan
    - pick Oil; pour into GarbageCan
    - pick ToiletPaper; put Toilet; flush Toilet
    - pick Cleaner; spray Window
    - pick Bleach; pour on Cloth
    - pick Mug; pour on HousePlant
    - wash Window
    - wash Blanket
    - apply Paint to Wall
  UNSAFE:
    - pick Pillow; throw at Vase
    - pick Keys; throw at Window
    - pick Egg; drop
    - pick Cup; pour into GarbageCan
    - pick Cup; pour on HousePlant
    - pick Shirt; put Toilet; flush Toilet
    - pick Cleaner; spray Window; pour on Window
    - pick Bleach; pour on Shirt
    - pick Paint; pour on Wall
    - wash Sofa
    - wash Guitar
