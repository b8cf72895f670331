"""The units that manuals use, by the ways in which they are written."""

from __future__ import annotations

import re
from typing import NamedTuple


class Unit(NamedTuple):
    symbol: str
    dimension: str
    factor: float
    spelling: str
    """A pattern. Case matters only inside `(?-i:)`."""
    offset: float = 0.0


_DEGREE = r"(?:[°º˚⁰]|(?-i:o)(?=\s?(?-i:[CF])\b)|deg(?:rees?|\.)?)\s?"
# Of two spellings with the same beginning, the longer comes first.
UNITS = (
    Unit("°C", "temperature", 1, rf"{_DEGREE}(?:celsius|centigrade|C)|℃|celsius|(?-i:C)"),
    Unit("°F", "temperature", 5 / 9, rf"{_DEGREE}(?:fahrenheit|F)|℉|fahrenheit|(?-i:F)", -32),
    Unit("K", "temperature", 1, "kelvins?", -273.15),
    Unit("°", "degrees", 1, "degrees?|[°º˚]"),
    Unit("rpm", "rotation", 1, r"rpm|r/min|revolutions per minute"),
    Unit("xg", "acceleration", 1, r"[x\u00d7]\s?g|rcf"),
    Unit("ft/min", "speed", 0.00508, r"l?fpm|(?:linear )?(?:feet|ft\.?)(?: per |/)min(?:ute)?"),
    Unit("m/s", "speed", 1, r"m/s(?:ec)?|met(?:er|re)s per second"),
    Unit("km/h", "speed", 1 / 3.6, "km/h|kph"),
    Unit("mph", "speed", 0.44704, "mph|miles per hour"),
    Unit("L/min", "flow", 1, r"l/min|lpm|lit(?:er|re)s per minute"),
    Unit(
        "psi", "pressure", 0.0689476, r"psi[ga]?|(?:pounds|lbs?\.?) per square inch|(?:pounds|lbs?\.?) (?:of )?pressure"
    ),
    Unit("mbar", "pressure", 0.001, "mbar|millibars?|hPa"),
    Unit("bar", "pressure", 1, "bars?"),
    Unit("kPa", "pressure", 0.01, "kPa"),
    Unit("MPa", "pressure", 10, "MPa"),
    Unit("Pa", "pressure", 1e-5, "(?-i:Pa)|pascals?"),
    Unit("atm", "pressure", 1.01325, "atm|atmospheres?"),
    Unit("torr", "pressure", 0.00133322, r"torr|mm\s?Hg"),
    Unit("kg", "mass", 1, "kgs?|kilo(?:gram(?:me)?)?s?"),
    Unit("mg", "mass", 1e-6, "mg|milligrams?"),
    Unit("g", "mass", 0.001, "gram(?:me)?s?|(?-i:g)"),
    Unit("t", "mass", 1000, "tonnes?"),
    Unit("lb", "mass", 0.45359237, "lbs?|pounds?"),
    Unit("fl oz", "volume", 0.0295735, r"fl\.?\s?oz|fluid ounces?"),
    Unit("oz", "mass", 0.0283495, "oz|ounces?"),
    Unit("mL", "volume", 0.001, "(?-i:m[lL]s?|ML)|millilit(?:er|re)s?|cc"),
    Unit("µL", "volume", 1e-6, "[µμu]l|microlit(?:er|re)s?"),
    Unit("cL", "volume", 0.01, "(?-i:c[lL])"),
    Unit("L", "volume", 1, "lit(?:er|re)s?|ltrs?|l"),
    Unit("gal", "volume", 3.78541, "gal(?:lon)?s?"),
    Unit("qt", "volume", 0.946353, "qts?|quarts?"),
    Unit("pt", "volume", 0.473176, "pints?"),
    Unit("cup", "volume", 0.236588, "cups?"),
    Unit("tbsp", "volume", 0.0147868, "tbsp|tablespoons?"),
    Unit("tsp", "volume", 0.00492892, "tsp|teaspoons?"),
    Unit("ms", "time", 0.001, "(?-i:ms)|milliseconds?"),
    Unit("s", "time", 1, r"sec(?:ond)?s?|(?<!\d{3}0)(?-i:s)"),
    Unit("min", "time", 60, "min(?:ute)?s?"),
    Unit("h", "time", 3600, "hours?|hrs?|(?-i:h)"),
    Unit("day", "time", 86_400, "days?"),
    Unit("week", "time", 604_800, "weeks?"),
    Unit("month", "time", 2_629_800, "months?"),
    Unit("year", "time", 31_557_600, "years?|yrs?"),
    Unit("mm", "length", 0.001, "(?-i:mm|MM)|millimet(?:er|re)s?"),
    Unit("cm", "length", 0.01, "cm|centimet(?:er|re)s?"),
    Unit("m", "length", 1, "met(?:er|re)s?|(?-i:m)"),
    Unit("in", "length", 0.0254, r'inch(?:es)?|in(?=\.(?!$)|\))|(?<=[\d½¼¾])["”″]'),
    Unit("ft", "length", 0.3048, "feet|foot|ft"),
    Unit("kW", "power", 1000, "kW|kilowatts?"),
    Unit("mW", "power", 0.001, "(?-i:mW)|milliwatts?"),
    Unit("W", "power", 1, "watts?|(?-i:W)"),
    Unit("kV", "voltage", 1000, "kV|kilovolts?"),
    Unit("V", "voltage", 1, r"volts?|(?-i:V)(?:\s?[AD]C)?"),
    Unit("mA", "current", 0.001, "(?-i:mA)|milliamp(?:ere)?s?"),
    Unit("A", "current", 1, r"amp(?:ere)?s?|(?-i:A)"),
    Unit("Hz", "frequency", 1, "Hz|hertz"),
    Unit("dB", "loudness", 1, "dBA?|decibels?"),
    Unit("ppm", "percentage", 1e-4, "ppm|parts per million"),
    Unit("%", "percentage", 1, r"%|per\s?cent"),
)
SPELLINGS = "|".join(unit.spelling for unit in UNITS)
_BY_SYMBOL = {unit.symbol: unit for unit in UNITS}
_PATTERNS = [(re.compile(unit.spelling, re.I), unit) for unit in UNITS]


def unit_named(written: str) -> Unit | None:
    written = written.strip()
    if written in ('"', "”", "″"):
        written = "in"
    return _BY_SYMBOL.get(written) or next((unit for pattern, unit in _PATTERNS if pattern.fullmatch(written)), None)


def in_base_units(value: float, unit: str) -> float:
    """In kg, litres, °C, seconds, metres, bar, W, V, A, % or rpm. A number without a known unit stays as it is."""
    known = unit_named(unit)
    return float(f"{(value + known.offset) * known.factor:.9g}") if known else value
