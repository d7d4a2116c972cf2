"""No module, and no script of the page, imports itself by way of others."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import president

WEB = Path(president.__file__).resolve().parent / "web"
IMPORT = re.compile(r"""\b(?:from|import)\s*\(?\s*["'](\.[^"']+\.js)["']""")
TYPE_COMMENT = re.compile(r"/\*\*.*?\*/", re.DOTALL)


def imported_by(script):
    code = TYPE_COMMENT.sub("", script.read_text("utf-8"))
    return {(script.parent / path).resolve() for path in IMPORT.findall(code)}


def test_the_modules_import_in_no_circle():
    graph = grimp.build_graph("president", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert imports["president.engine.plays.sets"]
    TopologicalSorter(imports).prepare()


def test_the_pages_scripts_import_in_no_circle():
    imports = {script: imported_by(script) for script in WEB.rglob("*.js")}
    assert imports[WEB / "app.js"]
    assert set().union(*imports.values()) <= set(imports)
    TopologicalSorter(imports).prepare()  # Its error names the circle.
