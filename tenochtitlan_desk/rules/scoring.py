"""From points to ranks and pallets."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from tenochtitlan_desk.rules.settings import Colour, Rules


class Standing(Struct, frozen=True):
    score: int
    rank: int
    pallets: int


def standings(
    rules: Rules, scores: Mapping[Colour, int], tie_break: Sequence[Colour] = ()
) -> dict[Colour, Standing]:
    """Tied districts share the better rank, except that those in `tie_break` come first, in its order."""
    keys = {
        district: (-score, tie_break.index(district) if district in tie_break else len(tie_break))
        for district, score in scores.items()
    }
    ranks = {district: 1 + sum(other < key for other in keys.values()) for district, key in keys.items()}
    return {
        district: Standing(scores[district], rank, rules.pallets[rank - 1])
        for district, rank in ranks.items()
    }
