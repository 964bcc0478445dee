from hypothesis import Phase, settings

from tests.packs.editors import Editors

TestEditors = Editors.TestCase
TestEditors.settings = settings(max_examples=25, stateful_step_count=30, phases=[Phase.generate])
