"""What makes the whole suite quicker."""

import gc
import os
import sys

import pytest

# Many tests start a Python of their own, which would otherwise compile every library again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.set_threshold(50_000)


def pytest_collection_finish():
    """The modules and tests stay to the end, so the garbage collector need not go through them again."""
    gc.freeze()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The address of one server for all the browser tests, as it and its workers take seconds to start."""
    from tests.browser import served

    with served(tmp_path_factory.mktemp("site")) as address:
        yield address
