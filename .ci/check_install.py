"""Run by the Python of an environment that holds Kibitz alone: every game can be read, played and served."""

import json
import re
import subprocess
import sys
from pathlib import Path
from urllib.request import Request, urlopen

import kibitz

KIBITZ = Path(sys.executable).with_name("kibitz")


def run(*arguments):
    return subprocess.run([KIBITZ, *arguments], capture_output=True, text=True, check=False)


def fetch(url, body=None):
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, {"Content-Type": "application/json"}), timeout=60) as response:
        return response.read().decode(errors="replace")


assert "site-packages" in kibitz.__file__, "this is the checkout, not an installed package"
assert list(kibitz.games()) == ["detectives", "pocket-war", "traders", "unicornio"]
refused = run("playtest", "unicornio")
assert refused.returncode == 2 and "extra 'lab'" in refused.stderr, refused.stderr

server = subprocess.Popen(
    [KIBITZ, "serve", "--port", "0", "--db", "sqlite:///check.db"], stdout=subprocess.PIPE, text=True
)
try:
    site = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
    for name, game in kibitz.games().items():
        assert run("play", name, "--people", "0", "--bots", "normal", "--seed", "1").returncode == 0
        assert f'data-quick-start="{name}"' in fetch(site)
        bots = dict.fromkeys(map(str, range(1, game.default_players)), "easy")
        table = json.loads(
            fetch(f"{site}/api/tables", {"game": name, "players": game.default_players, "bots": bots})
        )
        fetch(f"{site}/api/tables/{table['id']}/seats", {"name": "Ada"})
        for lang in game.languages:
            assert len(run("rules", name, "--lang", lang).stdout) > 1000
            page = fetch(f"{site}/t/{table['id']}?lang={lang}")
            assert "data-step" in page and f'lang="{lang}"' in page
        assets = set(re.findall(r'(?:href|src)="(/[^"#?]+\.(?:css|js|svg))"', page))
        assert assets and all(fetch(site + asset) for asset in assets)
        print(f"{name}: played and served from the installed package")
finally:
    server.terminate()
    server.wait()
