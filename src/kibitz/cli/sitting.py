"""A game at one keyboard: people take turns at it, and bots fill the other seats."""

import shlex
import sys
import time
import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path

from kibitz import Match, bot
from kibitz.cli.saves import save_record, spare_file
from kibitz.cli.terminal import Screen, markdown
from kibitz.engine import PASS, Ask, Option, Seat
from kibitz.text import Translator, rulebook

PAUSE = 0.25  # Seconds after a bot's move, so that the log can be followed.


class Sitting:
    """`levels` has a bot's level for each seat, or None for a person."""

    def __init__(
        self, match: Match, levels: Sequence[str | None], lang: str, seed: int | None, out: Path | None
    ) -> None:
        self.match, self.out = match, out
        self.bots = {
            seat: bot(level, seed=None if seed is None else seed + seat + 1)
            for seat, level in enumerate(levels)
            if level
        }
        self.people = [seat for seat, level in enumerate(levels) if not level]
        plain = Translator(match.game, lang)
        names = [
            plain("terminal-bot", number=seat + 1) if level else plain.seat(seat)
            for seat, level in enumerate(levels)
        ]
        self.t = Translator(match.game, lang, match.content, names)
        self.screen = Screen(self.t)
        self.shared = len(self.people) > 1
        # Whose secrets the screen may show, and how much of their log each reader has been shown.
        self.reader: Seat | None = self.people[0] if len(self.people) == 1 else None
        self.shown: dict[Seat | None, int] = {}
        self.undo_to: list[tuple[int, int]] = []  # The step and `reveals` before each choice of the reader's.
        self.reacting: tuple[object, Seat | None] | None = None  # A window, and who spoke up in it.

    def play(self) -> None:
        self.screen.say(self.t("title"), "bold")
        if self.people:
            self.screen.say(self.t("terminal-welcome", who=self.t.join(map(self.t.seat, self.people))), "dim")
        try:
            while ask := self.match.ask:
                self._step(ask)
        except (EOFError, KeyboardInterrupt):
            self.screen.say()
        finally:
            self._close()

    def _step(self, ask: Ask) -> None:
        if ask.seat != self.reader:
            self.undo_to.clear()
        if ask.seat in self.bots:
            self.match.choose(self.bots[ask.seat].choose(self.match))
            if self._catch_up() and self.screen.console.is_terminal:
                time.sleep(PAUSE)
        elif ask.seat in self.match.state.resigned:
            self.match.choose(bot("easy").choose(self.match))
        elif self.shared and ask.prompt.window and self._who_reacts(ask) != ask.seat:
            self.match.choose(PASS)
        else:
            # The keyboard changes hands even for a forced choice, or the others would learn that it was.
            self._hand_over(ask.seat)
            spoke_up = self.shared and ask.prompt.window
            if len(ask.options) == 1 and not spoke_up:
                self.match.choose(ask.options[0])
            else:
                self._ask(ask)

    def _catch_up(self) -> bool:
        lines = self.match.log(self.reader, self.shown.get(self.reader, 0))
        self.shown[self.reader] = self.shown.get(self.reader, 0) + len(lines)
        self.screen.log(lines)
        return bool(lines)

    # Sharing the keyboard

    def _hand_over(self, seat: Seat | None) -> None:
        if seat == self.reader:
            return
        if self.reader is not None:
            if self._catch_up():
                self._input(self.t("terminal-hide"))
            self.screen.console.clear()
            if self.screen.console.is_terminal:
                print("\x1b[3J", end="")  # The scroll-back holds secrets too.
        self.reader = None
        self._catch_up()
        if seat is not None:
            self._input(self.t("terminal-hand-over", who=self.t.seat(seat)))
        self.reader = seat

    def _who_reacts(self, ask: Ask) -> Seat | None:
        """A window is one public question, so that being asked says nothing about a hand."""
        window = (ask.prompt.name, ask.args, len(self.match.log(None)))
        if self.reacting is None or self.reacting[0] != window or self.reacting[1] == self.reader is not None:
            self._hand_over(None)
            self._catch_up()
            self.screen.say(self.t.prompt(ask.public()))
            seats = {str(seat + 1): seat for seat in self.people}
            answer = None
            while answer != "" and answer not in seats:
                answer = self._input(self.t("terminal-anyone"))
            self.reacting = window, seats.get(answer or "")
        return self.reacting[1]

    # Asking a person

    def _ask(self, ask: Ask) -> None:
        """Read lines until one changes the match."""
        self._catch_up()
        self._board()
        step = self.match.step
        while self.match.step == step:
            typed = self._input("")
            word, _, rest = typed.partition(" ")
            exact = [option for option in ask.options if str(option).casefold() == typed.casefold()]
            if not exact and (command := self._commands().get(word.casefold())):
                command(rest.strip())
            elif option := exact[0] if exact else self._meant(typed, ask.options):
                self.undo_to.append((step, self.match.reveals))
                self.match.choose(option)

    def _meant(self, typed: str, options: Sequence[Option]) -> Option | None:
        """The option with this number, or the only one with all these words in it."""
        numbered = {str(number): option for number, option in enumerate(options, 1)}
        if typed in numbered:
            return numbered[typed]
        words = [] if typed.isdecimal() else _plain(typed).split()
        found = {
            number: option
            for number, option in numbered.items()
            if words and all(word in _plain(f"{self.t.option(option)} {option}") for word in words)
        }
        if len(found) == 1:
            return found.popitem()[1]
        for number, option in found.items():
            self.screen.say(f"{number:>3} {self.t.option(option)}")
        self.screen.say(self.t("terminal-which" if found else "terminal-unknown", last=len(options)), "red")
        return None

    def _input(self, question: str) -> str:
        if question:
            self.screen.say(question, "bold")
        line = input("> ").strip()
        if not sys.stdin.isatty():
            self.screen.say(line)  # No terminal has echoed it.
        return unicodedata.normalize("NFKC", line) if len(line) < 5 else line

    def _commands(self) -> dict[str, Callable[[str], None]]:
        return {
            "?": self._help,
            "help": self._help,
            "board": self._board,
            "card": self._card,
            "rule": self._rule,
            "hint": self._hint,
            "undo": self._undo,
            "save": self._save,
            "resign": self._resign,
            "quit": self._quit,
        }

    def _help(self, _: str) -> None:
        self.screen.say(self.t("terminal-help"))

    def _board(self, _: str = "") -> None:
        view = self.match.view(self.reader)
        self.screen.board(view)
        self.screen.menu(self.t.prompt(view["ask"]), self.match.options)

    def _card(self, name: str) -> None:
        """The cards with this in their names, or else those among the options."""
        offered = {arg for option in self.match.options for arg in option[1:]}
        faces = [
            face
            for face in self.t.faces
            if (_plain(name) in _plain(f"{self.t.name(face)} {face}") if name else face in offered)
        ]
        for face in faces:
            self.screen.card(face)
        if not faces:
            self.screen.say(self.t("terminal-no-card"), "red")

    def _rule(self, id: str) -> None:
        book = rulebook(self.match.game, self.t.lang)
        if text := book.sources.get(id.upper() or self.match.view(self.reader)["ask"]["rule"]):
            markdown(text)
        else:
            self.screen.say(self.t("terminal-no-rule"), "red")

    def _hint(self, _: str) -> None:
        option = bot("strong").choose(self.match)
        number = self.match.options.index(option) + 1
        self.screen.say(self.t("terminal-hint", number=number, option=self.t.option(option)))

    def _undo(self, _: str) -> None:
        if not self.undo_to or self.undo_to[-1][1] != self.match.reveals:
            self.screen.say(self.t("terminal-no-undo"), "red")
            return
        self.match.undo(self.match.step - self.undo_to.pop()[0])
        self.shown[self.reader] = len(self.match.log(self.reader))

    def _save(self, name: str = "") -> None:
        file = Path(name).expanduser() if name else self.out or spare_file(self.match)
        try:
            if file != self.out and file.exists():
                raise FileExistsError(0, self.t("terminal-exists"))
            save_record(self.match, file)
        except OSError as error:
            self.screen.say(f"{file}: {error.strerror}", "red")
            return
        self.out = file
        self.screen.say(self.t("terminal-saved"), "dim")
        print(f"  {shlex.join(['kibitz', *self._reopening(), str(file)])}")

    def _reopening(self) -> list[str]:
        """The command that opens the saved game with the same company."""
        if self.match.over:
            return ["replay"]
        levels = [player.level for player in self.bots.values()]
        people = ["--people", str(len(self.people))] * (len(self.people) != 1)
        bots = ["--bots", ",".join(levels)] * (not set(levels) <= {"normal"})
        return ["play", self.match.game.id, *people, *bots, "--resume"]

    def _resign(self, _: str) -> None:
        assert self.reader is not None
        self.match.resign(self.reader)

    def _quit(self, _: str) -> None:
        raise EOFError

    def _close(self) -> None:
        """However the sitting ends, an unfinished game is not lost."""
        if self.match.over:
            self._catch_up()
            view = self.match.view(self.reader, all_cards=True)
            self.screen.board(view)
            self.screen.status(view)
        if self.out or (self.match.step and not self.match.over):
            self._save()


def _plain(text: str) -> str:
    """Without case or accents, which are slow to type."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")
