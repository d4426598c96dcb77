from tablekeeper.conformance.test_components import *  # noqa: F403
