import shutil
import ssl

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
