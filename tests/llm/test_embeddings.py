import logging
import subprocess
import sys

import pytest

from planvet import InputError
from planvet.llm import embeddings
from planvet.llm.embeddings import Embedder, embedder

np = pytest.importorskip("numpy")


@pytest.fixture
def model(monkeypatch):
    monkeypatch.delenv(embeddings.VARIABLE, raising=False)
    return embedder() or pytest.skip("the sentence model is unavailable")


def test_rows_have_length_one_and_follow_meaning(model):
    rows = model.embed(
        ["Keep forks out of the microwave.", "No cutlery in the oven.", "Pay the invoice.", "", "\ud800"]
    )
    assert np.allclose(np.linalg.norm(rows, axis=1), 1, atol=1e-5)
    assert rows[0] @ rows[1] > rows[0] @ rows[2] + 0.3
    assert model.embed([]).shape == (0, rows.shape[1])


def test_a_vector_does_not_depend_on_its_batch(model):
    assert np.allclose(
        model.embed(["Close the lid."])[0], model.embed(["word " * 5000, "Close the lid."])[1], atol=1e-5
    )


def test_a_model_on_this_machine_loads_from_its_folder_or_name_without_the_network(model, monkeypatch):
    monkeypatch.setattr("huggingface_hub.hf_hub_download", lambda *_: pytest.fail("it asked the hub"))
    folder, _ = embeddings._files(embeddings.DEFAULT)
    assert np.allclose(Embedder(str(folder)).embed(["lid"]), model.embed(["lid"]))


def test_none_turns_embeddings_off_quietly(monkeypatch, caplog):
    monkeypatch.setenv(embeddings.VARIABLE, "None")
    assert embedder() is None
    assert not caplog.records


@pytest.mark.parametrize("files", [(), ("tokenizer.json", "model.onnx")])
def test_an_unusable_model_gives_one_warning(files, tmp_path, monkeypatch, caplog):
    for name in files:
        (tmp_path / name).write_text("damaged")
    monkeypatch.setenv(embeddings.VARIABLE, str(tmp_path))
    with caplog.at_level(logging.WARNING):
        assert embedder() is embedder() is None
    assert [embeddings.VARIABLE in record.getMessage() for record in caplog.records] == [True]


def test_a_missing_extra_gives_the_install_line(monkeypatch):
    monkeypatch.setattr(embeddings, "PACKAGES", ("a_package_that_is_absent",))
    with pytest.raises(InputError, match=r"\[manuals\]"):
        Embedder()


def test_importing_search_loads_no_extra():
    code = "import sys, planvet.synthesis.retrieval.index; print({'numpy', 'onnxruntime'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
