"""The heaviest things that one user can do within the limits, for `tables.py`."""

import json
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
from club import PATIENCE, photograph, played
from websockets.sync.client import ClientConnection, connect

import kibitz
from kibitz.content.limits import MAX_ROWS
from kibitz.server.keys import new_token
from kibitz.server.limits import RECORD_STEPS, SOCKETS_AT_A_TABLE

ABILITIES = (
    "fire a rival's worker, then draw 10",
    "take a rival's worker worth at most 900",
    "when a rival hires a character: draw 1",
    "always: you are worth 1 more for each of your tech workers",
)


class Neighbour:
    def __init__(self, address: str, seconds: float) -> None:
        # The second header is a proxy's, and says that this is another visitor than the club's players.
        self.seconds = seconds
        self.headers = {"Authorization": f"Bearer {new_token()}", "X-Forwarded-For": "192.0.2.1"}
        self.http = httpx.Client(base_url=address, headers=self.headers, timeout=PATIENCE, trust_env=False)

    def nothing(self) -> None:
        time.sleep(self.seconds)

    def photographs(self) -> None:
        """Four uploads at once, of eight large photographs each."""
        rows, picture = "".join(f"c{n},Worker {n},5,tech,{n},p{n}.jpg\n" for n in range(8)), photograph(4000)
        files = {f"p{n}.jpg": picture for n in range(8)}
        files["characters.csv"] = f"id,name_en,copies,category,value,picture\n{rows}".encode()
        upload = {"files": [("content", each) for each in files.items()], "data": {"seat-0": "here"}}
        _at_once(4, lambda: self._post("/games/unicornio/new", **upload))

    def records(self) -> None:
        """Two records of the greatest length, and their whole logs."""
        match = kibitz.start("detectives", 4, seed=1, settings={"round_limit": 1000})
        while not match.over and match.step < RECORD_STEPS:
            match.choose(match.options[-1])  # Such players never find one another.
        match.undo(20)
        record = json.dumps(match.record())

        def resume() -> None:
            api = self._post("/records", files={"record": record}).replace("/t/", "/api/tables/")
            for name in "ABCD":
                self.http.post(f"{api}/seats", json={"name": name}, headers={"Authorization": ""})
            self.http.get(api).raise_for_status()

        _at_once(2, resume)

    def abilities(self) -> None:
        """A game for six with the most cards, all with abilities, at the speed of a program."""
        form = {"players": 6, "edition": "second", "seat-0": "here", "name-0": "Designer"}
        form |= {f"seat-{n}": "normal" for n in range(1, 6)}
        self._play(self._post("/games/unicornio/new", data=form, files={"content": _longest_sheet()}), 1)

    def crowd(self) -> None:
        """A player with as many pages open as a table allows."""
        self._play(self._post("/games/traders/quick"), SOCKETS_AT_A_TABLE)

    def programs(self) -> None:
        """Forty tables at once, each with a page open, at the speed of a program."""
        _at_once(40, lambda: self._play(self._post("/games/traders/quick"), 1))

    def frames(self) -> None:
        """Forty pages, each of which sends a minute's frames at once."""
        with ExitStack() as stack:
            paths = [self._post("/games/pocket-war/quick") for _ in range(40)]
            for page in [stack.enter_context(self._page(path)) for path in paths]:
                for _ in range(1200):
                    page.send('{"do": "ping"}')
            self.nothing()

    def studio(self) -> None:
        """Edit after edit to a draft of nearly a megabyte, with a proof of each."""
        draft = self._draft()
        cells = self.http.get(f"{draft}/state").json()["cells"]
        key = next(key for key in cells if key.endswith("/quip_en"))
        was = cells[key]
        for number in self._rounds():
            edit = json.dumps({"changes": {key: [was, was := f"Quip {number}"]}})
            self._post(f"{draft}/edits?revision=-1", files={"edit": edit})
            self.http.get(f"{draft}/proof").raise_for_status()
            self.http.get(f"{draft}/test").raise_for_status()

    def jobs(self) -> None:
        """A draft's test by bots, its PDF and its publication, at once."""
        draft = self._post("/studio", data={"game": "unicornio"})
        self._post(f"{draft}/test")
        with ThreadPoolExecutor() as pool:
            printing = pool.submit(self.http.post, f"{draft}/make", data={"format": "pdf"})
            self._post(f"{draft}/make/publication")
            printing.result().raise_for_status()
        self._post(f"{draft}/test/cancel")

    def advice(self) -> None:
        """The reviews of a finished game's every seat, and hint after hint at another table."""
        match = played("unicornio", 1, 1)
        while not match.over:
            match.choose(match.options[0])
        over = self._post("/records", files={"record": json.dumps(match.record())})
        with self._page(over) as page:
            for seat in range(match.players):
                page.send(json.dumps({"do": "review", "at": match.step, "seat": seat, "of": seat}))
            api = self._post("/games/pocket-war/quick").replace("/t/", "/api/tables/")
            for _ in self._rounds():
                self.http.post(f"{api}/hint", json={"step": self.http.get(api).json()["step"]})

    def bots(self) -> None:
        """Sixty tables of bots with no pauses. They play on, so this comes last."""
        for level in ["normal", "strong"] * 30:
            self._post("/api/tables", json={"game": "traders", "players": 2, "bots": {0: level, 1: level}})
        self.nothing()

    def _draft(self) -> str:
        return self._post(
            "/studio", data={"game": "unicornio", "edition": "second"}, files={"content": _longest_sheet()}
        )

    def _play(self, path: str, pages: int) -> None:
        api = path.replace("/t/", "/api/tables/")
        self._post(f"{api}/preferences", json={"pace": "instant"})
        with ExitStack() as stack:
            for _ in range(pages):
                stack.enter_context(self._page(path))
            for _ in self._rounds():
                state = self.http.get(f"{api}?since=-1").json()
                with suppress(IndexError):
                    self.http.post(
                        f"{api}/choices", json={"step": state["step"], "option": state["options"][0]}
                    )

    def _rounds(self) -> Iterator[int]:
        """At most as many as a socket's rate allows."""
        until = time.monotonic() + self.seconds
        for number in range(round(20 * self.seconds)):
            if time.monotonic() < until:
                yield number
                time.sleep(0.05)

    def _post(self, path: str, **how: object) -> str:
        """Where the answer leads."""
        answer = self.http.post(path, **how)
        assert answer.status_code in (200, 303), (path, answer.text[-3000:])
        return answer.headers.get("location", "")

    def _page(self, path: str) -> ClientConnection:
        address = str(self.http.base_url.copy_with(scheme="ws", path=f"{path}/ws"))
        return connect(address, additional_headers=self.headers, proxy=None, max_size=None, max_queue=None)


BURDENS = [name for name in vars(Neighbour) if not name.startswith("_")]


def burden(name: str, address: str, seconds: float) -> None:
    user = Neighbour(address, seconds)
    with user.http:
        getattr(user, name)()


def _longest_sheet() -> tuple[str, str]:
    rows = [
        f'c{n},Worker {n},{n < 250:d},tech,1,"{ABILITIES[n % 4]}",{"quip " * 100}' for n in range(MAX_ROWS)
    ]
    return "characters.csv", "\n".join(["id,name_en,copies,category,value,ability,quip_en", *rows])


def _at_once(count: int, work: Callable[[], object]) -> None:
    with ThreadPoolExecutor(count) as pool:
        for each in [pool.submit(work) for _ in range(count)]:
            each.result()
