"""The names that a release has promised. A line here may gain a name, and never lose or change one."""

import kibitz.table
import kibitz.text

STATE = "step seat options view log result you game edition status settings hints seats chat"
ROUTES = {
    "POST /api/tables": ("game edition players settings bots clocks hints", "id host_token"),
    "GET /api/tables/{table_id}": ("?since", STATE),
    "POST /api/tables/{table_id}/seats": ("name seat ask_always", "seat token"),
    "POST /api/tables/{table_id}/choices": ("?since step option options", STATE),
    "POST /api/tables/{table_id}/undo": ("step", STATE),
    "POST /api/tables/{table_id}/hint": ("step", "options plan chance reason"),
    "POST /api/tables/{table_id}/resign": ("", STATE),
    "POST /api/tables/{table_id}/preferences": ("ask_always react pace", STATE),
    "POST /api/tables/{table_id}/chat": ("text", STATE),
    "POST /api/tables/{table_id}/rematch": ("", "id"),
    "GET /api/tables/{table_id}/record": ("?seats", ""),
    "GET /healthz": ("", "status"),
}
PARTS = {
    "Clocks": "turn reaction",
    "SeatState": "name bot open connected stand_in hints",
    "ChatLine": "seat name text",
    "Status": "waiting playing over stopped",
}


def test_the_routes_and_their_fields(client):
    api = client.get("/openapi.json").json()

    def fields(name):
        schema = api["components"]["schemas"].get(name, {})
        return list(schema.get("properties") or schema.get("enum", ()))

    def body(message):
        schema = message["content"]["application/json"]["schema"] if message else {}
        return fields(schema.get("$ref", "").rpartition("/")[2])

    def shape(route):
        query = [f"?{each['name']}" for each in route.get("parameters", ()) if each["in"] == "query"]
        return " ".join(query + body(route.get("requestBody"))), " ".join(body(route["responses"]["200"]))

    paths = api["paths"]
    assert {
        f"{verb.upper()} {path}": shape(paths[path][verb]) for path in paths for verb in paths[path]
    } == ROUTES
    assert {name: " ".join(fields(name)) for name in PARTS} == PARTS


def test_the_python_names():
    assert kibitz.table.__all__ == ["Brush", "Fragment", "Scene", "page", "render"]
    assert " ".join(kibitz.text.__all__) == "LANGUAGES MissingText Translator cached_by_translator percent"
