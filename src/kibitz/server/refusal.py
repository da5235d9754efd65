"""The one way in which the server says no."""

from http import HTTPStatus


class Refusal(Exception):
    """A request that changed nothing. It is told to its sender as the message `refused-<reason>`."""

    def __init__(self, status: HTTPStatus, reason: str, **details: str | int) -> None:
        super().__init__(reason)
        self.status = status
        self.reason = reason
        self.details = details


def forbidden(reason: str, **details: str | int) -> Refusal:
    return Refusal(HTTPStatus.FORBIDDEN, reason, **details)


def missing(reason: str, **details: str | int) -> Refusal:
    return Refusal(HTTPStatus.NOT_FOUND, reason, **details)


def conflict(reason: str, **details: str | int) -> Refusal:
    return Refusal(HTTPStatus.CONFLICT, reason, **details)


def invalid(reason: str, **details: str | int) -> Refusal:
    return Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, reason, **details)


def too_large(limit: int) -> Refusal:
    return Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too-large", kilobytes=limit // 1024)
