import jinja2
import pytest
from markupsafe import Markup

from kibitz.table.jinja import Templates

SOURCE = """
{% macro wrap(text, tag="b") %}
<{{ tag }}>{{ text }}{{ caller() if caller is defined }}</{{ tag }}>{% endmacro %}
{% for value in values %}{{ value }} {{ wrap(value, tag="i") }} {{ twice(value) }}
{{ value ~ "<" }}{{ "<" if not value }}{% endfor %}
{% call wrap("<") %}{{ row.name }} {{ row.keys() | list }}{% endcall %}
"""


def test_the_shortcuts_write_what_plain_jinja_writes(tmp_path):
    names = {
        "values": [1, 2.5, True, None, "<'&\">", Markup("<br>"), ["<"]],
        "row": {"name": "<a>"},
        "twice": lambda value: f"{value}{value}",
    }
    plain = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    assert Templates(tmp_path).from_string(SOURCE).render(names) == plain.from_string(SOURCE).render(names)


def test_a_macro_is_remembered_only_if_its_arguments_are_all_that_it_sees(tmp_path):
    (tmp_path / "parts.html").write_text(
        "{% macro show(what) %}{{ what }}{{ hand | default }} {% endmacro %}"
    )
    templates = Templates(tmp_path)
    alone = templates.from_string('{% from "parts.html" import show %}{{ show(what) }}')
    seeing = templates.from_string('{% from "parts.html" import show with context %}{{ show(1) }}')
    assert [seeing.render(hand=hand) for hand in "ab"] == ["1a ", "1b "]
    values = [1, True, 1.0, "<", Markup("<"), [1], [2]]
    assert "".join(alone.render(what=each, hand="a") for each in values) == "1 True 1.0 &lt; < [1] [2] "


def test_a_key_outranks_a_method_and_a_missing_one_is_an_error(tmp_path):
    assert Templates(tmp_path).from_string("{{ view.items }}").render(view={"items": 3}) == "3"
    with pytest.raises(jinja2.UndefinedError):
        Templates(tmp_path).from_string("{{ view.absent }}").render(view={})
