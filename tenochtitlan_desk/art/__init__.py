"""The art of the board, the screens and the print kit: a palette, the parts in resources/art/, and buildings.

What every drawing keeps to:

- Fills are flat, with round outlines. Only bricks and districts have saturated colours.
- Buying is light, selling dark, and what is chosen has the lake's colour.
- A district keeps its animal whatever its name and shade: hummingbird, jaguar, serpent, eagle.
- A floor is a column of `layers` bricks for each colour, inside one bold outline. Walls are straight. In print each
  colour has a pattern, for grey.
"""
