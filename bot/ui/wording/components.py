"""How much of a set of components is printed."""

from engines.core import count
from engines.workbook import Tally


def tally_text(tally: Tally) -> str:
    shares = (
        tally.published and f"{tally.published} printed",
        tally.owner and f"{tally.owner} from the owner's box",
        tally.house and count(tally.house, "house value"),
    )
    said = ", ".join(share for share in shares if share)
    return said and f"Components: {said}"
