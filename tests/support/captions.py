class Captions(list):
    """A screen for the live loop that keeps its captions."""

    caption = list.append

    def private(self, cue):
        pass

    def refresh(self, host):
        pass
