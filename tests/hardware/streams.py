"""Network cameras on loopback, behind a password: Motion JPEG over http and https, and MPEG-4 over RTSP."""

import base64
import contextlib
import hashlib
import itertools
import socketserver
import ssl
import struct
import subprocess
import threading
import time

import cv2

from tests.hardware.rigs import RED, chart
from tests.programs import need

USER, PASSWORD, QUOTED_PASSWORD = "ann", "hunter2/x", "hunter2%2Fx"
FRAME_SECONDS = 0.04
PACKET_BYTES = 1400


class StreamRig(socketserver.ThreadingTCPServer):
    """Unplugged, it drops every connection. Stalled, it keeps them and sends nothing."""

    daemon_threads = True

    def __init__(self, folder, scheme):
        super().__init__(("127.0.0.1", 0), RtspHandler if scheme == "rtsp" else JpegHandler)
        if scheme == "https":
            self.socket = _self_signed(folder).wrap_socket(self.socket, server_side=True)
        self.folder, self.scheme, self.plugged, self.stalled = folder, scheme, True, False
        self.refusals, self.wants_digest = 0, False
        self.name = f"{scheme}://127.0.0.1:{self.server_address[1]}"
        self.source = self.name.replace("//", f"//{USER}:{QUOTED_PASSWORD}@") + "/video"
        self.show(chart(RED))
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def show(self, picture):
        self.frame = _mpeg4(picture, self.folder) if self.scheme == "rtsp" else bytes(cv2.imencode(".jpg", picture)[1])

    def plug(self, plugged):
        self.plugged = plugged

    def close(self):
        self.plugged = False
        self.shutdown()
        self.server_close()


class Handler(socketserver.StreamRequestHandler):
    def handle(self):
        with contextlib.suppress(OSError):
            while self.server.plugged and (lines := self._request()):
                headers = dict(line.split(": ", 1) for line in lines[1:])
                known = (
                    headers.get("Authorization") == f"Basic {base64.b64encode(f'{USER}:{PASSWORD}'.encode()).decode()}"
                )
                if self.server.wants_digest:
                    known = _is_digest(headers.get("Authorization", ""))
                self.path = lines[0].split()[1]
                if self.answer(lines[0].split()[0], headers, known):
                    return

    def frames(self):
        while self.server.plugged:
            if not self.server.stalled:
                yield self.server.frame
            time.sleep(FRAME_SECONDS)

    def send(self, *lines, body=""):
        self.wfile.write("\r\n".join([*lines, "", body]).encode())

    def _request(self):
        return [*iter(lambda: self.rfile.readline().decode().strip(), "")]


class JpegHandler(Handler):
    def answer(self, method, headers, known):
        if self.server.refusals >= 5:  # As Android IP Camera does, for a quarter of an hour.
            self.send("HTTP/1.0 429 Too Many Requests", "Content-Length: 0")
            return True
        if not known:
            self.server.refusals += not self.server.wants_digest
            kind = 'Digest nonce="1",' if self.server.wants_digest else "Basic"
            self.send("HTTP/1.0 401 Unauthorized", f'WWW-Authenticate: {kind} realm="camera"', "Content-Length: 0")
            return True
        if self.path == "/":
            self.send("HTTP/1.0 200 OK", "Content-Type: text/html", body='<html><img src="/video"></html>')
            return True
        self.send("HTTP/1.0 200 OK", "Content-Type: multipart/x-mixed-replace; boundary=frame")
        for frame in self.frames():
            self.send("--frame", "Content-Type: image/jpeg", f"Content-Length: {len(frame)}")
            self.wfile.write(frame + b"\r\n")
        return True


class RtspHandler(Handler):
    def answer(self, method, headers, known):
        same = f"CSeq: {headers['CSeq']}"
        if not known:
            self.send("RTSP/1.0 401 Unauthorized", same, 'WWW-Authenticate: Basic realm="camera"')
        elif method == "DESCRIBE":
            about = "v=0\r\ns=camera\r\nt=0 0\r\nm=video 0 RTP/AVP 96\r\na=rtpmap:96 MP4V-ES/90000\r\na=control:one\r\n"
            self.send("RTSP/1.0 200 OK", same, f"Content-Length: {len(about)}", body=about)
        else:
            self.send("RTSP/1.0 200 OK", same, "Session: 1", "Transport: RTP/AVP/TCP;unicast;interleaved=0-1")
            if method == "PLAY":
                self._play()
                return True
        return False

    def _play(self):
        numbers = itertools.count()
        for count, frame in enumerate(self.frames()):
            for start in range(0, len(frame), PACKET_BYTES):
                last = start + PACKET_BYTES >= len(frame)
                head = struct.pack("!BBHII", 0x80, 96 | last << 7, next(numbers) % 65536, 3600 * count, 1)
                packet = head + frame[start : start + PACKET_BYTES]
                self.wfile.write(struct.pack("!cBH", b"$", 0, len(packet)) + packet)


def _is_digest(authorization):
    def md5(*parts):
        return hashlib.md5(":".join(parts).encode()).hexdigest()

    return md5(md5(USER, "camera", PASSWORD), "1", md5("GET", "/video")) in authorization


def _mpeg4(picture, folder):
    """One key frame, with its headers."""
    path = str(folder / "frame.avi")
    video = cv2.VideoWriter(path, cv2.CAP_FFMPEG, cv2.VideoWriter.fourcc(*"FMP4"), 25, picture.shape[1::-1])
    video.write(picture)
    video.release()
    return bytes(cv2.VideoCapture(path, cv2.CAP_FFMPEG, [cv2.CAP_PROP_FORMAT, -1]).read()[1])


def _self_signed(folder):
    pem = folder / "camera.pem"
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", pem]
    subprocess.run(
        [need("openssl"), "req", "-x509", *key, "-subj", "/CN=camera", "-out", pem], check=True, capture_output=True
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    return context
