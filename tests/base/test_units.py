from decimal import Decimal

import pytest

from planvet.base.units import WrongUnit, amount_text, read_amount


@pytest.mark.parametrize(
    ("text", "unit", "number"),
    [
        ("1.5 l", "ml", "1500"),
        ("1.5L", "ml", "1500"),
        ("200 ML", "ml", "200"),
        ("8 oz", "ml", "236.5882365"),
        ("16 oz", "kg", "0.45359237"),
        ("1/2 cup", "ml", "118.29411825"),
        ("1,500 W", "W", "1500"),
        ("2 kW", "W", "2000"),
        ("212 °F", "°C", "100"),
        ("32F", "°C", "0"),
        ("\u221218 degrees Celsius", "°C", "-18"),
        ("373.15 K", "°C", "100"),
        ("500 MG", "mg", "500"),
        ("90 seconds", "min", "1.5"),
        ("2 HOURS", "s", "7200"),
        ("half an hour", "s", "1800"),
        ("a minute", "s", "60"),
        ("two and a half hours", "min", "150"),
        ("1 hour and 30 minutes", "min", "90"),
        ("an hour and a half", "min", "90"),
        ("1 1/2 hours", "min", "90"),
        ("1h30min", "min", "90"),
        ("2 days", "h", "48"),
        ("2 l/min", "ml/min", "2000"),
        ("6 inches", "m", "0.1524"),
    ],
)
def test_amounts_as_people_write_them(text, unit, number):
    assert read_amount(text, unit) == Decimal(number)


@pytest.mark.parametrize(
    "text", ["", "5", "min", "1,5 min", "5-10 min", "5 min 10 min", "5 to 10 min", "5 blinks", "a while", "5 min twice"]
)
def test_what_is_no_certain_amount_is_not_read(text):
    assert read_amount(text, "s") is None


@pytest.mark.parametrize(("text", "unit"), [("3 kg", "ml"), ("5 m", "s"), ("200 degrees", "°C"), ("2 l", "kg")])
def test_a_unit_of_something_else_is_an_error(text, unit):
    with pytest.raises(WrongUnit, match="cannot be converted"):
        read_amount(text, unit)


@pytest.mark.parametrize(
    ("number", "unit", "text"),
    [
        ("90", "s", "90 s"),
        ("60", "s", "1 min"),
        ("3600", "s", "60 min"),
        ("600", "min", "10 h"),
        ("0.5", "min", "30 s"),
        ("1500", "ml", "1.5 l"),
        ("0.05", "m", "5 cm"),
        ("0", "kg", "0 kg"),
        ("100", "°C", "100 °C"),
    ],
)
def test_amounts_are_written_to_be_read_back(number, unit, text):
    assert amount_text(Decimal(number), unit) == text
    assert read_amount(text, unit) == Decimal(number)
