import shutil
import ssl
import sys

import pytest

from companion.runtime.certificate import Certificate
from tests.tables import Served


@pytest.fixture
def table(tmp_path):
    with Served(tmp_path / "data") as served:
        yield served


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    path = tmp_path_factory.mktemp("tls") / "certificate.pem"
    Certificate(path, ["127.0.0.1"])
    return path


@pytest.fixture(params=["http", "https"])
def on_each_port(request, tmp_path, certificate):
    shutil.copy(certificate, tmp_path)
    with Served(tmp_path, secure=True) as served:
        if request.param == "https":
            served.port, served.tls = served.https_port, ssl.create_default_context(cafile=certificate)
        yield served


@pytest.fixture
def written():
    """The files that this process opens for writing from here on."""
    paths, is_on = [], [True]

    def note(event, given):
        if is_on and event == "open" and isinstance(given[2], int) and given[2] & 3:
            paths.append(given[0])

    sys.addaudithook(note)
    yield paths
    is_on.clear()
