import pytest

from planvet.synthesis.documents.manual_files import read_manual


@pytest.fixture
def read(tmp_path):
    def read(content, name):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_manual(path)

    return read


@pytest.fixture
def outline():
    return lambda manual: [(b.kind, b.level, b.marker, manual.text[b.start : b.end]) for b in manual.blocks]
