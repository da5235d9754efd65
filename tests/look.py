"""Pictures of a game's table or printed pages, with no server: `python -m tests.look --help`."""

import argparse
import io
import random
from pathlib import Path

from PIL import Image

import kibitz
from kibitz.table.sitting import Player, Sitting
from tests.browser import SIZES, Visitor, launched

NAMES = ["Ada", "Bohumil", "Carmen", "Daisuke", "Evgenia", "Fernando"]


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("game")
    add("--out", type=Path, required=True, help="a folder for the pictures")
    add("--players", type=int)
    add("--set", action="append", default=[], metavar="NAME=VALUE")
    add("--content")
    add("--edition")
    add("--seed", type=int, default=1)
    add("--lang", default="en")
    add("--bots", default="normal", help="the level that plays up to the position")
    add("--steps", default="0", help="how many choices to make first, or `end`; several as 0,40,end")
    add("--until", metavar="PROMPT", help="then play on until someone is asked this")
    add("--seat", help="whose page: a number or `none`; by default the asked seat's")
    add("--click", action="append", default=[], metavar="SELECTOR")
    add("--hover", metavar="SELECTOR")
    add("--sizes", default=",".join(SIZES), help="some of %(default)s")
    add("--check", action="store_true", help="list the flaws at each size: see `Visitor.flaws`")
    add(
        "--strip",
        type=int,
        metavar="STEPS",
        help="play so many steps on, and picture each beat of their events",
    )
    add("--guide", action="store_true", help="show the first-game guide")
    add("--axe", action="store_true", help="check accessibility")
    add("--print", action="store_true", help="the printed pages instead")
    add("--low-ink", action="store_true")
    return parser.parse_args()


def advance(match, args, steps):
    if args.until not in (None, *match.game.prompts):
        raise SystemExit(f"there is no prompt {args.until!r}; choose from {', '.join(match.game.prompts)}")
    bot = None if args.bots == "random" else kibitz.bot(args.bots, seed=args.seed)
    dice = random.Random(args.seed)
    while not match.over:
        arrived = args.until in (None, match.ask.prompt.name) and (args.until or len(match.options) > 1)
        if steps != "end" and match.step >= int(steps) and arrived:
            return
        match.choose(bot.choose(match) if bot else dice.choice(match.options))


def table_pictures(match, args):
    with launched() as browser:
        person = Visitor(browser, guide=args.guide, motion=bool(args.strip), events=bool(args.strip))
        for steps in args.steps.split(","):
            advance(match, args, steps)
            print(match)
            for size in args.sizes.split(","):
                person.page.set_viewport_size(SIZES[size])
                arrange(person, match.fork(), args)
                path = args.out / f"{args.game}-{steps}-{size}{'-strip' if args.strip else ''}.png"
                if args.strip:
                    sheet(film(person, args)).save(path)
                else:
                    person.page.screenshot(path=path, animations="disabled")
                if args.axe:
                    person.check_accessibility()
                print(path, *(person.flaws() if args.check else ()), sep="\n  ")
        print(*person.errors, sep="\n")


def arrange(person, match, args):
    seat = (match.seat or 0) if args.seat is None else None if args.seat == "none" else int(args.seat)
    people = [Player(NAMES[n % 6], None if n == seat else "normal") for n in range(match.players)]
    person.show(match, seat, args.lang, Sitting(players=people))
    for selector in args.click:
        person.page.locator(f"{selector} >> visible=true").first.click(timeout=5000)
        person.ready()
    if args.hover:
        person.page.locator(f"{args.hover} >> visible=true").first.hover(timeout=5000)


def film(person, args):
    """Pictures of the table, of each beat as it ends, and of the table when a step's events are over."""
    page, match = person.page, person.match
    bot = kibitz.bot("easy" if args.bots == "random" else args.bots, seed=args.seed)
    # The page's timers are run by hand, so that no beat passes while a picture is taken.
    page.evaluate("() => { setTimeout = (run, _, ...args) => { window.due = () => run(...args) } }")
    frames = [page.screenshot()]
    for _ in range(args.strip):
        if match.over:
            break
        match.choose(bot.choose(match))
        person.push()
        page.wait_for_selector(f"#kb-table:is([data-playing], [data-step='{person.sitting.step}'])")
        before = len(frames)
        while page.is_visible("[data-playing]"):
            if page.is_visible(".kb-caption"):
                frames.append(page.screenshot(animations="disabled"))
            page.evaluate("due()")
        if len(frames) > before:
            frames.append(page.screenshot(animations="disabled"))
    return [Image.open(io.BytesIO(frame)) for frame in frames]


def sheet(frames, width=2000, gap=8):
    across = 3 if frames[0].width > frames[0].height else 6
    scale = min(1, (width / across - gap) / frames[0].width)
    w, h = (round(side * scale) for side in frames[0].size)
    whole = Image.new("RGB", (across * (w + gap), -(-len(frames) // across) * (h + gap)), "white")
    for number, frame in enumerate(frames):
        whole.paste(frame.resize((w, h)), (number % across * (w + gap), number // across * (h + gap)))
    return whole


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
    elif game == "ferry":
        from tests.table.ferry import GAME as game
    settings = dict(pair.split("=", 1) for pair in args.set)
    match = kibitz.start(game, args.players, args.seed, settings, args.content, edition=args.edition)
    (printed_pictures if args.print else table_pictures)(match, args)
