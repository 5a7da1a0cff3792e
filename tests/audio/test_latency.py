from assistant.audio.latency import Latency


def test_dropouts_deepen_the_buffer_in_a_pause_and_calm_restores_it():
    latency = Latency()
    least = latency.seconds
    assert not latency.changes(0, dropout=True, silent=True)
    assert not latency.changes(1, dropout=True, silent=False)
    assert latency.changes(2, dropout=False, silent=True)
    assert latency.seconds > least
    assert not latency.changes(30, dropout=False, silent=True)
    assert latency.changes(90, dropout=False, silent=True)
    assert latency.seconds == least
