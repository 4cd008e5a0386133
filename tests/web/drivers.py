"""The headless browsers, each started once, and all that differs between them."""

import atexit
import functools
import os
import shutil
import tempfile
import unittest
from pathlib import Path
from typing import Optional

from selenium import webdriver
from selenium.webdriver.chrome.service import Service as ChromeService
from selenium.webdriver.firefox.service import Service as FirefoxService

FROM_CONDA = Path(__file__).resolve().parents[2] / "build-conda" / "geckodriver" / "bin"


def needed(program: Optional[str], what: str) -> str:
    """A test skips without a program that it needs. In CI, which installs them all, it fails."""
    if program:
        return program
    fault = AssertionError if os.environ.get("CI") else unittest.SkipTest
    raise fault(f"This test needs {what}.")


class Chromium(webdriver.Chrome):
    def __init__(self) -> None:
        options = webdriver.ChromeOptions()
        options.binary_location = needed(shutil.which("chromium"), "chromium")
        driver = needed(shutil.which("chromedriver"), "chromium-driver")
        for flag in ["headless=new", "disable-background-networking", "disable-dev-shm-usage",
                     "disable-gpu", "disable-smooth-scrolling", "no-proxy-server"]:
            options.add_argument(f"--{flag}")
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        super().__init__(service=ChromeService(driver), options=options)

    def resize(self, width: int, height: int, is_phone: bool) -> None:
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": is_phone}
        self.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def take_errors(self) -> list[str]:
        # Chromium also logs each refusal of the server's, which some tests bring about.
        return [
            entry["message"]
            for entry in self.get_log("browser")
            if entry["source"] != "network" or "status of 5" in entry["message"]
        ]


class Firefox(webdriver.Firefox):
    # A window cannot be as narrow as a phone, but the page within it can.
    RESIZE = """const style = gBrowser.selectedBrowser.style;
        style.minWidth = style.maxWidth = arguments[0] + "px";
        style.minHeight = style.maxHeight = arguments[1] + "px";"""
    TAKE_ERRORS = """const errors = Services.console.getMessageArray().filter((each) =>
            each instanceof Ci.nsIScriptError && each.flags === Ci.nsIScriptError.errorFlag &&
            /^(file|http):/.test(each.sourceName));
        Services.console.reset();
        return errors.map((each) => each.message);"""

    def __init__(self) -> None:
        options = webdriver.FirefoxOptions()
        program = shutil.which("firefox-esr") or shutil.which("firefox")
        options.binary_location = needed(program, "firefox-esr")
        driver = needed(shutil.which("geckodriver") or shutil.which("geckodriver", path=FROM_CONDA),
                        "geckodriver, which `scripts/conda geckodriver` installs")
        options.add_argument("-headless")
        options.set_preference("network.proxy.type", 0)
        options.set_preference("general.smoothScroll", False)
        # Firefox writes to its home even with a profile elsewhere.
        self._home = tempfile.TemporaryDirectory(prefix="boardlog-firefox-")
        environment = {**os.environ, "HOME": self._home.name}
        service = FirefoxService(driver, service_args=["--allow-system-access"],
                                 log_path=os.devnull, env=environment)
        super().__init__(service=service, options=options)
        self.set_window_size(1400, 1100)

    def resize(self, width: int, height: int, is_phone: bool) -> None:
        with self.context(self.CONTEXT_CHROME):
            self.execute_script(self.RESIZE, width, height)

    def take_errors(self) -> list[str]:
        with self.context(self.CONTEXT_CHROME):
            return self.execute_script(self.TAKE_ERRORS)


@functools.cache
def started(browser: type[Chromium] | type[Firefox]) -> Chromium | Firefox:
    driver = browser()
    atexit.register(driver.quit)
    return driver
