from graphlib import TopologicalSorter

import grimp


def test_no_circle_of_imports_runs_through_a_packages_own_file():
    """import-linter compares siblings, so it cannot see one between an __init__.py and the modules beside it."""
    graph = grimp.build_graph("arkanoid", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules
