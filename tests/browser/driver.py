"""Drive real JupyterLab on loopback with Playwright and the system's Chromium."""

import contextlib
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat
from playwright.sync_api import sync_playwright

FLAGS = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"
PANEL = "window.jupyterapp?.shell.currentWidget"
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
}


def chromium():
    return os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")


@contextlib.contextmanager
def server(root, command=(sys.executable, "-m", "jupyterlab"), settings=SETTINGS, **variables):
    """Start a server with throwaway settings and these environment variables, and yield its address and token."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token = secrets.token_hex(16)
    with tempfile.TemporaryDirectory() as home:
        for name, value in settings.items():
            file = Path(home, "JUPYTERLAB_SETTINGS_DIR", "@jupyterlab", name + ".jupyterlab-settings")
            file.parent.mkdir(parents=True)
            file.write_text(json.dumps(value))
        folders = "JUPYTERLAB_SETTINGS_DIR JUPYTERLAB_WORKSPACES_DIR JUPYTER_CONFIG_DIR JUPYTER_DATA_DIR IPYTHONDIR"
        env = os.environ | {name: str(Path(home, name)) for name in [*folders.split(), "JUPYTER_RUNTIME_DIR"]}
        env |= variables
        env["PATH"] = str(Path(command[0]).parent) + os.pathsep + env["PATH"]
        options = [
            "--no-browser",
            "--ip=127.0.0.1",
            f"--port={port}",
            "--ServerApp.port_retries=0",
            f"--IdentityProvider.token={token}",
            "--allow-root",
            "--LabApp.expose_app_in_browser=True",
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
        ]
        log = Path(home, "server.log")
        with log.open("w") as output:
            process = subprocess.Popen([*command, *options], cwd=root, env=env, stdout=output, stderr=output)
        try:
            deadline = time.monotonic() + 120
            while True:
                with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port), 1):
                    break
                assert process.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}", token
        finally:
            process.terminate()
            try:
                process.wait(20)
            except subprocess.TimeoutExpired:
                process.kill()


@contextlib.contextmanager
def browser():
    with sync_playwright() as playwright:
        instance = playwright.chromium.launch(executable_path=chromium(), args=FLAGS.split())
        try:
            yield instance
        finally:
            instance.close()


class Lab:
    """One browser tab. `errors` holds the page's script errors, and `outside` the requests that were blocked."""

    def __init__(self, instance, address, root, width=1280, height=720):
        self.address, self.root = address, Path(root)
        self.errors, self.outside = [], []
        self.page = instance.new_page(viewport={"width": width, "height": height})
        self.page.set_default_timeout(60_000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)[:300]))
        self.page.route(
            lambda url: url.startswith("http") and not url.startswith("http://127.0.0.1:"),
            lambda route: (self.outside.append(route.request.url), route.abort()),
        )

    def record_frames(self):
        """A list that grows with all that kernels send the page. Ask for it before opening a notebook."""
        frames = []
        self.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(str(frame))))
        return frames

    def command(self, name, **arguments):
        self.page.evaluate("async ([n, a]) => { await window.jupyterapp.commands.execute(n, a) }", [name, arguments])

    def open(self, name):
        """Open a notebook under the server's folder, and run all of it."""
        self.page.goto(f"{self.address[0]}/lab/tree/{name}?reset&token={self.address[1]}")
        self.run_all(name)

    def run_all(self, name, sidebar=False):
        self.page.wait_for_function(
            f"""n => {{ const w = {PANEL}, k = w?.sessionContext?.session?.kernel;
            return w?.context?.path === n && k?.connectionStatus === 'connected' && k.status === 'idle' }}""",
            arg=name,
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")
        if not sidebar:
            self.page.evaluate("() => window.jupyterapp.shell.collapseLeft()")
        self.command("notebook:run-all-cells")
        noise = ", ".join(f'[data-mime-type="application/vnd.jupyter.{kind}"]' for kind in ("error", "stderr"))
        assert self.page.locator(noise).all_inner_texts() == []

    def run(self, *cells):
        """Open and run a new notebook of these code cells."""
        name = f"test_{secrets.token_hex(4)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        nbformat.write(notebook, self.root / name)
        self.open(name)

    def value(self, expression):
        """The repr of an expression in the notebook's kernel."""
        reply = self.page.evaluate(
            f"""async e => (await {PANEL}.sessionContext.session.kernel.requestExecute(
            {{code: '', silent: true, user_expressions: {{v: e}}}}).done).content.user_expressions.v""",
            expression,
        )
        assert reply["status"] == "ok", reply
        return reply["data"]["text/plain"]

    def close(self):
        with contextlib.suppress(Exception):
            self.page.evaluate("async () => { await window.jupyterapp.serviceManager.sessions.shutdownAll() }")
        self.page.close()
