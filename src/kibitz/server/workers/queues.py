"""One queue for each kind of work, so that no kind waits behind another. `docs/hosting.md` lists them."""

import os

from kibitz.server.workers.queue import LoopQueue, Places, ProcessQueue, Queue

AWAITED, BACKGROUND = 4, 10
"""How far a worker's priority lies below the server's: where someone waits for it, and where no one does."""


class Queues:
    """A new kind of work gets a new attribute here, which is all it takes to be measured and closed."""

    def __init__(self) -> None:
        spare_cores = max(1, min(8, (os.cpu_count() or 2) - 1))
        searchers = max(2, spare_cores)

        self.steps = LoopQueue(at_once=1, room=20_000, patience=10)

        # Threads share the interpreter with the event loop, so those for long work are few.
        self.reads = Queue(at_once=4, room=2000, patience=10)
        self.writes = Queue(at_once=2, room=2000, patience=4)
        self.changes = Queue(at_once=3, room=5000, patience=10)
        self.slow_changes = Queue(at_once=1, room=32, patience=10)
        self.drawings = Queue(at_once=2, room=2000, patience=30)
        self.slow_drawings = Queue(at_once=1, room=2000, patience=30)
        self.loads = Queue(at_once=2, room=2000, patience=30)
        self.replays = Queue(at_once=1, room=16, patience=20)
        self.logs = Queue(at_once=1, room=200, patience=20)
        self.unattended_moves = Places(at_once=1, room=5000, patience=30)
        self.notifications = Places(at_once=16, room=500, patience=60)

        self.bots = ProcessQueue(at_once=2, room=5000, patience=30, deadline=90, niceness=AWAITED)
        self.strong_bots = ProcessQueue(
            at_once=searchers, room=8 * searchers, patience=10, deadline=70, niceness=BACKGROUND
        )
        self.hints = ProcessQueue(
            at_once=searchers, room=4 * searchers, patience=10, deadline=70, niceness=AWAITED
        )
        self.reviews = ProcessQueue(
            at_once=spare_cores, room=8 * spare_cores, patience=120, deadline=180, niceness=AWAITED
        )
        self.uploads = ProcessQueue(at_once=spare_cores, room=8, patience=60, deadline=120, niceness=AWAITED)
        self.contents = ProcessQueue(at_once=1, room=2000, patience=60, deadline=120, niceness=AWAITED)
        self.downloads = ProcessQueue(at_once=1, room=16, patience=20, deadline=60, niceness=AWAITED)
        self.pdfs = ProcessQueue(at_once=1, room=4, patience=240, deadline=300, niceness=AWAITED)

        # The studio's work all gives way to a table's.
        self.drafts = Queue(at_once=2, room=200, patience=10)
        self.proofs = ProcessQueue(at_once=2, room=32, patience=20, deadline=60, niceness=BACKGROUND + 1)
        self.draft_prints = ProcessQueue(at_once=1, room=4, patience=240, deadline=600, niceness=15)
        self.playtests = ProcessQueue(at_once=searchers, room=8, patience=600, deadline=1320, niceness=19)

    def by_name(self) -> dict[str, Places]:
        return dict(vars(self))
