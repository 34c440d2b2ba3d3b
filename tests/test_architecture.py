import ast
from pathlib import Path

import pytest

import anekarth

PACKAGE = Path(anekarth.__file__).parent
#: The order of docs/architecture.md. A name imports only from its own layer and earlier ones.
LAYERS = [
    "arrays batching errors files progress terminal",
    "text",
    "lexicon",
    "wordnet",
    "analysis",
    "methods",
    "tagger results ranking explanation",
    "display",
    "formats",
    "corpus",
    "search evaluation",
    "cli web integrations",
]
LAYER_OF = {name: number for number, names in enumerate(LAYERS) for name in names.split()}


@pytest.mark.parametrize("name", LAYER_OF)
def test_imports_run_one_way(name):
    paths = [*PACKAGE.glob(f"{name}.py"), *PACKAGE.glob(f"{name}/**/*.py")]
    statements = [node for path in paths for node in ast.parse(path.read_text("utf-8")).body]
    modules = {node.module for node in statements if isinstance(node, ast.ImportFrom)}
    imported = {module.split(".")[1] for module in modules if module.startswith("anekarth.")}
    assert paths
    assert [other for other in imported if LAYER_OF[other] > LAYER_OF[name]] == []
