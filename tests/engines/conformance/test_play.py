from tablekeeper.conformance.test_play import *  # noqa: F403
