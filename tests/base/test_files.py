import pytest

from planvet.base.errors import InputError
from planvet.base.files import decode

TEXT = "pick Crème\nset Oven to 200 °C\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_unicode_reads_the_same_however_it_was_saved(encoding, ending):
    assert decode(TEXT.replace("\n", ending).encode(encoding), "plan.txt") == TEXT


@pytest.mark.parametrize(
    "data",
    [
        "wait\n°".encode("cp1252"),
        "wait\n°".encode("utf-8-sig")[:-1],
        "wait\nwait".encode("utf-16")[:-1],
        b"wait\n" + "wait".encode("utf-16"),
        b"wait\n" + "wait".encode("utf-16-le"),
    ],
)
def test_what_would_be_a_guess_is_refused_with_its_line_and_the_fix(data):
    with pytest.raises(InputError, match=r"^plan\.txt, line 2: .* Save it as UTF-8"):
        decode(data, "plan.txt")
