import pytest
from server.rig import ForkedServer, Postgres, postgres_programs

from president.server.config import Config
from president.server.services import Services
from president.server.storage.opening import locate, open_database


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One server for the tests that leave it running."""
    with ForkedServer(tmp_path_factory.mktemp("site"), "--cover-seconds", 1) as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    pytest.importorskip("psycopg", reason="the postgresql extra is not installed")
    if postgres_programs() is None:
        pytest.skip("PostgreSQL (initdb) is not installed")
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "tables.sqlite")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
async def services(tmp_path):
    engine = open_database(locate(str(tmp_path / "tables.sqlite")))
    services = Services(Config(), engine)
    yield services
    await services.close()
    engine.dispose()
