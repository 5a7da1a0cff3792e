"""A local web server that stands for the publishers of models and voices."""

import json
import threading
import zipfile
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

VOICE = "en_US-ljspeech-medium"
VOICE_FILES = {
    f"{VOICE}.onnx.json": b'{"phoneme_id_map": {}}',
    f"{VOICE}.onnx": b"\x08\x08weights",
}
# Enough to look like a model, though Vosk cannot load it.
HOLLOW_MODEL = ["am/final.mdl", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst"]


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def write_zip(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def read_files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.requested.append(self.path)
        if server.fault == "silent":
            server.closing.wait()
            return
        if self.path not in server.files:
            self.send_error(404)
            return
        body = server.files[self.path]
        self.send_response(200)
        if server.fault != "no length":
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body[: len(body) // 2] if server.fault in ("cut", "stall") else body)
        if server.fault == "stall":
            server.closing.wait()

    def log_message(self, *_):
        pass


@contextmanager
def publisher(manifest_path):
    """Serve `.files`, with an optional `.fault`, and write a manifest that points here."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.files, server.requested, server.fault = {}, [], None
        server.closing = threading.Event()
        server.manifest = manifest_path
        url = f"http://127.0.0.1:{server.server_port}"
        manifest = {"models": {"en": {"source": f"{url}/en.zip"}}, "voice_hub": url, "voices": {}}
        manifest_path.write_text(json.dumps(manifest))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
