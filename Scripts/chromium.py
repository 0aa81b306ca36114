"""Drives headless Chromium through its DevTools pipe, with the standard library alone."""

import base64
import fcntl
import json
import os
import shutil
import signal
import time
from pathlib import Path
from typing import Any


class Chromium:
    """One browser with one page. Console errors and uncaught exceptions collect in `errors`."""

    def __init__(self, profile: Path) -> None:
        program = shutil.which("chromium") or shutil.which("google-chrome") or "chromium"
        commands, self.sender = os.pipe()
        replies, answers = os.pipe()
        # Chromium expects descriptors 3 and 4, so its ends must first be out of their way.
        ends = [fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 10) for end in (commands, answers)]
        options = ["--headless", "--no-sandbox", "--remote-debugging-pipe", "--hide-scrollbars"]
        options += ["--disable-background-networking", f"--user-data-dir={profile}", "about:blank"]
        self.process: int = os.posix_spawnp(
            program,
            [program, *options],
            os.environ,
            file_actions=[
                (os.POSIX_SPAWN_DUP2, ends[0], 3),
                (os.POSIX_SPAWN_DUP2, ends[1], 4),
                (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0),
            ],
        )
        for end in (commands, answers, *ends):
            os.close(end)
        self.replies: int = replies
        self.received: bytes = b""
        self.last_id: int = 0
        self.session: dict[str, str] = {}
        self.errors: list[str] = []
        self.requests: list[str] = []

        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log", "Network", "DOM", "CSS"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.emulate(1440, 900)

    def close(self) -> None:
        os.kill(self.process, signal.SIGTERM)
        os.waitpid(self.process, 0)

    def call(self, method: str, **params: Any) -> Any:
        self.last_id += 1
        message = {"id": self.last_id, "method": method, "params": params, **self.session}
        os.write(self.sender, json.dumps(message).encode() + b"\0")
        while (reply := self.next_message()).get("id") != self.last_id:
            self.note(reply.get("method"), reply.get("params"))
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        return reply["result"]

    def next_message(self) -> Any:
        while b"\0" not in self.received:
            if not (chunk := os.read(self.replies, 1 << 20)):
                raise RuntimeError("Chromium has exited")
            self.received += chunk
        message, _, self.received = self.received.partition(b"\0")
        return json.loads(message)

    def note(self, event: str, details: Any) -> None:
        if event == "Network.requestWillBeSent":
            self.requests.append(details["request"]["url"])
        elif event == "Runtime.exceptionThrown" or (
            event in ("Log.entryAdded", "Runtime.consoleAPICalled")
            and "error" in (details.get("type"), details.get("entry", {}).get("level"))
        ):
            self.errors.append(json.dumps(details))

    def emulate(self, width: int, height: int, scheme: str = "light") -> None:
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **size)
        feature = {"name": "prefers-color-scheme", "value": scheme}
        self.call("Emulation.setEmulatedMedia", features=[feature])

    def open(self, page: Path) -> None:
        self.requests = []
        self.call("Page.navigate", url=page.as_uri())
        self.wait_for(f"location.href === '{page.as_uri()}' && document.readyState === 'complete'")

    def evaluate(self, script: str) -> Any:
        reply = self.call(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        if "exceptionDetails" in reply:
            raise RuntimeError(f"{script}: {reply['result']}")
        return reply["result"].get("value")

    def wait_for(self, condition: str) -> None:
        deadline = time.monotonic() + 30
        while not self.evaluate(f"!!({condition})"):
            if time.monotonic() > deadline:
                raise TimeoutError(f"never true: {condition}; {self.errors}")
            time.sleep(0.02)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.call("Input.dispatchKeyEvent", type="keyDown", key=key)
            self.call("Input.dispatchKeyEvent", type="keyUp", key=key)

    def fonts_drawn(self, selector: str) -> list[str]:
        """The PostScript names of the fonts that really drew an element's text."""
        self.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        root = self.call("DOM.getDocument")["root"]["nodeId"]
        node = self.call("DOM.querySelector", nodeId=root, selector=selector)
        fonts = self.call("CSS.getPlatformFontsForNode", **node)["fonts"]
        return [font["postScriptName"] if font["isCustomFont"] else "system" for font in fonts]

    def screenshot(self, file: Path) -> None:
        file.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
