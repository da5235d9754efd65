from typer.testing import CliRunner

from kibitz.cli import app


def run(*args, typed=""):
    return CliRunner().invoke(
        app, list(map(str, args)), input=typed, catch_exceptions=False, env={"COLUMNS": "200"}
    )


def ok(*args, typed=""):
    result = run(*args, typed=typed)
    assert result.exit_code == 0, result.output
    return result.stdout


def refusal(*args):
    """The one line that bad input gets."""
    result = run(*args)
    assert (result.exit_code, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    return line
