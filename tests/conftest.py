"""Links the checkout into a fresh QGIS profile, where Python and QGIS both find `trajsift`."""

import os
import sys
import tempfile

import pytest
import workbench

_PROFILE = tempfile.TemporaryDirectory(prefix="trajsift-")
if os.name != "nt":  # Wine cannot make links, so `make windows` puts one on the path
    sys.path.insert(0, str(workbench.make_profile(_PROFILE.name)))
os.environ.update(workbench.environment(_PROFILE.name))


@pytest.fixture(scope="module", autouse=True)
def gdal_state():
    """pyogrio leaves its handlers of GDAL's errors in place, and turns curves off."""
    yield
    if "pyogrio" in sys.modules:
        from osgeo import gdal, ogr

        ogr.SetNonLinearGeometriesEnabledFlag(True)
        for _ in range(100):
            gdal.PopErrorHandler()


@pytest.fixture(scope="session")
def profile():
    return _PROFILE.name
