# The development environment: real QGIS, the libraries it ships with, and the checking tools.
name: conflation-qa
channels:
  - conda-forge
dependencies:
  - qgis=3.44
  - sqlite>=3.45  # with an older one, `import qgis.core` can fail
  - charset-normalizer
  - geopandas
  - jinja2
  - matplotlib-base
  - numpy
  - openpyxl
  - pandas
  - pyarrow
  - pyogrio
  - pyproj
  - scipy
  - shapely>=2
  - pip
  - setuptools
  - bandit
  - hypothesis
  - lxml
  - markdown-it-py
  - mypy
  - pytest
  - pytest-qt
  - pytest-xdist
  - ruff
  - scikit-learn
  - statsmodels
