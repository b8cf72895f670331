import os

import pytest

from planvet.base.cache import Cache


@pytest.fixture
def cache(tmp_path):
    return Cache(tmp_path / "cache", ".entry", 2)


@pytest.mark.parametrize("damage", [lambda data: data[:-1], lambda data: data[:-1] + b"?", lambda data: b""])
def test_a_damaged_entry_is_a_miss(cache, damage):
    cache.write(b"key", b"value")
    assert (cache.read(b"key"), cache.read(b"other")) == (b"value", None)
    (file,) = cache.folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert cache.read(b"key") is None


def test_an_entry_that_others_could_have_written_is_a_miss(cache):
    cache.write(b"key", b"value")
    next(cache.folder.iterdir()).chmod(0o666)
    assert cache.read(b"key") is None


def test_the_oldest_entry_of_its_own_kind_makes_room(cache):
    other = cache._replace(suffix=".other")
    other.write(b"a", b"kept")
    cache.write(b"a", b"1")
    for file in cache.folder.iterdir():
        os.utime(file, (0, 0))
    cache.write(b"b", b"2")
    cache.write(b"c", b"3")
    assert [*map(cache.read, (b"a", b"b", b"c")), other.read(b"a")] == [None, b"2", b"3", b"kept"]
