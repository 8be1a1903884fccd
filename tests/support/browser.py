"""Headless Chromium, and a real JupyterLab on loopback for it to drive. Neither reaches the network."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

PATIENCE_MS = 120_000
"""Only a failure waits this long. It is generous so that a busy machine is not one."""

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 390, "height": 844}

_QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
    "--disable-gpu",
)
_LAB_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
    "docmanager-extension/plugin": {"autosave": False},
}


@contextmanager
def chromium():
    """The installed Chromium. Skips the test where there is none."""
    api = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
    if not (executable := shutil.which("chromium")):
        pytest.skip("chromium is not on the PATH")
    api.expect.set_options(timeout=PATIENCE_MS)
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=_QUIET, timeout=PATIENCE_MS)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def new_page(browser, viewport=DESKTOP, **options):
    """A page with no history. `page.errors` are its uncaught errors, and `page.asked` its requests' URLs."""
    with browser.new_context(viewport=viewport, **options) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.errors, page.asked = [], []
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        page.on("request", lambda request: page.asked.append(request.url))
        yield page


@contextmanager
def jupyterlab(root, private):
    """Serve `root`, with all settings and state under `private`. Yields a function from a file to its URL."""
    for plugin, settings in _LAB_SETTINGS.items():
        path = private / "settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(settings), encoding="utf-8")
    folders = {
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTER_RUNTIME_DIR": "runtime",
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
        "IPYTHONDIR": "ipython",
    }
    token = secrets.token_hex(16)
    environment = os.environ | {name: str(private / folder) for name, folder in folders.items()}
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"),
        f"--ServerApp.root_dir={root}",
        "--LabApp.news_url=",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        "--LabApp.expose_app_in_browser=True",
    ]
    log = private / "server.log"
    with log.open("wb") as output:
        server = subprocess.Popen(
            command,
            cwd=root,
            env=environment | {"JUPYTER_TOKEN": token},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        port = _port(server, private / "runtime", log)
        yield lambda file: f"http://127.0.0.1:{port}/lab/tree/{file}?token={token}"
    finally:
        server.terminate()
        try:
            server.wait(PATIENCE_MS / 1000)
        finally:
            server.kill()


def _port(server, runtime, log):
    """The server writes this file once it listens."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while time.monotonic() < deadline:
        try:
            [file] = runtime.glob("jpserver-*.json")
            return json.loads(file.read_text(encoding="utf-8"))["port"]
        except ValueError:
            try:
                server.wait(0.1)
                break
            except subprocess.TimeoutExpired:
                continue
    raise AssertionError(f"JupyterLab did not start:\n{log.read_text(encoding='utf-8', errors='replace')}")


def run_notebook(page, url):
    """Open a notebook, and run all its cells once its kernel is ready."""
    page.goto(url)
    page.wait_for_function(
        """() => {
            const panel = window.jupyterapp?.shell.currentWidget;
            const kernel = panel?.sessionContext?.session?.kernel;
            const idle = kernel?.connectionStatus === "connected" && kernel.status === "idle";
            return idle && panel.context.isReady;
        }"""
    )
    page.evaluate(
        "async () => { await jupyterapp.restored; jupyterapp.commands.execute('notebook:run-all-cells'); }"
    )
