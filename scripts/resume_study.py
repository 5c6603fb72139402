"""Run by QGIS as it starts: makes the dock open on the study that CONFLATION_QA_STUDY names."""

import os
from pathlib import Path

from qgis.utils import iface

from conflation_qa.ui import remembered

if not remembered.recent_studies():
    iface.mainWindow().setGeometry(iface.mainWindow().screen().availableGeometry())
remembered.set_last_study(Path(os.environ["CONFLATION_QA_STUDY"]))
remembered.store("dock_open", True)
