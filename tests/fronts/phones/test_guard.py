from assistant.fronts.phones.guard import SECONDS_TO_REMEMBER, WRONG_CODES_FROM_ALL, WrongCodes


def test_wrong_codes_shut_out_their_sender_then_everyone_and_are_forgotten():
    now = 0.0
    wrong = WrongCodes(lambda: now)
    for _ in range(5):
        wrong.note("one")
    assert wrong.too_many("one") and not wrong.too_many("another")
    for sender in range(WRONG_CODES_FROM_ALL):
        wrong.note(str(sender))
    assert wrong.too_many("another")
    now += SECONDS_TO_REMEMBER
    assert not wrong.too_many("one")
