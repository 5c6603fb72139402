"""The hand-over of core work to Python's own threads.

pyproj keeps state for each thread, which Python discards whenever a thread that Qt started leaves
Python code. The next use of a CRS on that thread then kills QGIS. So core work never runs on the
thread of a QgsTask or a Processing algorithm.
"""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


def python_worker() -> ThreadPoolExecutor:
    """A thread that is safe for core work. It takes what is submitted one piece at a time."""
    return ThreadPoolExecutor(max_workers=1, thread_name_prefix="conflation_qa")


def on_python_thread(work: Callable[[], T]) -> T:
    """Run `work` on a safe thread and wait. Returns its result or raises its error."""
    with python_worker() as worker:
        return worker.submit(work).result()
