"""Manuals of fictional devices."""

from planvet.synthesis.documents.manual_files import read_manual

STERILISER = """# Vapora 40 autoclave

The Vapora 40 was first built in 2019. It has a steel chamber.

## Safety

WARNING: Escaping steam causes severe burns.

Never:

- autoclave bleach or solvents
- force the door

Wear heat-resistant gloves when unloading. Do not load more than 4 L at once.
If autoclaving liquids, loosen every cap. For dry loads, add a drying phase of at least 20 minutes.
Do not open the door while the autoclave is running. For volumes over 2 L, extend the cycle to 45 minutes.

## Running a cycle

Before you begin, the drain must be clear.

1. Make sure the tank is full. Close the door until it clicks.
2. Press the START button. The green lamp lights up. If the lamp stays dark, press it again, up to three times.
3. Once the gauge reads zero, open the door.

## Panel

The START button (also called the RUN key) is to the left of the mode dial. The mode dial is on the front panel.

## Data

| Load | Max. temperature (°C) | Time (min) |
|---|---|---|
| Glassware | 134 | 15-20 |
"""

OVEN = """# Lumo microwave oven

## Cookware

Do not put these in the oven:

- metal forks and foil
- sealed jars

| Do | Don't |
|---|---|
| Stir soup halfway | Heat eggs in their shells |

DO NOT RUN THE OVEN EMPTY. Never reach behind the oven while it is running.

## Clock

Press CLOCK and enter the hour. Thank you for choosing Lumo. Do not hesitate to write to us.
"""


def manual_of(folder, text, name="manual.md"):
    (folder / name).write_text(text, encoding="utf-8")
    return read_manual(folder / name)
