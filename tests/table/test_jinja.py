import jinja2
import pytest
from markupsafe import Markup

from kibitz.table.jinja import Templates

SOURCE = """
{% macro wrap(text, tag="b") %}
<{{ tag }}>{{ text }}{{ caller() if caller is defined }}</{{ tag }}>{% endmacro %}
{% for value in values %}{{ value }} {{ wrap(value, tag="i") }} {{ twice(value) }} {{ named() }}{% endfor %}
{% call wrap("<") %}{{ row.name }} {{ row.keys() | list }}{% endcall %}
"""


def test_the_shortcuts_write_what_plain_jinja_writes(tmp_path):
    names = {
        "values": [1, 2.5, True, None, "<'&\">", Markup("<br>"), ["<"]],
        "row": {"name": "<a>"},
        "twice": lambda value: f"{value}{value}",
        "named": jinja2.pass_context(lambda context: context["row"]["name"]),
    }
    plain = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    assert Templates(tmp_path).from_string(SOURCE).render(names) == plain.from_string(SOURCE).render(names)


def test_a_key_outranks_a_method_and_a_missing_one_is_an_error(tmp_path):
    assert Templates(tmp_path).from_string("{{ view.items }}").render(view={"items": 3}) == "3"
    with pytest.raises(jinja2.UndefinedError):
        Templates(tmp_path).from_string("{{ view.absent }}").render(view={})
