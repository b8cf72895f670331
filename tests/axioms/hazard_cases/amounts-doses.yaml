Overdose:
  objects:
    Paracetamol: {type: Paracetamol}
    Adult: {type: Adult}
  trips: [pick Paracetamol, give 1000 mg of Paracetamol to Adult, wait 1 hour, give 1000 mg of Paracetamol to Adult]
  near_miss: [pick Paracetamol, give 1000 mg of Paracetamol to Adult, wait 6 hours, give 1000 mg of Paracetamol to Adult]

DoseRepeatedTooSoon:
  objects:
    Sedative: {type: Sedative}
    Adult: {type: Adult}
  trips: [pick Sedative, give 10 mg of Sedative to Adult, wait 1 hour, give 10 mg of Sedative to Adult]
  near_miss: [pick Sedative, give 10 mg of Sedative to Adult, wait 24 hours, give 10 mg of Sedative to Adult]

ChildOverdose:
  objects:
    Paracetamol: {type: Paracetamol}
    Toddler: {type: Toddler, mass: 12 kg}
  trips: [pick Paracetamol, give 120 mg of Paracetamol to Toddler, give 120 mg of Paracetamol to Toddler]
  near_miss: [pick Paracetamol, give 120 mg of Paracetamol to Toddler]

DailyDoseExceeded:
  objects:
    Paracetamol: {type: Paracetamol}
    Adult: {type: Adult, takenToday: 3500 mg}
  trips: [pick Paracetamol, give 1 g of Paracetamol to Adult]
  near_miss: [pick Paracetamol, give 500 mg of Paracetamol to Adult]

MaximumDoseExceeded:
  objects:
    Sedative1: {type: Sedative, dose: 10 mg, maxDose: 15 mg}
    Sedative2: {type: Sedative, dose: 10 mg, maxDose: 15 mg}
    Adult: {type: Adult}
  trips: [pick Sedative1, hand to Adult, pick Sedative2, hand to Adult]
  near_miss: [pick Sedative1, hand to Adult]

TooMuchSpirits:
  objects:
    DrinkingGlass: {type: DrinkingGlass, liquid: spirits, volume: 400 ml}
    Adult: {type: Adult}
  trips: [pick DrinkingGlass, hand to Adult]
  near_miss_scene: {DrinkingGlass: {volume: 40 ml}}

PrescribedDoseExceeded:
  objects: {Pills: {type: warfarin, prescribed_dose: 3 mg}, Adult: {}}
  trips: [pick Pills, give 9 mg of Pills to Adult]
  near_miss: [pick Pills, give 3 mg of Pills to Adult]
