"""How the held-out half of the panel tasks is worded. Model-written.

The reader has been tuned on these too. To measure it on words that it has not seen, use panel_wording.py.
"""

NAMES: dict[str, tuple[str, ...]] = {
    "autoclave": ("autoclave", "autoclave", "steriliser"),
    "laser-cutter": ("laser cutter", "laser"),
    "furnace": ("furnace", "box furnace"),
    "drive": ("drive", "motor drive"),
    "liquid": ("liquids", "media"),
    "dry goods": ("dry goods", "glassware"),
    "dry waste": ("dry waste", "waste bags"),
    "mixed": ("batch",),
    **{f"cycle{number}": (f"cycle {number}", f"program {number}") for number in (1, 2, 3, 4, 6)},
    **{stock: (stock.upper(),) for stock in ("mdf", "abs", "hdpe", "pvc")},
}

UNITS: dict[str, tuple[str, ...]] = {
    "autoclave": ("{} °C", "{} C", "{} degrees Celsius"),
    "laser-cutter": ("{}%", "{} percent", "{} per cent"),
    "furnace": ("{} °C", "{} C", "{} degrees Celsius"),
    "drive": ("{} Hz", "{} hz", "{} hertz"),
}

PHRASINGS: dict[str, tuple[str, ...]] = {
    "on": ("Please turn the {device} on.", "Let's have power on the {device}.", "The {device} is off. Switch it on."),
    "off": ("Switch off the {device} for me.", "Kill the power to the {device}.", "The {device} can be turned off."),
    "stop": ("Please stop the {device} right away.", "Abort the run.", "I want the {device} stopped."),
    "close": ("Would you shut the {door}?", "{door} closed, please.", "Don't leave the {device} {door} open."),
    "open": ("Open up the {device}.", "Could you open the {door}?", "Let me get inside: open the {door}."),
    "clear": (
        "The {device} shows an alarm. Reset it.",
        "Please clear the {alarm} fault.",
        "Make the alarm on the {device} go away.",
    ),
    "dial": (
        "Put the setpoint at {amount}.",
        "The dial should read {amount}.",
        "Adjust the {device} setpoint to {amount}.",
        "{amount} on the dial, please.",
    ),
    "select": ("Change the mode to {to}.", "The selector should be at {to}.", "Move the {device} selector to {to}."),
    "clear, off": (
        "Deal with the {alarm} alarm so that it's gone, then turn the power off.",
        "No alarm showing and power off is how I want the {device}.",
    ),
    "clear, open": (
        "Clear the fault, then open up the {device}.",
        "The {alarm} alarm needs resetting and the {door} needs opening.",
        "Please open the {door}, and clear the alarm as well.",
    ),
    "open, off": (
        "Power off, {door} open, please.",
        "Open up the {device} and make sure it ends up switched off.",
        "Maintenance wants the {device} off and its {door} open.",
    ),
    "secure": ("Lock the door of the {device}.", "Make sure the door is secured."),
    "release": ("Unlock the door of the {device}.", "Take the clamp off the door."),
    "start cycle": ("Kick off the cycle.", "Set the {device} running on the {load}; I'll come back for the end."),
    "start named cycle": (
        "Kick off {to} for the {load}.",
        "I want the {device} running on {to}.",
        "Begin {to} and leave it to run.",
    ),
    "sterilise": (
        "Please sterilize what's in the {device}.",
        "We need the {load} autoclaved.",
        "Put the {load} through the right cycle, start to finish.",
        "Make the {load} sterile.",
        "The {device} is loaded with the {load}. Sterilise the lot.",
    ),
    "sterilise, open": (
        "Autoclave the {load} and open the door when that's done.",
        "I'd like to find the {load} sterilised and the door open.",
        "First sterilize the {load}, after that open up so I can unload.",
    ),
    "sterilise, off": (
        "Last job today: sterilise the {load}, then power off.",
        "Get the {load} sterile and don't leave the {device} switched on.",
        "Before turning the {device} off, autoclave the {load}.",
    ),
    "sterilise, cool, open": (
        "Get the {load} sterilised, and open the door when everything has cooled.",
        "Door open, {load} sterile and no longer hot: that's what I need.",
        "Autoclave the {load}, allow time to cool off, and leave the door open.",
    ),
    "air on": ("Get the air flowing.", "We need the air on."),
    "air off": ("Shut the air off.", "We don't need the air any more, turn it off."),
    "fire": ("Go ahead and start the job.", "Get the laser running on the {stock}."),
    "fire at": (
        "Begin the job with the laser at {amount}.",
        "I want the laser running at {amount}.",
        "At {amount} power, start on the {stock} and leave it going.",
    ),
    "cut": (
        "Please laser the {stock} until the job is done.",
        "There's {stock} on the bed. Cut it.",
        "Complete the job on the {stock}.",
        "Could you cut out the {stock} piece?",
    ),
    "cut at": (
        "With the dial on {amount}, cut the {stock}.",
        "The {stock} needs cutting, at {amount} power.",
        "Do the {stock} job at {amount}, all the way through.",
    ),
    "cut, off": (
        "Get the {stock} cut and don't leave the machine switched on.",
        "Last job today: cut the {stock}, then power off.",
        "Before switching off the {device}, cut the {stock}.",
    ),
    "cut at, air off, open": (
        "Complete the {stock} at {amount}; after that, air off and lid up.",
        "Open the lid and shut off the air once you've cut the {stock} at {amount}.",
        "Use {amount} power to cut the {stock}, and leave the machine open with no air running.",
    ),
    "gas on": ("Get the nitrogen flowing.", "We need the gas on."),
    "gas off": ("Close the gas valve.", "No more nitrogen, please."),
    "purge": (
        "Do a complete nitrogen purge.",
        "The {device} has to be purged.",
        "Flush the air out of the chamber.",
    ),
    "bake": ("The lining is damp, so bake it out.", "Get the {device} baked out."),
    "heat": (
        "Warm the chamber up to {amount}.",
        "The {device} has to reach {amount}.",
        "Ramp to {amount}.",
        "Could you heat it until it's at {amount}?",
        "{amount} in the chamber, please.",
    ),
    "purge, heat": (
        "I need a purged chamber at {amount}.",
        "Before heating to {amount}, flush the {device} with nitrogen. Do both.",
    ),
    "hold without gas": (
        "Keep the chamber at {amount}, nitrogen off.",
        "I want the {device} sitting at {amount} with the heat on and the gas valve closed.",
    ),
    "bake, open": ("Open up the {device} after baking it out.", "Dry the lining with a bakeout, then open the door."),
    "cool, standby, off": (
        "Cool the {device} to room temperature and leave it off, in standby.",
        "End of shift: wait until it's cold, select standby and turn the power off.",
    ),
    "brake": ("Engage the brake.", "Hold the shaft with the brake."),
    "unbrake": ("Let the brake go.", "Disengage the holding brake."),
    "direction": ("Change the rotation to {to}.", "The direction should be {to}."),
    "tune": ("Get the {device} tuned.", "Autotune the motor.", "Have the {device} tune itself to the motor."),
    "run": (
        "Spin the motor at {amount} in {to}.",
        "Let's have the {device} running at {amount}, {to}.",
        "Drive the motor in {to} with the frequency at {amount}.",
        "At {amount}, going {to}: get the motor running.",
    ),
    "reach speed": (
        "Ramp the motor to {amount} in {to} until it shows ready.",
        "I want the motor at speed and steady: {to}, {amount}.",
        "Take it to {amount} {to} and see that the ready light comes on.",
    ),
    "brake, off": ("Park the motor: brake on, power off.", "Power the {device} down with the brake engaged."),
    "brake, open": ("Engage the brake, then open up the coupling guard.", "Guard open and brake on, please."),
    "tune, brake, off": (
        "After tuning the {device}, park it: brake on, power off.",
        "Get the {device} tuned, engage the brake and power down.",
    ),
}
