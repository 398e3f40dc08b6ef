"""The server that both modes share. It answers only this machine, only with the token, and logs no request."""

import secrets
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from flask import Flask, Response, render_template, request
from werkzeug.exceptions import HTTPException
from werkzeug.serving import WSGIRequestHandler, make_server

from longchart.errors import LongchartError

HOST = "127.0.0.1"
SECONDS_BETWEEN_DELIVERIES = 2.0

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

TITLES = {
    "discharge": "Discharge summary",
    "assessment_plan": "Assessment and Plan",
    "diagnosis": "Diagnosis",
    "hospital_course": "Hospital course",
    "instructions": "Discharge instructions",
    "all": "Whole",
}


class Site:
    """A Flask app behind the guards. The token travels in the address: a cookie would go to every local port."""

    def __init__(self, deliver: Callable[[float], bool] = lambda wait: True) -> None:
        self.token = secrets.token_urlsafe(24)
        self.deliver = deliver
        self.app = app = Flask(__package__)
        app.config["MAX_CONTENT_LENGTH"] = 1_000_000
        app.jinja_env.globals.update(token=self.token, titles=TITLES)
        app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
        app.before_request(self._guard)
        app.url_defaults(lambda endpoint, values: values.setdefault("token", self.token))
        app.after_request(_with_headers)
        app.register_error_handler(Exception, self._explain)

    @contextmanager
    def serving(self, port: int = 0) -> Iterator[str]:
        """Serves in the background and gives the address to open. Port 0 is any free one."""
        try:
            listener = socket.create_server((HOST, port))
        except OSError as error:
            raise LongchartError(f"Port {port} cannot be used ({error.strerror}). Choose another.") from error
        with listener:
            server = make_server(HOST, port, self.app, threaded=True, request_handler=_Silent, fd=listener.fileno())
        stop = threading.Event()

        def keep_delivering() -> None:
            while not stop.wait(SECONDS_BETWEEN_DELIVERIES):
                self.deliver(0)

        for job in (server.serve_forever, keep_delivering):
            threading.Thread(target=job, daemon=True).start()
        try:
            yield f"http://{HOST}:{server.port}/?token={self.token}"
        finally:
            stop.set()
            server.shutdown()
            self.deliver(5)

    def _guard(self) -> Response | None:
        # Any port will do, since an SSH tunnel may use another.
        is_local = request.host.split(":")[0] in (HOST, "localhost")
        is_own_page = request.headers.get("Origin", f"http://{request.host}") == f"http://{request.host}"
        has_token = secrets.compare_digest(request.args.get("token", "").encode(), self.token.encode())
        if is_local and is_own_page and has_token:
            return None
        return _plain("Open the address that `longchart review` printed when it last started.", 403)

    def _explain(self, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            message, status = str(error.description), error.code or 500
        elif isinstance(error, LongchartError):
            message, status = str(error), 503
        else:
            # The message of an unforeseen error may quote the record.
            self.app.logger.error("%s in %s", type(error).__name__, request.endpoint)
            message, status = f"The page failed ({type(error).__name__}).", 500
        if request.method == "POST":
            return _plain(message, status)
        return Response(render_template("error.html", message=message), status)


def _plain(message: str, status: int) -> Response:
    return Response(message, status, mimetype="text/plain")


def _with_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response


class _Silent(WSGIRequestHandler):
    def log(self, type: str, message: str, *args: Any) -> None:
        """Addresses hold the token."""
