"""Run by QGIS as it starts: makes the dock open on the study that CONFLATION_QA_STUDY names."""

import os
from pathlib import Path

from qgis.utils import iface

from conflation_qa.ui import recall

if not recall.recent_studies():
    iface.mainWindow().setGeometry(iface.mainWindow().screen().availableGeometry())
recall.set_last_study(Path(os.environ["CONFLATION_QA_STUDY"]))
recall.set_dock_open(True)
