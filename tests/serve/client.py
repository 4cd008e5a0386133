"""A server of our own on loopback, and a client that holds each answer to the OpenAPI document."""

import http.client
import json
import os
import re
import shutil
import unittest
from urllib.parse import urlencode, urlsplit

import jsonschema
from archive import Archive


def needs(program):
    """Skips a test without the program; but not in CI, which installs them all."""
    is_there = shutil.which(program, path=f"{os.environ['PATH']}:/usr/games")
    return unittest.skipUnless(is_there or os.environ.get("CI"), f"{program} is not installed")


class ServerTest(unittest.TestCase):
    routes_seen = set()

    def setUp(self):
        self.archive = Archive()
        self.addCleanup(self.archive.close)
        self.archive.import_examples()
        self.start()

    def start(self, *options):
        self.archive.kill_server()
        self.address = urlsplit(self.archive.serve(*options))
        ServerTest.document = json.load(self.send("GET", "/api/openapi.json"))

    def connect(self):
        connection = http.client.HTTPConnection(self.address.netloc, timeout=60)
        self.addCleanup(connection.close)
        return connection

    def send(self, method, target, body=None, headers=None):
        connection = self.connect()
        all_headers = {"Authorization": "Bearer secret", **(headers or {})}
        connection.request(method, target, body, {k: v for k, v in all_headers.items() if v})
        return connection.getresponse()

    def check(self, value, schema):
        jsonschema.Draft202012Validator({**self.document, **schema}).validate(value)

    def call(self, method, path, query, body=None, status=200):
        """The answer's object, or a list of a stream's."""
        route = re.sub(r"/\d+", "/{id}", path)
        operation = self.document["paths"][route][method.lower()]
        if isinstance(body, dict):
            if status == 200:
                self.check(body, operation["requestBody"]["content"]["application/json"]["schema"])
            body = json.dumps(body)
        response = self.send(method, f"{path}?{urlencode(query, doseq=True)}", body)
        text = response.read().decode(errors="replace")
        self.assertEqual(response.status, status, text)
        if status != 200:
            self.check(json.loads(text), {"$ref": "#/components/schemas/Refusal"})
            return json.loads(text)
        self.assertLessEqual(set(query), {each["name"] for each in operation["parameters"]})
        self.routes_seen.add((route, method.lower()))
        kind = response.getheader("Content-Type")
        schema = operation["responses"]["200"]["content"][kind]["schema"]
        if kind == "application/octet-stream":
            return text
        is_feed = kind == "text/event-stream"
        lines = re.findall(r"(?m)^data: (\{.+\})$", text) if is_feed else text.splitlines()
        values = [json.loads(line) for line in lines]
        for value in values:
            self.check(value, schema)
        return values[0] if kind == "application/json" else values

    def get(self, path, status=200, **query):
        return self.call("GET", "/api/" + path, query, None, status)

    def post(self, path, status=200, **body):
        return self.call("POST", "/api/" + path, {}, body, status)

    def upload(self, data, **query):
        return self.call("POST", "/api/import", query, data)

    def printed(self, *arguments):
        text = self.archive.run(*arguments, "--format", "json")
        return [json.loads(line) for line in text.splitlines()]
