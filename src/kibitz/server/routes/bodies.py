"""What the API takes and gives."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, StrictBool, StrictInt, model_validator

from kibitz.server.limits import CHAT_LENGTH, CHOICES_AT_ONCE, NAME_LENGTH
from kibitz.server.model import Clocks, Status

Step = Annotated[StrictInt, Field(description="The table's revision, as last read.")]
Keys = Annotated[list[str], Field(min_length=1, max_length=CHOICES_AT_ONCE)]


class Body(BaseModel, extra="forbid"):
    """A misspelt field is refused rather than ignored."""


class NewTable(Body):
    game: str = Field(description="A game's id.")
    players: StrictInt | None = Field(None, description="By default, the game's usual number.")
    settings: dict[str, Any] | None = Field(None, description="Settings by name.")
    bots: dict[int, str] | None = Field(None, description='A level for each bot\'s seat: {"1": "easy"}.')
    clocks: Clocks = Field(Clocks(), description="Seconds for a turn, and for a reaction window.")


class OpenedTable(BaseModel):
    id: str = Field(description="The table's page is /t/ID.")
    host_token: str = Field(description="It runs the waiting room, and sees what a spectator sees.")


class Setup(Body):
    players: StrictInt | None = None
    settings: dict[str, Any] = Field({}, description="The settings that change.")
    bots: dict[int, str] = Field({}, description="Bots for open seats.")
    clocks: Clocks | None = None


class Newcomer(Body):
    name: str = Field(description=f"At most {NAME_LENGTH} characters.")
    seat: StrictInt | None = Field(None, description="By default, the first open seat.")
    ask_always: StrictBool = Field(False, description="Be asked even when there is only one option.")


class TakenSeat(BaseModel):
    seat: int
    token: str = Field(description="It is shown only this once.")


class AtStep(Body):
    step: Step


class Choice(AtStep):
    option: str | None = Field(None, description="An option's key.")
    options: Keys | None = Field(None, description="Instead, consecutive keys: all or none, undone as one.")

    @model_validator(mode="after")
    def one_form(self) -> Self:
        if (self.option is None) == (self.options is None):
            raise ValueError("send either option or options")
        return self


class Preference(Body):
    name: str = Field(description="ask_always, react or pace.")
    value: StrictBool | str


class StandIn(Body):
    seat: StrictInt
    on: StrictBool


class Message(Body):
    text: str = Field(description=f"At most {CHAT_LENGTH} characters.")


class Sitter(BaseModel):
    name: str
    bot: str | None
    open: bool
    connected: bool
    stand_in: bool


class ChatLine(BaseModel):
    seat: int | None
    name: str
    text: str


class TableState(BaseModel):
    step: int = Field(description="A revision number that only rises, on undo too.")
    seat: int | None = Field(description="The seat that is asked.")
    options: list[str] = Field(description="Keys. Empty unless the token's seat is asked.")
    view: dict[str, Any] | None = Field(description="What the token's seat sees, once play has begun.")
    log: list[dict[str, Any]] = Field(description="That seat's log, from the line `since` on.")
    result: dict[str, Any] | None = Field(description="winners, reason and rounds, once the game is over.")
    you: int | None = Field(description="The token's seat.")
    game: str
    status: Status
    settings: dict[str, Any]
    seats: list[Sitter]
    chat: list[ChatLine]


class Hint(BaseModel):
    options: list[str] = Field(description="Keys, the best first.")


class Sequel(BaseModel):
    id: str = Field(description="The new table. Every token holds the same seat there.")


class Health(BaseModel):
    status: str
    tables: int = Field(description="How many are in this process's memory.")
