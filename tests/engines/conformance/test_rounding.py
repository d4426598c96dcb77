from engines.core import add_up
from tablekeeper.conformance.test_rounding import *  # noqa: F403


def test_add_up_rounds_after_each_value():
    assert add_up([1e16, 1.0, -1e16]) == 0.0
