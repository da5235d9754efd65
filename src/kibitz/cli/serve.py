"""`kibitz serve`"""

from typing import Annotated

import typer

from kibitz.cli.errors import fail


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets friends join.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")] = 8000,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="sqlite:///FILE or postgresql://…; by default a file in your data folder."
        ),
    ] = None,
) -> None:
    """Run the site, to play in a browser."""
    import logging

    from kibitz.server.serving import run

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    try:
        run(host, port, db, typer.echo)
    except ValueError as error:
        fail(str(error))
    except KeyboardInterrupt:
        pass
