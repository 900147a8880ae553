"""The colours of the art. A saturated colour means bricks or a district and nothing else, so gold is brass."""

INK, NIGHT, PAPER, STONE, WHITE = "#22141C", "#35203C", "#FAEBCB", "#E3C39A", "#FFFFFF"
PLUM, MAUVE, ROSE, SKY, GLOW = "#5E3C63", "#A9859F", "#D9829A", "#F4B993", "#F9D3A8"
CLAY, WOOD, BRASS, SAGE = "#B9694C", "#74452F", "#DDA55B", "#A3AE7C"
LAKE, DEEP = "#6CC2B8", "#35918F"


def ink_on(shade: str) -> str:
    """Whichever of white and ink reads better on the shade."""
    red, green, blue = ((int(shade[at : at + 2], 16) / 255) ** 2.2 for at in (1, 3, 5))
    return WHITE if 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.19 else INK
