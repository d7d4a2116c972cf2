"""What is shipped is whole, and plays outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BUILT = ("__pycache__", "*.so", "*.pyd", "*.egg-info")


def test_a_wheel_built_from_the_sdist_holds_every_file_and_plays(tmp_path):
    pytest.importorskip("build")
    tree, dist, site = tmp_path / "tree", tmp_path / "dist", tmp_path / "site"
    shutil.copytree(ROOT / "src", tree / "src", ignore=shutil.ignore_patterns(*BUILT))
    for name in ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tree)
    files = (path for path in (tree / "src").rglob("*") if path.is_file())
    expected = {path.relative_to(tree / "src").as_posix() for path in files}
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", dist, tree]
    subprocess.run(build, env={**os.environ, "PRESIDENT_UNCOMPILED": "1"}, check=True)

    with tarfile.open(next(dist.glob("*.tar.gz"))) as sdist:
        assert expected <= {name.partition("/src/")[2] for name in sdist.getnames()}
    with zipfile.ZipFile(next(dist.glob("*.whl"))) as wheel:
        assert expected == {name for name in wheel.namelist() if name.startswith("president/")}
        wheel.extractall(site)

    def president(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(site), "PRESIDENT_DATA": str(tmp_path)}
        command = [sys.executable, "-m", "president", *arguments]
        return subprocess.run(command, cwd=dist, env=environment, capture_output=True, check=True)

    simulate = ("simulate", "--bots", "lowest,random,casual", "--matches", "1", "--json")
    first, second = president(*simulate), president(*simulate)
    assert json.loads(first.stdout)["rounds"] == 5
    assert (b"slower" in first.stderr, b"slower" in second.stderr) == (True, False)


def test_every_dependency_is_pinned_within_its_range():
    requirements = pytest.importorskip("packaging.requirements")
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = [requirements.Requirement(line) for line in lines]
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project = declared["project"]
    groups = [declared["build-system"]["requires"], project["dependencies"]]
    for group in (*groups, *project["optional-dependencies"].values()):
        for needed in map(requirements.Requirement, group):
            name = needed.name.lower().replace("_", "-")
            versions = [next(iter(pin.specifier)).version for pin in pins if pin.name == name]
            assert versions, f"{name} is missing from constraints.txt"
            assert all(version in needed.specifier for version in versions), needed
