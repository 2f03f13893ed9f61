"""A reverse proxy with HTTPS, on loopback, as a tunnel or a web server would stand in front."""

import http.client
import socket
import ssl
import threading
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import trustme

PUBLIC_NAME = "play.example"
_OWN_HEADERS = ("connection", "content-length", "transfer-encoding")


class _Forwarder(BaseHTTPRequestHandler):
    def _forward(self):
        proxy = self.server
        headers = dict(self.headers) | {"X-Forwarded-For": self.client_address[0]}
        if not proxy.keeps_host:
            headers["Host"] = f"127.0.0.1:{proxy.target}"
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            with closing(
                http.client.HTTPConnection("127.0.0.1", proxy.target, timeout=40)
            ) as behind:
                behind.request(self.command, self.path, body, headers)
                answer = behind.getresponse()
                status, headers, body = answer.status, answer.getheaders(), answer.read()
        except (OSError, http.client.HTTPException):
            status, headers, body = 502, [], b""
        with suppress(OSError):
            self.send_response_only(status)
            for name, value in headers:
                if name.lower() not in _OWN_HEADERS:
                    self.send_header(name, value)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    do_GET = do_POST = _forward


class HttpsProxy(ThreadingHTTPServer):
    """It leads to the port `target`. Its certificate is made for it alone."""

    def __init__(self, target=0, *, keeps_host=True):
        super().__init__(("127.0.0.1", 0), _Forwarder)
        self.target, self.keeps_host, self.port = target, keeps_host, self.server_address[1]
        self.address, self._authority = f"https://{PUBLIC_NAME}:{self.port}", trustme.CA()
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._authority.issue_cert(PUBLIC_NAME, "127.0.0.1").configure_cert(context)
        self.socket = context.wrap_socket(
            self.socket, server_side=True, do_handshake_on_connect=False
        )
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_failure):
        self.shutdown()
        self.server_close()

    def connection(self):
        """One that checks the certificate against the public name, and never looks that name up."""
        context = ssl.create_default_context()
        self._authority.configure_trust(context)
        connection = http.client.HTTPConnection(PUBLIC_NAME, self.port)
        plain = socket.create_connection(("127.0.0.1", self.port), timeout=60)
        connection.sock = context.wrap_socket(plain, server_hostname=PUBLIC_NAME)
        return connection
