"""The things that a user does in a browser."""

# Much of Selenium has no types.
# mypy: allow-untyped-calls, no-warn-return-any

import unittest
from typing import Callable, TypeVar
from urllib.parse import urljoin

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from archive import Archive
from drivers import Chromium, Firefox, started

DESKTOP = (1280, 800)
PHONE = (390, 844)
PATIENCE_SECONDS = 10
Found = TypeVar("Found")


class BrowserTest(unittest.TestCase):
    """Gives each test an archive of its own, and fails it on any error in the console."""

    browser: type[Chromium] | type[Firefox] = Chromium

    def setUp(self) -> None:
        self.driver = started(self.browser)
        self.archive = Archive()
        self.addCleanup(self.archive.close)
        self.resize(DESKTOP)

    def tearDown(self) -> None:
        errors = self.driver.take_errors()
        self.driver.get("about:blank")
        self.assertEqual(errors, [])

    def resize(self, size: tuple[int, int]) -> None:
        self.driver.resize(*size, is_phone=size == PHONE)

    def serve(self, path: str, *options: str) -> None:
        base, token = self.archive.serve(*options).split("?")
        self.driver.get(urljoin(base, path) + ("&" if "?" in path else "?") + token)
        self.find("h1")

    def until(self, what: str, condition: Callable[[], Found],
              seconds: int = PATIENCE_SECONDS) -> Found:
        wait = WebDriverWait(self.driver, seconds, 0.02, [StaleElementReferenceException])
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            shown = self.driver.find_element(By.TAG_NAME, "body").text
            raise AssertionError(f"No {what} at {self.driver.current_url}:\n{shown}") from None

    def all(self, selector: str) -> list[WebElement]:
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector: str) -> WebElement:
        return self.until(selector, lambda: self.all(selector))[0]

    def see(self, text: str, selector: str = "main") -> None:
        self.until(f"{text!r}", lambda: any(text in each.text for each in self.all(selector)))

    def see_count(self, count: int, selector: str) -> None:
        self.until(f"{count} of {selector}", lambda: len(self.all(selector)) == count)

    def see_address(self, ending: str) -> None:
        self.until(ending, lambda: self.driver.current_url.endswith(ending))

    def see_piece(self, phrase: str) -> None:
        self.find(f'.board[aria-label*="{phrase}"]')

    def click(self, title: str) -> None:
        """Clicks the control with that text or label, in the open dialog if there is one."""
        scope = "//dialog" if self.all("dialog[open]") else ""
        control = "*[self::a or self::button or self::summary or self::label][not(@disabled)]"
        named = f'normalize-space()="{title}" or @aria-label="{title}" or .//strong="{title}"'
        path = f"{scope}//{control}[{named}]"
        self.until(title, lambda: self.driver.find_elements(By.XPATH, path))[0].click()

    def submit(self, title: str) -> None:
        self.click(title)
        self.see_count(0, "dialog")

    def press(self, *keys: str) -> None:
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def type_move(self, text: str) -> None:
        self.find("[name=move]").send_keys(text, webdriver.Keys.ENTER)

    def stored(self, game: int = 1) -> str:
        return " ".join(self.archive.run("export", game, "--format", "pgn").split())

    def see_stored(self, text: str) -> None:
        self.until(f"{text!r} in {self.stored()!r}", lambda: text in self.stored())

    def block(self, *addresses: str) -> None:
        self.driver.execute_cdp_cmd("Network.enable", {})
        self.driver.execute_cdp_cmd("Network.setBlockedURLs", {"urls": addresses})
        self.addCleanup(self.driver.execute_cdp_cmd, "Network.setBlockedURLs", {"urls": []})

    def _pointer(self) -> webdriver.ActionChains:
        """A pointer, once the page knows the legal moves."""
        self.see_count(0, "[aria-busy=true]")
        return webdriver.ActionChains(self.driver, duration=0)

    def cell(self, name: str) -> WebElement:
        return self.find(f'.ground[data-cell="{name}"]')

    def tap(self, *names: str) -> None:
        for name in names:
            cell = self.cell(name)
            self._pointer().click(cell).perform()

    def swipe(self, *names: str) -> None:
        """Puts a finger on the first cell, and lifts it from the last."""
        self.see_count(0, "[aria-busy=true]")
        centre = "const b = arguments[0].getBoundingClientRect(); " \
                 "return {x: b.x + b.width / 2, y: b.y + b.height / 2}"
        first, *rest = [self.driver.execute_script(centre, self.cell(name)) for name in names]
        moves = [("touchMove", [point]) for point in rest]
        for kind, points in [("touchStart", [first]), *moves, ("touchEnd", [])]:
            event = {"type": kind, "touchPoints": points}
            self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", event)

    def touch(self, *names: str) -> None:
        """Taps with a finger, after which a browser makes up a click."""
        for name in names:
            self.swipe(name)

    def drag(self, start: str, end: str) -> None:
        cells = self.cell(start), self.cell(end)
        self._pointer().drag_and_drop(*cells).perform()

    def is_in_sight(self, selector: str) -> bool:
        return self.driver.execute_script(
            """const box = arguments[0].getBoundingClientRect();
            const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
            return arguments[0].contains(top);""",
            self.find(selector),
        )

    def assert_fits_phone(self) -> None:
        width = self.driver.execute_script("return document.documentElement.scrollWidth")
        self.assertLessEqual(width, PHONE[0], self.driver.current_url)
