"""Showing a place in JOSM, through its remote control on this computer."""

from __future__ import annotations

from qgis.PyQt.QtCore import QObject, QUrl
from qgis.PyQt.QtNetwork import QNetworkAccessManager, QNetworkProxy, QNetworkReply, QNetworkRequest

from ...language import tr
from .. import remembered
from ..messages import Messages

PORT = 8111
_PATIENCE_MS = 120_000  # JOSM may first ask its user


class Josm(QNetworkAccessManager):
    """Not QGIS's own manager, which would send the request through the user's proxy."""

    def __init__(self, messages: Messages, parent: QObject) -> None:
        super().__init__(parent)
        self._messages = messages
        self.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self.setRedirectPolicy(QNetworkRequest.RedirectPolicy.ManualRedirectPolicy)
        self.setTransferTimeout(_PATIENCE_MS)
        self.finished.connect(self._take_reply)

    def show(self, query: str | None) -> None:
        self._messages.clear()
        if query is None:
            self._messages.note(tr("This record has no location to show."))
        else:
            port = remembered.value("josm_port", PORT)
            self.get(QNetworkRequest(QUrl(f"http://127.0.0.1:{port}/load_and_zoom?{query}")))

    def _take_reply(self, reply: QNetworkReply) -> None:
        status = reply.attribute(QNetworkRequest.Attribute.HttpStatusCodeAttribute)
        if status is None:
            text = tr(
                "JOSM does not answer. Start it, and turn on Remote Control in its preferences."
            )
            self._messages.warn(text)
        elif status != 200:
            text = tr("JOSM refused to open the place. Check its Remote Control preferences.")
            self._messages.warn(text)
        reply.deleteLater()
