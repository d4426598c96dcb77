from tablekeeper.conformance.test_pictures import *  # noqa: F403
