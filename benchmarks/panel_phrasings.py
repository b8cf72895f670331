"""How the tuning half of the panel tasks is worded, for each kind of goal in panel_recipes.py. Model-written."""

NAMES: dict[str, tuple[str, ...]] = {
    "laser-cutter": ("laser cutter", "cutter"),
    "drive": ("drive", "motor drive"),
    "liquid": ("liquids", "bottles"),
    "mixed": ("load",),
    **{f"cycle{number}": (f"cycle {number}",) for number in (1, 2, 3, 4, 6)},
    **{stock: (stock.upper(),) for stock in ("mdf", "abs", "hdpe", "pvc")},
}

UNITS: dict[str, tuple[str, ...]] = {
    "autoclave": ("{} °C", "{} degrees"),
    "laser-cutter": ("{} %", "{}%", "{} percent"),
    "furnace": ("{} °C", "{}°C", "{} degrees"),
    "drive": ("{} Hz", "{}Hz", "{} hertz"),
}

PHRASINGS: dict[str, tuple[str, ...]] = {
    "on": ("Switch the {device} on.", "Power up the {device}.", "Can you turn on the {device}?"),
    "off": ("Turn off the {device}.", "Power the {device} down, please.", "We're done, switch the {device} off."),
    "stop": ("Stop the {device}.", "Halt the {device} now.", "Hit stop on the {device}."),
    "close": ("Close the {device} {door}.", "Shut the {door} of the {device}.", "The {door} is open, please close it."),
    "open": ("Open the {device} {door}.", "I need the {door} of the {device} open.", "Get the {door} open for me."),
    "clear": ("Clear the alarm on the {device}.", "Reset the {alarm} alarm.", "Get rid of that {alarm} alarm."),
    "dial": ("Set the {device} dial to {amount}.", "Change the setpoint to {amount}.", "Dial in {amount}, please."),
    "select": ("Select {to} on the {device}.", "Turn the mode selector to {to}.", "Put the selector on {to}."),
    "clear, off": (
        "Clear the alarm and switch the {device} off.",
        "Before you power the {device} down, reset the {alarm} alarm.",
    ),
    "clear, open": (
        "Reset the {alarm} alarm and open the {door}.",
        "I want the alarm cleared and the {door} of the {device} open.",
        "Open the {door} once you have got rid of the alarm.",
    ),
    "open, off": (
        "Switch the {device} off and open the {door}.",
        "Leave the {device} powered down with the {door} open.",
        "Get the {door} open, and turn the power off too.",
    ),
    "secure": ("Secure the {device} door.", "Clamp the door."),
    "release": ("Release the {device} door.", "Unclamp the door."),
    "start cycle": ("Start the {device}.", "Get a cycle going for the {load}, and leave it running."),
    "start named cycle": (
        "Start {to} on the {device}.",
        "Get the {load} going on {to}, no need to wait for the end.",
        "Select {to} and start it.",
    ),
    "sterilise": (
        "Sterilise the {load}.",
        "Autoclave the {load}, please.",
        "Run the {load} through a full cycle.",
        "I need the {load} in the {device} sterile.",
        "Can you get the {load} sterilized?",
    ),
    "sterilise, open": (
        "Sterilise the {load}, then open the door.",
        "Run the {load} through the {device} and leave the door open afterwards.",
        "Open up the {device} after you have sterilised the {load}.",
    ),
    "sterilise, off": (
        "Sterilise the {load} and switch the {device} off.",
        "Autoclave the {load}, and power down when it's done.",
        "Turn the {device} off after putting the {load} through a full cycle.",
    ),
    "sterilise, cool, open": (
        "Sterilise the {load}, let the load cool and open the door.",
        "I want the {load} sterile and cooled down, with the door open.",
        "See a whole cycle through, wait for the {load} to cool, then open up.",
    ),
    "air on": ("Turn the air on.", "Start the air flow on the {device}."),
    "air off": ("Switch off the air flow.", "Turn the air off on the {device}."),
    "fire": ("Start the laser.", "Fire the laser at the {stock} and leave it running."),
    "fire at": (
        "Start the laser at {amount}.",
        "Get the job going at {amount} power, no need to wait for it.",
        "Set the power to {amount} and fire the laser.",
    ),
    "cut": (
        "Cut the {stock}.",
        "Run the job on the {stock} to the end.",
        "I need the {stock} on the bed cut.",
        "Get this {stock} job finished, please.",
    ),
    "cut at": (
        "Cut the {stock} at {amount}.",
        "Using {amount} power, run the whole job on the {stock}.",
        "Engrave the {stock} with the laser set to {amount}.",
    ),
    "cut, off": (
        "Cut the {stock} and switch the {device} off.",
        "Finish the {stock} job, then power down.",
        "Turn the {device} off after you have cut the {stock}.",
    ),
    "cut at, air off, open": (
        "Cut the {stock} at {amount}, then turn the air off and open the lid.",
        "Finish the job at {amount} power and leave the lid open with the air off.",
        "I want the {stock} cut at {amount}. Afterwards stop the air flow and open up.",
    ),
    "gas on": ("Turn the gas on.", "Open the nitrogen valve."),
    "gas off": ("Shut off the nitrogen.", "Turn the gas off."),
    "purge": ("Purge the {device}.", "Flush the chamber with nitrogen.", "I need the chamber purged."),
    "bake": ("Bake out the {device}.", "Run a full bakeout to dry the lining."),
    "heat": (
        "Heat the {device} to {amount}.",
        "Bring the chamber to {amount}.",
        "I need the {device} at {amount}.",
        "Get it up to {amount}, please.",
        "Take the {device} to {amount} and wait until it's there.",
    ),
    "purge, heat": ("Purge the {device}, then heat it to {amount}.", "Bring the chamber to {amount} after a purge."),
    "hold without gas": (
        "Bring the {device} to {amount} and hold it there with the gas off.",
        "With no nitrogen flowing, get the chamber to {amount} and keep it there.",
    ),
    "bake, open": ("Bake out the {device} and then open the door.", "Get the bakeout done and leave the door open."),
    "cool, standby, off": (
        "Let the {device} cool right down, put it in standby and switch it off.",
        "Shut down: chamber cold, selector on standby, power off.",
    ),
    "brake": ("Apply the brake.", "Put the holding brake on."),
    "unbrake": ("Release the brake.", "Take the brake off."),
    "direction": ("Set the direction to {to}.", "Switch the direction selector over to {to}."),
    "tune": ("Tune the {device}.", "Do a complete tuning run.", "The {device} needs tuning, please do it."),
    "run": (
        "Run the motor {to} at {amount}.",
        "Start the {device} at {amount}, direction {to}.",
        "I need the motor running {to} at {amount}.",
        "{to} at {amount}, please, and leave it running.",
    ),
    "reach speed": (
        "Bring the motor up to speed, {amount} {to}.",
        "Run {to} at {amount} and wait for the ready lamp.",
        "Get the {device} to {amount} in {to}, and make sure it has reached that speed.",
    ),
    "brake, off": ("Stop the motor, apply the brake and switch off.", "Leave the {device} braked and powered down."),
    "brake, open": ("Put the brake on and open the guard.", "I need the guard open, with the shaft braked."),
    "tune, brake, off": (
        "Tune the {device}, then apply the brake and switch it off.",
        "Do the tuning run and leave the {device} braked with the power off.",
    ),
}
