# The development environment. The Makefile creates it, and can swap in another QGIS version.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - qgis=3.44
  - sqlite>=3.51  # older ones can crash qgis_process
  - numpy
  - scipy
  - shapely
  - pywavelets
  - pandas  # these six are for Python without QGIS; the plugin needs none
  - geopandas
  - pyogrio
  - pyarrow
  - dask-core
  - distributed
  - postgis  # the tests start a server of their own
  - pytest
  - ruff=0.16
  - mypy=2.3
  - bandit  # the QGIS plugin repository rejects what it finds
  - git  # a test installs the package from a repository
  - pip
  - setuptools>=77
