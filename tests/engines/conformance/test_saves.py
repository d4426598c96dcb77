from tablekeeper.conformance.test_saves import *  # noqa: F403
