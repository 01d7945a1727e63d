"""Headless Chromium, driven over its DevTools pipe with real clicks and keys."""

import base64
import json
import os
import select
import subprocess
import unicodedata
from pathlib import Path

PHONE = {"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": True}
_FLAGS = (
    "--headless --no-sandbox --disable-gpu --disable-dev-shm-usage --no-first-run --remote-debugging-pipe "
    "--disable-background-networking --disable-component-update --disable-extensions --no-proxy-server"
)
_NO_NETWORK = "--host-resolver-rules=MAP * ~NOTFOUND"


class Browser:
    def __init__(self, program, folder):
        # Chromium reads commands from descriptor 3, and answers on 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null', "sh", program, *_FLAGS.split(), _NO_NETWORK]
        self._process = subprocess.Popen(
            [*command, f"--user-data-dir={folder}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._unread, self._count, self._session, self._events = b"", 0, {}, []
        target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", flatten=True, **target)
        self.send("Page.enable")
        self.send("Runtime.enable")
        self.send("Emulation.setDeviceMetricsOverride", **PHONE)

    def close(self):
        self._session = {}
        self.send("Browser.close")
        self._process.communicate(timeout=60)

    def send(self, method, **params):
        self._count += 1
        message = {"id": self._count, "method": method, "params": params, **self._session}
        os.write(self._process.stdin.fileno(), json.dumps(message).encode() + b"\0")
        while (reply := self._receive()).get("id") != self._count:
            pass
        assert "error" not in reply, reply
        return reply["result"]

    def _receive(self):
        while b"\0" not in self._unread:
            assert select.select([self._process.stdout], [], [], 60)[0], "Chromium does not answer"
            chunk = os.read(self._process.stdout.fileno(), 1 << 20)
            assert chunk, "Chromium has ended"
            self._unread += chunk
        text, _, self._unread = self._unread.partition(b"\0")
        message = json.loads(text)
        assert message.get("method") != "Runtime.exceptionThrown", message["params"]["exceptionDetails"]
        self._events.append(message.get("method"))
        return message

    def open(self, path):
        self._events.clear()
        self.send("Page.navigate", url=Path(path).absolute().as_uri())
        while "Page.loadEventFired" not in self._events:
            self._receive()

    def run(self, script):
        reply = self.send("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in reply, reply["exceptionDetails"]
        return reply["result"].get("value")

    def texts(self, selector):
        """Of the elements that can be seen. A formula's italic letters are given as plain ones."""
        found = f"[...document.querySelectorAll({json.dumps(selector)})].filter(e => e.checkVisibility())"
        texts = self.run(f"{found}.map(e => e.innerText)")
        return [" ".join(unicodedata.normalize("NFKC", text).split()) for text in texts]

    def tap(self, selector, index=0):
        x, y = self.run(
            f"{{ const e = document.querySelectorAll({json.dumps(selector)})[{index}];"
            "e.scrollIntoView({block: 'nearest'}); const r = e.getBoundingClientRect();"
            "[r.x + r.width / 2, r.y + r.height / 2] }"
        )
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def type(self, text):
        self.send("Input.insertText", text=text)

    def press_enter(self):
        self.send("Input.dispatchKeyEvent", type="keyDown", key="Enter", windowsVirtualKeyCode=13)

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self.send("Page.captureScreenshot")["data"]))
