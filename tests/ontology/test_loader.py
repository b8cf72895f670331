import hashlib
import subprocess
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from planvet.base.errors import InputError
from planvet.ontology.loader import load
from planvet.ontology.owl import OWL
from planvet.ontology.syntax import write
from planvet.ontology.syntax.phrasing import render
from planvet.ontology.syntax.syntaxes import SYNTAXES, parse

BASE = "urn:test:base"


def ontology(path, name, *imports, frames=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = ["Prefix: : <urn:e#>", f"Ontology: <{name}>", *(f"Import: <{iri}>" for iri in imports), frames]
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def catalog(folder, entries):
    path = folder / "catalog-v001.xml"
    path.write_text(f'<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">\n{entries}</catalog>')
    return path


def names(loaded):
    return [Path(document.file).name for document in loaded.documents]


def logic(loaded):
    return [render(axiom) for axiom in loaded.axioms if axiom.is_logical]


@pytest.fixture
def top(tmp_path):
    return ontology(tmp_path / "top.omn", "urn:test:top", BASE)


def test_imports_resolve_in_the_documented_order(tmp_path, top):
    given, mapped, shipped = (ontology(tmp_path / "far" / name, BASE) for name in ("given", "mapped", "shipped"))
    ontology(tmp_path / "beside.owl", BASE)
    path = catalog(tmp_path, f'<uri name="{BASE}" uri="far/{mapped.name}"/>')
    assert names(load([top, given], known={BASE: shipped})) == ["given", "top.omn"]
    assert names(load([top], known={BASE: shipped})) == ["mapped", "top.omn"]
    path.unlink()
    assert names(load([top], known={BASE: shipped})) == ["shipped", "top.omn"]
    assert names(load([top])) == ["beside.owl", "top.omn"]


def test_an_import_may_be_a_file_iri_a_relative_path_or_a_version(tmp_path):
    far = ontology(tmp_path / "my files" / "far.omn", "urn:test:far")
    ontology(tmp_path / "near" / "near.omn", "urn:test:near")
    (tmp_path / "v.ofn").write_text("Ontology(<urn:test:v> <urn:test:v1>)")
    top = ontology(tmp_path / "top.omn", "urn:test:top", far.as_uri(), "near/near.omn", "urn:test:v1")
    assert names(load([top])) == ["far.omn", "near.omn", "v.ofn", "top.omn"]


@pytest.mark.parametrize(
    "entries",
    [
        f'<group xml:base="my%20files/"><uri name="{BASE}" uri="base"/></group>',
        '<rewriteURI uriStartString="urn:test:" rewritePrefix="my files/"/>',
        '<nextCatalog catalog="catalog-v001.xml"/><nextCatalog catalog="my files/catalog-v001.xml"/>',
    ],
)
def test_forms_of_catalog(tmp_path, top, entries):
    ontology(tmp_path / "my files" / "base", BASE)
    catalog(tmp_path / "my files", f'<uri name="{BASE}" uri="base"/>')
    catalog(tmp_path, entries)
    assert names(load([top])) == ["base", "top.omn"]


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ("<uri", "not well-formed"),
        (f'<uri name="{BASE}"/>', "no 'uri' attribute"),
        (f'<url name="{BASE}" uri="beside.owl"/>', "not supported"),
        (f'<uri name="{BASE}" uri="gone.owl"/>', "gone.owl, which is not a file"),
    ],
)
def test_a_broken_catalog_is_an_error_even_when_the_import_is_at_hand(tmp_path, top, entries, message):
    ontology(tmp_path / "beside.owl", BASE)
    path = catalog(tmp_path, entries)
    with pytest.raises(InputError, match=message) as caught:
        load([top])
    assert (caught.value.file, caught.value.line) == (str(path), 2)


def test_the_fix_for_a_missing_import_works(tmp_path, top):
    (tmp_path / "broken.owl").write_text("Ontology(")
    with pytest.raises(InputError, match=r"cannot be read: .*broken\.owl") as caught:
        load([top])
    entry = f'<uri name="{BASE}" uri="FILE"/>'
    assert (caught.value.file, caught.value.line) == (str(top), 3)
    assert entry in caught.value.fix
    ontology(tmp_path / "FILE", BASE)
    catalog(tmp_path, entry)
    assert names(load([top])) == ["FILE", "top.omn"]


def test_neighbours_that_differ_are_not_chosen_between(tmp_path, top):
    ontology(tmp_path / "base.omn", BASE, frames="Class: A SubClassOf: owl:Nothing")
    ontology(tmp_path / "base-old.omn", BASE, frames="Class: A")
    with pytest.raises(InputError, match=r"files that differ: base-old\.omn, base\.omn"):
        load([top])


def test_files_in_a_cycle_use_each_others_names_and_load_once(tmp_path):
    one = ontology(tmp_path / "one.omn", "urn:one", "urn:two", frames="Class: A SubClassOf: r some A")
    two = ontology(tmp_path / "two.omn", "urn:two", "urn:one", "urn:two", frames="ObjectProperty: r Domain: A")
    (tmp_path / "link.omn").symlink_to(one)
    loaded = load([one, two, tmp_path / "link.omn"])
    assert names(loaded) == ["two.omn", "one.omn"]
    assert logic(loaded) == ["r Domain A", "A SubClassOf r some A"]


@pytest.mark.parametrize("syntax", SYNTAXES)
def test_names_come_from_imports_of_imports_in_any_syntax(tmp_path, syntax):
    base = parse(f"Ontology(<{BASE}> Declaration(DataProperty(<urn:e#t>)))", "base")
    (tmp_path / "base.owl").write_text(write(base, syntax))
    ontology(tmp_path / "middle.omn", "urn:middle", BASE)
    top = ontology(tmp_path / "top.omn", "urn:top", "urn:middle", frames="Individual: a Facts: t 5")
    assert load([top]).axioms[-1].kind == "DataPropertyAssertion"


def test_anonymous_individuals_of_two_files_stay_two(tmp_path):
    paths = [ontology(tmp_path / n, f"urn:{n}", frames=f"Class: {n} Individual: _:x Types: {n}") for n in "AB"]
    assert len({axiom.args[1] for axiom in load(paths).axioms if axiom.is_logical}) == 2


def test_inputs_hold_every_file_that_decided_the_result(tmp_path, top, monkeypatch):
    base = ontology(tmp_path / "far" / "base.omn", BASE)
    monkeypatch.chdir(tmp_path)
    digests = {str(path): hashlib.sha256(path.read_bytes()).hexdigest() for path in (top, base)}
    assert dict(load(["top.omn"], known={BASE: base}).inputs) == digests | {str(tmp_path / "catalog-v001.xml"): ""}


@pytest.mark.parametrize("syntax", SYNTAXES)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_files_saved_on_windows(tmp_path, syntax, encoding):
    document = parse('Ontology(DataPropertyAssertion(<urn:e#t> <urn:e#a> "60 °C\nhot"))', "k")
    (tmp_path / "k.owl").write_bytes(write(document, syntax).replace("\n", "\r\n").encode(encoding))
    assert load([tmp_path / "k.owl"]).axioms[-1] == document.axioms[0]


def test_xml_is_read_in_the_encoding_that_it_declares(tmp_path):
    text = f'<?xml version="1.0" encoding="ISO-8859-1"?><Ontology xmlns="{OWL}" ontologyIRI="urn:café"/>'
    (tmp_path / "k.owl").write_bytes(text.encode("latin-1"))
    assert load([tmp_path / "k.owl"]).documents[0].iri == "urn:café"


def test_loading_manchester_syntax_does_not_import_rdflib(tmp_path):
    code = "import sys; from planvet.ontology import loader; import planvet.ontology.syntax.phrasing"
    code += "; loader.load(sys.argv[1:]); print('rdflib' in sys.modules)"
    path = ontology(tmp_path / "k.omn", BASE)
    assert subprocess.check_output([sys.executable, "-c", code, path], text=True) == "False\n"


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Serves the folder `site` on the loopback address. Gives its URL and the paths that were asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

        def log_error(self, *_):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path / "site")) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}", asked
        running.shutdown()


def test_the_network_is_used_only_on_request(tmp_path, server):
    url, asked = server
    ontology(tmp_path / "site" / "base.omn", BASE, frames="Class: A SubClassOf: owl:Nothing")
    top = ontology(tmp_path / "top.omn", "urn:top", f"{url}/base.omn")
    with pytest.raises(InputError, match="was not found"):
        load([top])
    assert asked == []
    assert logic(load([top], fetch=True)) == ["A SubClassOf Nothing"]
    assert asked == ["/base.omn"]


def test_a_failed_fetch_is_an_input_error(tmp_path, server):
    with pytest.raises(InputError, match="404"):
        load([ontology(tmp_path / "top.omn", "urn:top", f"{server[0]}/gone.omn")], fetch=True)


def test_a_fetched_file_cannot_import_a_local_one(tmp_path, server):
    local = ontology(tmp_path / "own" / "local.omn", "urn:local")
    ontology(tmp_path / "site" / "base.omn", BASE, local.as_uri())
    with pytest.raises(InputError, match="was not found"):
        load([ontology(tmp_path / "top.omn", "urn:top", f"{server[0]}/base.omn")], fetch=True)


def test_a_known_file_is_parsed_anew_when_it_changes(tmp_path):
    path = tmp_path / "known.omn"
    for name in ("A", "B", "A"):
        path.write_text(f"Prefix: : <urn:k#>\nOntology: <urn:k>\nClass: {name}\n")
        (axiom,) = load([path], known={"urn:k": path}).axioms
        assert axiom.args[0].args == (f"urn:k#{name}",)
