import pytest

from planvet.synthesis.clauses.quantities import in_base_units, quantities


@pytest.mark.parametrize(
    ("text", "low", "high", "unit"),
    [
        ("max. 1,5 kg", None, 1.5, "kg"),
        ("no more than 1,000 rpm", None, 1000, "rpm"),
        ("Don't exceed 5 bar", None, 5, "bar"),
        ("The maximum load is 5 kg.", None, 5, "kg"),
        ("10 A max", None, 10, "A"),
        ("at least 1 1/2 inches", 1.5, None, "in"),
        ("Cook to 145oF (63 °C) or above", 145, None, "°F"),
        ("40 degrees F or below", None, 40, "°F"),
        ("between -20 and -80 °C", -80, -20, "°C"),
        ("\u221220°C to 40°C", -20, 40, "°C"),
        ("10\u201315 minutes", 10, 15, "min"),
        ("30 s to 2 min", 0.5, 2, "min"),
        ("121 ± 2 °C", 119, 123, "°C"),
        ("a 10-minute wait", 10, 10, "min"),
        ("two hundred and twenty-five grams", 225, 225, "g"),
        ("half an hour", 0.5, 0.5, "h"),
        ("more than two-thirds full", 66.7, None, "%"),
        ("0,125 L", 0.125, 0.125, "L"),
        ("12 000 x g", 12_000, 12_000, "xg"),
    ],
)
def test_a_quantity_is_read(text, low, high, unit):
    assert [(q.low, q.high, q.unit) for q in quantities(text)] == [(low, high, unit)]


@pytest.mark.parametrize(
    "text", ["in the 1990s", "put 2 in the pan", "step 3 a lid", "1/0 kg", "model X200W", "a second time"]
)
def test_other_numbers_are_not(text):
    assert quantities(text) == []


def test_two_amounts_are_not_a_range_or_a_conversion():
    text = "below 40 °F and 2 hours, then 1 L (5 gal)"
    assert [text[q.start : q.end] for q in quantities(text)] == ["below 40 °F", "2 hours", "1 L", "5 gal"]


def test_a_comparison_is_told_from_an_allowance():
    above, most = quantities("above 60 °C for at most 5 min")
    assert (above.strict, above.allowed, most.strict, most.allowed) == (True, False, False, True)


@pytest.mark.parametrize(
    ("value", "unit", "base"),
    [(212, "°F", 100), (500, "ml", 0.5), (2, "hours", 7200), (15, "psi", 1.034), (1, "lb", 0.4536)],
)
def test_base_units(value, unit, base):
    assert in_base_units(value, unit) == pytest.approx(base, rel=1e-3)
