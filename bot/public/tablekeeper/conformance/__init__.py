"""The tests that every game passes. `tablekeeper conformance GAME` runs them on one."""

import pytest

pytest.register_assert_rewrite(f"{__name__}.playthroughs", f"{__name__}.kept_saves")
