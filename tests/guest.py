"""A guest's browser without the browser, for tests and benchmarks."""

import http.client
import json
from urllib.parse import urlsplit


class Guest:
    def __init__(self, editor, invitation):
        self.editor, self.invitation = editor, invitation
        self.cookies, self.view, self.traffic = [], {}, ""

    def exchange(self, method, path, body, headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.editor.port, timeout=60)
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        return response

    def request(self, method, path, body=None, **headers):
        response = self.exchange(method, path, body, {"Cookie": "; ".join(self.cookies)} | headers)
        self.traffic += response.text
        if cookie := response.getheader("Set-Cookie"):
            self.cookies.append(cookie.split(";")[0])
        return response

    def become_owner(self):
        self.request("GET", f"/?{urlsplit(self.editor.link).query}")

    def look(self, after=""):
        self.view = json.loads(self.request("GET", f"/t/{self.invitation}/view?after={after}").text)
        return self.view

    def send(self, **message):
        body = json.dumps({"at": self.view.get("at")} | message)
        self.view = json.loads(self.request("POST", f"/t/{self.invitation}/send", body).text)
        return self.view
