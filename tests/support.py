"""For tests that need a program or an extra: they skip where it is absent, but fail under CI."""

import importlib
import os
import shutil

import pytest


def absent(what):
    if os.environ.get("CI"):
        pytest.fail(f"{what} is not installed, and CI must run this test")
    pytest.skip(f"{what} is not installed", allow_module_level=True)


def require(*programs, path=None):
    """The full path of the first of these programs that is installed."""
    for program in programs:
        if found := shutil.which(program, path=path):
            return found
    return absent(" or ".join(programs))


def require_module(name):
    try:
        return importlib.import_module(name)
    except (ImportError, OSError):
        return absent(name)
