import socket

import pytest

from assistant.errors import UserError
from assistant.fronts.phones.address import Place, likeliest_address, open_socket, parse_place


@pytest.mark.parametrize("text", ["127.0.0.1:0", "[::1]:8000", "localhost:65535"])
def test_a_place_reads_back_as_it_was_given(text):
    assert str(parse_place(text)) == text


@pytest.mark.parametrize("text", ["", "8000", "localhost", "a:b", "a:65536", "a:-1", "http://a:1"])
def test_anything_else_is_refused(text):
    with pytest.raises(UserError, match="HOST:PORT"):
        parse_place(text)


def test_a_saved_port_that_is_busy_gives_way_to_another():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        saved = Place(*busy.getsockname())
        listener, place = open_socket(None, saved)
        listener.close()
    assert place.host == saved.host and place.port != saved.port


def test_the_wifi_is_preferred_to_containers_and_tunnels():
    useless = [("lo", "127.0.0.1"), ("eth1", "169.254.3.4")]
    virtual = [("docker0", "172.17.0.1"), ("utun3", "10.8.0.2"), ("vEthernet (WSL)", "172.20.0.1")]
    wired, wifi = ("eth0", "10.0.0.7"), ("wlp2s0", "192.168.1.20")
    assert likeliest_address([*useless, *virtual, wired, wifi]) == wifi[1]
    assert likeliest_address([*useless, *virtual, wired]) == wired[1]
    assert likeliest_address(useless) is None
