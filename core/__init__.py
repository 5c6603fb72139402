"""The whole method, free of Qt and QGIS."""
