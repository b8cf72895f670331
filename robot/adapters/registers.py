"""Values as Modbus holds them, in bits and 16-bit words."""

from __future__ import annotations

import math
import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction

COIL, DISCRETE_INPUT, HOLDING_REGISTER, INPUT_REGISTER = TABLES = (
    "coil",
    "discrete_input",
    "holding_register",
    "input_register",
)
FORMATS = {"uint16": ">H", "int16": ">h", "uint32": ">I", "int32": ">i", "float32": ">f"}


@dataclass(frozen=True)
class Point:
    """Where one value is kept, and how."""

    table: str
    address: int
    format: str = "uint16"
    low_word_first: bool = False
    bit: int | None = None
    scale: Decimal = Decimal(1)
    offset: Decimal = Decimal(0)
    codes: Mapping[int, str | bool] = field(default_factory=dict)
    invalid: tuple[Decimal, ...] = ()
    """What the device holds there when it has no reading, as with a broken sensor."""

    def __str__(self) -> str:
        return f"{self.table.replace('_', ' ')} {self.address}"

    @property
    def is_bit(self) -> bool:
        return self.table in (COIL, DISCRETE_INPUT) or self.bit is not None

    @property
    def addresses(self) -> range:
        return range(self.address, self.address + struct.calcsize(FORMATS[self.format]) // 2)

    def raw(self, words: Sequence[int]) -> Decimal:
        """The number in the words, before any scale or code."""
        data = struct.pack(f">{len(words)}H", *(reversed(words) if self.low_word_first else words))
        [number] = struct.unpack(FORMATS[self.format], data)
        if self.bit is not None:
            return Decimal(number >> self.bit & 1)
        if isinstance(number, float) and math.isfinite(number):
            # The shortest decimal that gives these bits: 0.1 must equal the 0.1 that a plan set.
            texts = (f"{number:.{digits}g}" for digits in range(1, 10))
            return next(Decimal(text) for text in texts if _packed(">f", float(text)) == data)
        return Decimal(number)

    def decode(self, words: Sequence[int]) -> bool | str | Decimal | None:
        """None when the words stand for nothing that the map lists."""
        raw = self.raw(words)
        if not raw.is_finite() or raw in self.invalid:
            return None
        if self.codes:
            return self.codes.get(int(raw))
        return bool(raw) if self.is_bit else raw * self.scale + self.offset

    def words(self, raw: Fraction | Decimal | int) -> tuple[int, ...] | None:
        """None unless they hold exactly this number. A rounded setpoint is not the one that was verified."""
        if self.is_bit:
            return (int(raw),) if raw in (0, 1) else None
        if abs(Fraction(raw)) > 2**128:
            return None
        data = _packed(FORMATS[self.format], float(raw) if self.format == "float32" else int(raw))
        if data is None:
            return None
        words = struct.unpack(f">{len(data) // 2}H", data)[:: -1 if self.low_word_first else 1]
        return words if Fraction(self.raw(words)) == Fraction(raw) else None

    def encode(self, amount: Decimal) -> tuple[int, ...] | None:
        return self.words((Fraction(amount) - Fraction(self.offset)) / Fraction(self.scale))


def _packed(layout: str, number: float) -> bytes | None:
    try:
        return struct.pack(layout, number)
    except (struct.error, OverflowError):
        return None
