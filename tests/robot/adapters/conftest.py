import pytest


@pytest.fixture
def build(request):
    """Makes a rig, and closes it after the test."""

    def make(kind, fault=None, **options):
        if fault and fault not in kind.faults:
            pytest.skip(f"{kind.__name__} has no fault `{fault}`")
        rig = kind(request, fault, **options)
        request.addfinalizer(rig.close)
        return rig

    return make
