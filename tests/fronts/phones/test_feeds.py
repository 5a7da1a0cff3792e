import asyncio

from assistant.fronts.phones import feeds


def test_a_phone_is_present_between_two_feeds_but_not_once_it_lets_go(monkeypatch):
    async def open_after(*, letting_go):
        feed = feeds.Feed("key", for_table=False)
        feed.show("a frame")
        events = feed.events()
        async for _ in events:
            if letting_go:
                await events.aclose()
        return feed.is_open

    assert not asyncio.run(open_after(letting_go=True))
    monkeypatch.setattr(feeds, "SECONDS_FOR_A_FEED", 0.05)
    assert asyncio.run(open_after(letting_go=False))
