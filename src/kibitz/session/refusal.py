"""The one way in which a table says no."""

from functools import partial
from http import HTTPStatus
from typing import Any


class Refusal(Exception):
    """An act that changed nothing. Its maker reads the message `refused-<reason>`; `status` is its kind."""

    def __init__(self, status: HTTPStatus, reason: str, **details: str | int) -> None:
        super().__init__(reason)
        self.status = status
        self.reason = reason
        self.details = details

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Refusal, self.status, self.reason, **self.details), ()


def forbidden(reason: str, **details: str | int) -> Refusal:
    return Refusal(HTTPStatus.FORBIDDEN, reason, **details)


def missing(reason: str, **details: str | int) -> Refusal:
    return Refusal(HTTPStatus.NOT_FOUND, reason, **details)


def conflict(reason: str, **details: str | int) -> Refusal:
    return Refusal(HTTPStatus.CONFLICT, reason, **details)


def invalid(reason: str, **details: str | int) -> Refusal:
    return Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, reason, **details)


def require_seat(seat: int, players: int) -> None:
    if seat not in range(players):
        raise invalid("no-such-seat", last=players - 1)
