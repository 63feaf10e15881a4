import pytest

from tests.tables import Client
from tests.web.test_api import stream
from web.events import MOST_STREAMS


@pytest.mark.long
def test_a_guest_is_told_that_the_table_is_full_while_the_host_plays_on(table, tablet, open_screen):
    watchers = [stream(Client(table.port, "dice.test")) for _ in range(MOST_STREAMS + 20)]
    assert [response.status for _, response in watchers].count(200) <= MOST_STREAMS
    guest = open_screen(table, "/history")
    guest.excused.append("503")
    guest.go("/")
    guest.sees("The table is full")
    tablet.page.reload()
    tablet.in_phase("setup")
    for connection, response in watchers:
        response.close()
        connection.close()
    guest.in_phase("setup")
