"""What a scenario tells its players."""

import kibitz
from kibitz.text import rulebook
from kibitz.titles.pocket_war import GAME


def test_the_rulebook_gives_each_navy_its_own_aim():
    content = kibitz.start("pocket-war", edition="channel-dash").content
    text = rulebook(GAME, "en", content).markdown
    assert "**German Navy:** Bring your flagship to the far end row by round 6 to win." in text
    assert "before the same happens to yours" not in text
    assert "before the same happens to yours" in rulebook(GAME, "en").markdown
