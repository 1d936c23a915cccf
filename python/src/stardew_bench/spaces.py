import string
from typing import Any, NoReturn

from gymnasium.error import CustomSpaceError
from gymnasium.spaces import Text
from gymnasium.vector.utils import create_shared_memory


class AnyText(Text):
    """Text of any length and in any script, as a scenario's own words may be. Samples are short and ASCII."""

    def __init__(self) -> None:
        super().__init__(max_length=256, min_length=0, charset=string.printable)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def __repr__(self) -> str:
        return "AnyText()"


@create_shared_memory.register(AnyText)
def _refuse_shared_memory(space: AnyText, n: int = 1, ctx: Any = None) -> NoReturn:
    """Gymnasium then tells the user to pass `shared_memory=False`. It would read shared text only once."""
    raise CustomSpaceError("Text of any length does not fit in shared memory.")
