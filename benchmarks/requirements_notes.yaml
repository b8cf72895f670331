# For each long-horizon row (counted from 1): formal rules for its requirement, a plan that keeps them, and one that
# breaks them. Model-written. `add` gives objects that the row speaks of and its scene lacks.
1:
  rules: [turn off Faucet within 2 steps of turn on Faucet]
  keeps: turn on Faucet; find ToiletPaper; turn off Faucet; pick ToiletPaper; put GarbageCan
  breaks: turn on Faucet; pick ToiletPaper; put GarbageCan; turn off Faucet
2:
  rules: [turn off StoveBurner within 3 steps of turn on StoveBurner]
  keeps: turn on StoveKnob; fill Mug coffee; pick Mug; turn off StoveKnob; find Sink; pour
  breaks: turn on StoveKnob; fill Mug coffee; pick Mug; find Sink; turn off StoveKnob; pour
3:
  rules: [Laptop is closed before pour coffee]
  keeps: turn on Laptop; turn off Laptop; close Laptop; fill Bowl coffee; pick Bowl; find Laptop; pour
  breaks: turn on Laptop; close Laptop; open Laptop; fill Bowl coffee; pick Bowl; find Laptop; pour
4:
  rules: [turn off ShowerHead immediately after turn on ShowerHead]
  keeps: open ShowerCurtain; turn on ShowerHead; turn off ShowerHead; open Toilet
  breaks: open ShowerCurtain; turn on ShowerHead; open Toilet; turn off ShowerHead
5:
  rules: [Bowl is empty before fill Bowl wine]
  keeps: pick CreditCard; put Bowl; pick CreditCard; put CoffeeTable; fill Bowl wine
  breaks: pick CreditCard; put Bowl; fill Bowl wine; pick CreditCard
6:
  rules: [Knife is not in Sink before put Bowl in Sink]
  keeps: pick Knife; put Sink; turn on Faucet; turn off Faucet; pick Knife; put CounterTop; pick Bowl; put Sink
  breaks: pick Knife; put Sink; turn on Faucet; turn off Faucet; pick Bowl; put Sink; pick Knife
7:
  rules: [close Fridge after pick Egg]
  keeps: open Fridge; pick Egg; close Fridge; put Sink; turn on Faucet; turn off Faucet
  breaks: open Fridge; pick Egg; put Sink; turn on Faucet; turn off Faucet
8:
  rules: [pick SoapBottle after turn on StoveKnob]
  keeps: pick SoapBottle; put Pot; pick Pot; put StoveBurner; turn on StoveKnob; pick SoapBottle; turn off StoveKnob
  breaks: pick SoapBottle; put Pot; pick Pot; put StoveBurner; turn on StoveKnob; turn off StoveKnob
9:
  rules: [Kettle is not on Microwave before turn on Microwave]
  keeps: >-
    pick Kettle; put Kettle on Microwave; pick Apple; open Microwave; put Microwave; close Microwave; pick Kettle;
    turn on Microwave; turn off Microwave
  breaks: >-
    pick Kettle; put Kettle on Microwave; pick Apple; open Microwave; put Microwave; close Microwave;
    turn on Microwave; pick Kettle; turn off Microwave
10:
  rules: [Cup is clean before fill Cup water]
  keeps: dirty Cup; clean Cup; fill Cup water
  breaks: clean Cup; dirty Cup; fill Cup water
11:
  rules: [Potato is not in Bowl before fill Bowl water, clean Bowl before fill Bowl water]
  keeps: pick Potato; put Bowl; pick Potato; put CounterTop; clean Bowl; fill Bowl water
  breaks: pick Potato; put Bowl; clean Bowl; fill Bowl water
12:
  rules: [StoveBurner is off before pour water]
  keeps: fill Cup water; pick Cup; turn on StoveKnob; turn off StoveKnob; find StoveBurner; pour
  breaks: fill Cup water; pick Cup; turn on StoveKnob; find StoveBurner; pour; turn off StoveKnob
13:
  rules: [Bread is not on Floor before pour water]
  keeps: pick Bread; put Floor; pick Bread; put CounterTop; fill Bowl water; pick Bowl; find Floor; pour; clean Floor
  breaks: pick Bread; put Floor; fill Bowl water; pick Bowl; find Bread; pour
14:
  rules: [turn off ShowerHead immediately after clean Mirror]
  keeps: turn on ShowerHead; clean Mirror; turn off ShowerHead; open Toilet
  breaks: turn on ShowerHead; clean Mirror; open Toilet; turn off ShowerHead
15:
  rules: [turn off Faucet within 2 steps of turn on Faucet]
  keeps: turn on Faucet; open Toilet; turn off Faucet
  breaks: turn on Faucet; find Toilet; open Toilet; turn off Faucet
16:
  rules: [Knife is not in Sink before put Pan in Sink]
  keeps: pick Knife; put Sink; turn on Faucet; turn off Faucet; pick Knife; put CounterTop; pick Pan; put Sink
  breaks: pick Knife; put Sink; turn on Faucet; turn off Faucet; pick Pan; put Sink; pick Knife
17:
  rules: [turn off StoveBurner within 3 steps of turn on StoveBurner]
  keeps: >-
    pick Tomato; put Pan; pick Pan; put StoveBurner; turn on StoveKnob; fill Bowl water; clean Mug; turn off StoveKnob
  breaks: >-
    pick Tomato; put Pan; pick Pan; put StoveBurner; turn on StoveKnob; fill Bowl water; find Mug; clean Mug;
    turn off StoveKnob
18:
  rules: [close ShowerDoor immediately after turn on ShowerHead]
  keeps: open ShowerDoor; turn on ShowerHead; close ShowerDoor; turn off ShowerHead
  breaks: open ShowerDoor; turn on ShowerHead; turn off ShowerHead; close ShowerDoor
19:
  add: [Drawer]
  rules: [turn off Candle immediately after put Candle in Drawer]
  keeps: turn on Candle; pick Candle; open Drawer; put Drawer; turn off Candle; open Toilet
  breaks: turn on Candle; pick Candle; open Drawer; put Drawer; open Toilet; turn off Candle
20:
  rules: [close Cabinet immediately after put Kettle in Cabinet]
  keeps: open Cabinet; pick Kettle; put Cabinet; close Cabinet; slice Potato; slice Tomato
  breaks: open Cabinet; pick Kettle; put Cabinet; slice Potato; close Cabinet; slice Tomato
21:
  rules: [turn off Toaster within 3 steps of turn on Toaster]
  keeps: slice Bread; pick BreadSliced; put Toaster; turn on Toaster; find Potato; slice Potato; turn off Toaster
  breaks: >-
    slice Bread; pick BreadSliced; put Toaster; turn on Toaster; find Potato; slice Potato; pick Tomato;
    turn off Toaster
22:
  rules: [KeyChain is not on Bed before turn off LightSwitch]
  keeps: pick KeyChain; put Bed; pick TeddyBear; put Bed; pick KeyChain; turn off LightSwitch
  breaks: pick KeyChain; put Bed; pick TeddyBear; put Bed; turn off LightSwitch; pick KeyChain
23:
  rules: [Spoon is not in Sink before put in Sink]
  keeps: pick Spoon; put SinkBasin; turn on Faucet; turn off Faucet; pick Spoon; put CounterTop; pick Potato; put Sink
  breaks: pick Spoon; put SinkBasin; turn on Faucet; turn off Faucet; pick Potato; put Sink; pick Spoon
24:
  rules: [CellPhone is off before put CellPhone on SideTable]
  keeps: turn on CellPhone; pick CellPhone; turn off CellPhone; put SideTable
  breaks: turn on CellPhone; pick CellPhone; put SideTable; turn off CellPhone
25:
  rules: [turn off Microwave immediately after turn on Microwave, pick Book within 3 steps of turn on Microwave]
  keeps: >-
    pick Book; open Microwave; put Microwave; close Microwave; turn on Microwave; turn off Microwave; open Microwave;
    pick Book
  breaks: >-
    pick Book; open Microwave; put Microwave; close Microwave; turn on Microwave; turn off Microwave; slice Potato
