import shutil
import subprocess
import sys
import zipfile

from benchmarks.servers import call, started
from tests.conftest import ROOT
from tests.test_layers import MAY_IMPORT

PROGRAM = """
import sys
from planvet.app.cli import main
import planvet
assert planvet.__file__.startswith(sys.path[1]), planvet.__file__
sys.exit(main(sys.argv[1:]))
"""


def test_a_wheel_built_from_a_git_url_verifies_and_serves_outside_the_checkout(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for name in (*MAY_IMPORT, "docs", "examples"):
        shutil.copytree(ROOT / name, source / name, symlinks=True, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    git = [
        "git",
        "-C",
        source,
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    ]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "A copy"]):
        subprocess.run([*git, *command], check=True)
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "wheel", "--no-deps", "-w", tmp_path, f"git+{source.as_uri()}"], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert "planvet/scenegraph/shapes.ttl" in names
    assert not [name for name in names if name.startswith(("planvet/docs", "planvet/examples"))]
    assert not [name for name in names if name.endswith(".jar") or not name.startswith("planvet")]
    subprocess.run([*pip, "install", "--no-deps", "--target", site, wheel], check=True)
    arguments = ["verify", ROOT / "examples/heat-with-fork.txt", "--scene", ROOT / "examples/kitchen.yaml"]
    environment = {"PYTHONPATH": str(site), "PLANVET_CACHE": str(tmp_path / "cache")}
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM, *arguments], cwd=tmp_path, env=environment, capture_output=True
    )
    assert (done.returncode, done.stdout[:6], done.stderr) == (1, b"UNSAFE", b"")
    with started("serve", "--no-workspace", "--ledger", tmp_path, cwd=tmp_path, **environment) as (address, _):
        shown = {page: call(address, f"/api/console/{page}") for page in ("examples", "photo", "benchmarks")}
        assert [call(address, "/")[0], *(status for status, _ in shown.values())] == [200] * 4
    assert shown["photo"][1] == (ROOT / "examples/coffee.jpg").read_bytes()
