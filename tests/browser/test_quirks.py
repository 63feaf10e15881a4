"""What other browsers and phones do, acted out in Chromium."""

import io

import numpy as np
from PIL import Image

from tests.browser.games import begin, challenge

SAFARIS_VOICES = """{
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {};
    const voice = (name, lang) => ({ name, lang, localService: true, default: true });
    speechSynthesis.getVoices = () => [voice("Bubbles", "en-US"), voice("Samantha", "en-US"), voice("Karen", "en-AU")];
    speechSynthesis.speak = ({ lang, voice }) => spoken.push([lang, voice]);
}"""
ARE_CUT_SHORT = """async (files) => {
    const { isCutShort } = await import("/static/common/photo/upload.js");
    return Promise.all(files.map((bytes) => isCutShort(new Blob([Uint8Array.from(bytes)]))));
}"""


def jpeg(**options):
    Image.fromarray(np.random.default_rng(1).integers(0, 255, (32, 32, 3), np.uint8)).save(
        file := io.BytesIO(), "JPEG", **options
    )
    return file.getvalue()


def test_safaris_voices_a_motion_photo_and_a_browser_that_android_has_ended(table, open_screen):
    tablet = open_screen(table, script=SAFARIS_VOICES, locale="en-US").paired()
    tablet.tap("Menu")
    assert tablet.page.evaluate("spoken") == [["en-US", None]]

    with_thumbnail, film = jpeg(exif=b"Exif\0\0" + jpeg()), b"\0\0\0\x18ftypmp42\xff\xd9\xff\xda\0"
    files = [with_thumbnail + film, jpeg(progressive=True), with_thumbnail[:-200], jpeg(progressive=True)[:-200]]
    assert tablet.page.evaluate(ARE_CUT_SHORT, list(map(list, files))) == [False, False, True, True]

    begin(table)
    challenge(table, 2, 3)
    tablet.page.reload()
    with tablet.page.expect_file_chooser():
        tablet.tap("Photograph the dice")
    tablet.page.evaluate("sessionStorage.clear()")
    tablet.page.reload()
    tablet.sees("This page was reloaded while the camera was open")
