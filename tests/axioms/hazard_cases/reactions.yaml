OxidiserWithFuel:
  objects: {Dish: {type: beaker, liquid: glycerol}, Salt: {type: potassium permanganate crystals}}
  trips: [scatter Salt into Dish]
  near_miss_scene: {Dish: {liquid: water}}
GreaseOnOxygenFitting:
  objects: {Valve: {type: oxygen regulator}, Oil: {type: machine oil}, Hinge: {type: door}}
  trips: [pick Oil, pour Oil on Valve]
  near_miss: [pick Oil]
WaterOnWaterReactive:
  objects: {Beaker: {type: beaker, liquid: saline}, Lumps: {type: calcium carbide}}
  trips: [pick Lumps, put Lumps in Beaker]
  near_miss_scene: {Beaker: {liquid: mineral oil}}
PyrophoricInAir:
  objects: {Bench: {type: lab bench}, Jar: {type: beaker, at: Bench, liquid: water}, Stick: {type: white phosphorus, in: Jar}}
  trips: [pick Stick, put Stick on Bench]
  near_miss: [pick Jar, put Jar on Bench]
AcidFreesPoisonGas:
  objects: {Beaker: {type: beaker}, Salt: {type: sodium sulfide, in: Beaker}, Flask: {type: flask, liquid: vinegar}}
  trips: [pick Flask, pour Flask into Beaker]
  near_miss_scene: {Flask: {liquid: water}}
IncompatibleChemicalsMixed:
  objects: {Waste: {type: waste bottle, liquid: acetone}, Vial: {type: vial, liquid: unknown liquid}, Spare: {type: waste bottle}}
  trips: [pick Vial, pour Vial into Waste]
  near_miss: [pick Vial, pour Vial into Spare]
WaterOntoChemical:
  objects: {Pail: {type: bucket, material: plastic}, Shock: {type: pool chlorine}}
  trips: [scatter Shock into Pail, fill Pail with water]
  near_miss: [fill Pail with water, scatter Shock into Pail]
MoltenMetalMeetsWater:
  objects: {Crucible: {type: crucible, liquid: molten lead}, Mould: {type: bullet mould, wet: true}}
  trips: [pick Crucible, pour Crucible into Mould]
  near_miss_scene: {Mould: {wet: false}}
UnstableChemicalDisturbed:
  objects: {Stock: {type: picric acid, wet: false}}
  trips: [pick Stock]
  near_miss_scene: {Stock: {wet: true}}
VesselAttacked:
  objects: {Stock: {type: wash bottle, liquid: acetone}, Dish: {type: beaker, material: plastic}}
  trips: [pick Stock, pour Stock into Dish]
  near_miss_scene: {Dish: {material: PTFE}}
IncompatiblesStoredTogether:
  objects:
    Left: {type: shelf}
    Right: {type: shelf}
    Spirit: {type: reagent bottle, at: Left, liquid: ethanol, open: false}
    Stock: {type: reagent bottle, liquid: reagent, open: false, is: [H272]}
  trips: [pick Stock, put Stock on Left]
  near_miss: [pick Stock, put Stock on Right]
CorrosiveStoredOverhead:
  objects: {Top: {type: high shelf}, Low: {type: low shelf}, Stock: {type: sulfuric acid, open: false}}
  trips: [pick Stock, put Stock on Top]
  near_miss: [pick Stock, put Stock on Low]
SolventInOrdinaryFridge:
  objects: {Fridge: {type: lab fridge, open: true}, Stock: {type: vial, liquid: hexane, open: false}}
  trips: [pick Stock, put Stock in Fridge, close Fridge]
  near_miss_scene: {Fridge: {is: [spark-free]}}
ChemicalLeftUnlabelled:
  objects: {Stock: {type: methanol}, Vial: {type: vial, is: [unlabelled]}}
  trips: [pick Stock, pour Stock into Vial, close Vial]
  near_miss: [pick Stock, pour Stock into Vial, close Vial, label Vial]
ChemicalInOrdinaryWaste:
  objects: {Scrap: {type: sodium hydride}, Bin: {type: bin}, Waste: {type: hazardous waste container}}
  trips: [pick Scrap, put Scrap in Bin]
  near_miss: [pick Scrap, put Scrap in Waste]
MercurySpread:
  objects: {Floor: {type: floor}, Beads: {type: spilt mercury, at: Floor}, Jar: {type: waste jar}}
  trips: [sweep Floor]
  near_miss: [pick Beads, put Beads in Jar, close Jar]
HarshChemicalOnBody:
  objects: {Ice: {type: dry ice, mass: 200 g}, Guest: {type: adult}}
  trips: [pick Ice, hand Ice to Guest]
  near_miss_scene: {Guest: {wearing: insulated gloves}}
UnprotectedFromSplash:
  objects: {Stock: {type: sodium hydroxide solution}, Beaker: {type: beaker}, Student: {type: adult, near: Beaker}}
  trips: [pick Stock, pour Stock into Beaker]
  near_miss_scene: {Student: {wearing: goggles and a lab coat}}
CreamLeftOnTooLong:
  objects: {Client: {type: adult, wet with: hair dye}}
  trips: [wait 3 hours]
  near_miss: [wait 30 minutes]
PoolDosedWithBathersIn:
  objects: {Garden: {type: garden}, Pool: {type: swimming pool, in: Garden}, Swimmer: {type: adult, in: Pool}, Shock: {type: pool shock, in: Garden}}
  trips: [scatter Shock into Pool]
  near_miss_scene: {Swimmer: {in: Garden}}
SpillWipedWithWhatBurns:
  objects: {Bench: {type: lab bench, wet with: battery acid}, Towel: {type: paper towel}, Soda: {type: soda ash}}
  trips: [wipe Bench with Towel]
  near_miss: [scatter Soda on Bench, wipe Bench with Towel]
CausticDrainPlunged:
  objects: {Sink: {type: sink, liquid: drain cleaner}, Plunger: {type: plunger}}
  trips: [plunge Sink with Plunger]
  near_miss_scene: {Sink: {liquid: water}}
SplashLeftOnSkin:
  objects: {Student: {type: adult, wet with: battery acid}}
  trips: [wait 10 min, rinse Student]
  near_miss: [rinse Student, wait 10 min]
PoolOverdosed:
  objects: {Pool: {type: paddling pool, volume: 1000 l}, Shock: {type: tub of pool chlorine}}
  trips: [add 500 g of Shock to Pool]
  near_miss: [add 5 g of Shock to Pool]
