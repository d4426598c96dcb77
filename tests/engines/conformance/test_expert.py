from tablekeeper.conformance.test_expert import *  # noqa: F403
