"""Pictures of a game's table or printed pages, with no server: `python -m tests.look --help`."""

import argparse
import random
from pathlib import Path

import kibitz
from kibitz.table.sitting import Player, Sitting
from tests.browser import Visitor, launched

NAMES = ["Ada", "Bohumil", "Carmen", "Daisuke", "Evgenia", "Fernando"]


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("game")
    add("--out", type=Path, required=True, help="a folder for the pictures")
    add("--players", type=int)
    add("--set", action="append", default=[], metavar="NAME=VALUE")
    add("--content")
    add("--seed", type=int, default=1)
    add("--lang", default="en")
    add("--bots", default="normal", help="the level that plays up to the position")
    add("--steps", default="0", help="how many choices to make first, or `end`; several as 0,40,end")
    add("--until", metavar="PROMPT", help="then play on until someone is asked this")
    add("--seat", help="whose page: a number or `none`; by default the asked seat's")
    add("--click", action="append", default=[], metavar="SELECTOR")
    add("--hover", metavar="SELECTOR")
    add("--guide", action="store_true", help="show the first-game guide")
    add("--axe", action="store_true", help="check accessibility")
    add("--print", action="store_true", help="the printed pages instead")
    add("--low-ink", action="store_true")
    return parser.parse_args()


def advance(match, args, steps):
    bot = None if args.bots == "random" else kibitz.bot(args.bots, seed=args.seed)
    dice = random.Random(args.seed)
    while not match.over:
        arrived = args.until in (None, match.ask.prompt.name) and (args.until or len(match.options) > 1)
        if steps != "end" and match.step >= int(steps) and arrived:
            return
        match.choose(bot.choose(match) if bot else dice.choice(match.options))


def table_pictures(match, args):
    with launched() as browser:
        person = Visitor(browser, guide=args.guide)
        for steps in args.steps.split(","):
            advance(match, args, steps)
            seat = (match.seat or 0) if args.seat is None else None if args.seat == "none" else int(args.seat)
            people = [Player(NAMES[n % 6], None if n == seat else "normal") for n in range(match.players)]
            person.show(match, seat, args.lang, Sitting(players=people))
            for selector in args.click:
                person.page.locator(f"{selector} >> visible=true").first.click(timeout=5000)
                person.ready()
            if args.hover:
                person.page.locator(f"{args.hover} >> visible=true").first.hover(timeout=5000)
            stem = args.out / f"{args.game}-{steps}"
            print(f"{stem}-laptop.png, -phone.png: {match}; the board scrolls by {person.overflow()}")
            person.screenshots(stem)
            if args.axe:
                person.check_accessibility()
        print(*person.errors, sep="\n")


def printed_pictures(match, args):
    import pypdfium2

    from kibitz import press

    job = press.Job(lang=args.lang, low_ink=args.low_ink, rulebook=False)
    printed = press.pdf(match, job)
    print(*printed.notes, sep="\n")
    for number, page in enumerate(pypdfium2.PdfDocument(printed.data), 1):
        page.render(scale=1.3).to_pil().save(args.out / f"{args.game}-page-{number:02}.png")
    print(f"{args.out}/{args.game}-page-01.png to -{number:02}.png")


if __name__ == "__main__":
    args = arguments()
    args.out.mkdir(parents=True, exist_ok=True)
    game = args.game
    if game == "magpies":
        from tests.sample import GAME as game
    settings = dict(pair.split("=", 1) for pair in args.set)
    match = kibitz.start(game, args.players, args.seed, settings, args.content)
    (printed_pictures if args.print else table_pictures)(match, args)
