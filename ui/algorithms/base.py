"""What every algorithm does around its call of the core."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputDefinition,
    QgsProcessingOutputFile,
)

from ...language import naming, tr
from .. import libraries
from ..threads import on_python_thread
from .parameters import Parameter, is_optional, switch

if TYPE_CHECKING:
    from .call import Call

Results = dict[str, Any]


class Algorithm(QgsProcessingAlgorithm):
    """A subclass says what it takes and gives, and does its `work` with plain values.

    The name of its class, in lower case, is the id by which users' models and scripts call it.
    """

    title = help = ""
    inputs: Sequence[Parameter] = ()
    # Besides the destinations among the inputs, and the study, which is always passed on.
    outputs: Sequence[QgsProcessingOutputDefinition] = ()

    def __init__(self, stage: str) -> None:
        super().__init__()
        self._stage = stage

    def define(self) -> None:
        """Set `title`, `help`, `inputs` and any `outputs`, now that they can be translated."""
        raise NotImplementedError

    def work(self, call: Call) -> Results | None:
        """Runs on a thread of Python's own. It must touch no layer."""
        raise NotImplementedError

    def name(self) -> str:
        return type(self).__name__.lower()

    def displayName(self) -> str:
        return self.title

    def shortHelpString(self) -> str:
        return self.help

    def groupId(self) -> str:
        return self._stage

    def group(self) -> str:
        return {
            "prepare": tr("1. Set up"),
            "sample": tr("2. Sample and label"),
            "results": tr("3. Results"),
        }[self._stage]

    def createInstance(self) -> Algorithm:
        return type(self)(self._stage)

    def initAlgorithm(self, _configuration: Any = None) -> None:
        self.define()
        for parameter in self.inputs:
            self.addParameter(parameter)
        if self._files_out():
            self.addParameter(switch("OVERWRITE", tr("Replace existing tables and layers")))
        if self.parameterDefinition("STUDY") and not self.outputDefinition("STUDY"):
            self.addOutput(QgsProcessingOutputFile("STUDY", tr("Study")))
        for output in self.outputs:
            self.addOutput(output)

    def canExecute(self) -> tuple[bool, str]:
        missing = libraries.missing()
        return not missing, "\n".join(libraries.advice(missing)) if missing else ""

    def prepareAlgorithm(
        self, values: Mapping[str, Any], context: QgsProcessingContext, _: QgsProcessingFeedback
    ) -> bool:
        able, reason = self.canExecute()
        if not able:
            raise QgsProcessingException(reason)
        self._values = self._read(values, context, destinations=False)
        return True

    def processAlgorithm(
        self,
        values: Mapping[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> Results:
        from .call import Call

        # Only this context remembers which outputs are to be opened afterwards.
        self._values |= self._read(values, context, destinations=True)
        call = Call(self._values, feedback)
        results = on_python_thread(lambda: self._explained_work(call))
        # An output that was not asked for is None, as an undefined figure is.
        names = (output.name() for output in self.outputDefinitions())
        return {name: results.get(name, self._values.get(name)) for name in names}

    def _explained_work(self, call: Call) -> Results:
        with self._explaining():
            call.begin(self.title)
            call.refuse_replacing(self._files_out())
            return self.work(call) or {}

    def _files_out(self) -> list[str]:
        """A study is left out, since it never replaces a file."""
        return [it.name() for it in self.destinationParameterDefinitions() if it.name() != "STUDY"]

    def _read(
        self, values: Mapping[str, Any], context: QgsProcessingContext, *, destinations: bool
    ) -> dict[str, Any]:
        from .values import value_of

        found = {}
        for parameter in self.parameterDefinitions():
            if parameter.isDestination() == destinations:
                with self._explaining():
                    value = found[parameter.name()] = value_of(parameter, values, context)
                if value in (None, []) and not is_optional(parameter):
                    raise QgsProcessingException(
                        tr("{parameter} is needed.", parameter=parameter.name())
                    )
        return found

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        from ...core import ConflationQAError

        parameters = self.parameterDefinitions()
        labels = {it.name().lower(): f"{it.description()} [{it.name()}]" for it in parameters}
        try:
            with naming(labels):
                yield
        except ConflationQAError as error:
            raise QgsProcessingException(str(error)) from None
