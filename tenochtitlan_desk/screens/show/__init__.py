"""What the board shows the children. It is drawn here once, for the Qt board and the browser alike.

- Prices: What the stand's keys for one stone say. The trend is the buying price's change in five minutes.
- Cities: The site's record, never a final count. An island holds 54 buildings and gives the number of the rest.
- Signals: Each layer names the game time in which it shows, so a browser that is cut off still follows them and
  ends.
- Message: The picture shrinks beneath it. It ends with its stage: the wait, the game, the count, the podium, or
  what follows.
- Motion: Stated in the scene. The leader can switch it off, and a browser follows `prefers-reduced-motion`.
- Scenery in a browser: Only a board fetches it, with the font, and caches it for good. After a rescue code it needs
  that cache or a new scan.
"""
