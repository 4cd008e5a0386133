import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urljoin, urlsplit

from archive import OPERA
from browser import BrowserTest

LOCKED = "This browser has no key"


class GettingIn(BrowserTest):
    def setUp(self) -> None:
        super().setUp()
        self.archive.import_examples()
        self.address = self.archive.serve()

    def enter(self) -> None:
        self.driver.get(self.address)
        self.see("Morphy")

    def test_a_spent_address_lets_no_other_browser_in(self) -> None:
        self.enter()
        self.assertNotIn("token", self.driver.current_url)
        self.driver.get(urljoin(self.address, f"/games/{OPERA}"))
        self.see("Morphy", "h1")
        self.enter()
        self.driver.execute_script("localStorage.clear()")
        self.driver.get(self.address)
        self.see(LOCKED)
        self.find("input").send_keys(self.archive.next_address(), "\n")
        self.see("Morphy")

    def test_another_local_server_is_sent_no_secret(self) -> None:
        heard: list[str] = []

        class Neighbour(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                heard.append(str(self.headers))
                self.send_error(404)

            def log_message(self, *_: object) -> None:
                pass

        port = urlsplit(self.address).port
        old_cookie = {"name": f"boardlog_{port}", "value": "secret", "url": self.address}
        self.driver.execute_cdp_cmd("Network.setCookie", {**old_cookie, "httpOnly": True})
        self.enter()
        with ThreadingHTTPServer(("127.0.0.1", 0), Neighbour) as neighbour:
            threading.Thread(target=neighbour.serve_forever).start()
            self.driver.get(f"http://127.0.0.1:{neighbour.server_port}/")
            neighbour.shutdown()
        self.assertNotRegex(heard[0], "(?i)cookie|authorization|token")

    def test_a_restart_keeps_a_browser_in_until_the_token_changes(self) -> None:
        def restart() -> None:
            self.archive.kill_server()
            self.archive.serve("--port", str(urlsplit(self.address).port))

        self.enter()
        restart()
        self.archive.run("tag", OPERA, "White=Ash")
        self.see("Ash")
        self.archive.environment["BOARDLOG_TOKEN"] = "another"
        restart()
        self.see(LOCKED)

    def test_an_export_is_downloaded(self) -> None:
        saving = {"behavior": "allow", "downloadPath": str(self.archive.folder)}
        self.driver.execute_cdp_cmd("Browser.setDownloadBehavior", saving)
        self.enter()
        self.click("Export")
        self.click("JSON Lines")
        saved = self.archive.folder / "games.jsonl"
        self.until("download", saved.exists)
        self.assertEqual(saved.read_text().strip(), self.archive.run("export", "--format", "jsonl"))
