"""Reads paper sheets that were typed into a spreadsheet.

docs/files.md has the columns. These are the rules for everything else that people type.

1. An optional cell that is not understood counts as empty: `ca. 12`, `?`, a formula's error, a hidden or struck
  cell. So does a minute beyond twice the game's length. If one minute looks like the time of day (`14:35`,
  `14.35`), none is read; `12,5` and `14,25` are minutes, and the product's own exports may hold any.
2. A line without an entry's figures is a remark: a title, a signature, an untouched row of the form, a formula with
  no saved result.
3. Whatever else can confirm a row is held against it. If they disagree, the sheet is refused with both.

Each of these must fit what follows its arrow:

- A colour in a tab's name or at the top of a page -> The first entry below it.
- A column *Punkte*, and its totals -> The buildings.
- A column *Bestand* or *Kasse* -> The rows, before or after each.
- A column such as *Preis*, or hidden or struck gold -> The ladder's gold, a stone's price, or the till so far.
- A minus beside a purchase -> All other signs, as the child sees them.
- Gold beside a count -> More than 12 stones; fewer were probably a trade.
- Minutes -> The order of the rows. If they mostly fall, they are the time left, or the rows are sorted backwards.
- A row such as *Summe* or *Übertrag* under trades -> Some sum of them. As it may mean many, this only warns.

Separator, encoding (UTF-8, UTF-16, Windows-1252), letter case, `ue` for `ü`, column order, stray spaces, a repeated
heading, `97,-` for `97` and a fitting unit (`10 Steine`, `12 min`) make no difference. Colours of text, conditional
formats and comments are not looked at.

Shorthand, and how it is read:

- A ditto mark (`"`, `dito`, `s. o.`), or a cell merged over several rows -> The value above.
- A colour given once, in a tab's name, above a heading or on a row of its own; an action or a type left out with it
  -> The value above. The empty cell is refused where the typist repeats the value elsewhere, or after a line that
  names another colour.
- A column for each word of a choice, with ticks -> The ticked word.
- A column such as *Storno* or *gültig*; *Anzahl* in a building sheet -> Whether the row counts; that many like
  buildings.
- A tab for each gutter or district; a gutter's pages on tabs numbered upwards -> One sheet.
- A hidden tab; a template, notes or totals on another; any other column -> Not read. Rows there may look like
  entries if they say *Beispiel*, or the tab has a name such as *Summen*.

What has two readings is refused. After the arrow is what it may be:

- An entry that is hidden, filtered away or struck through; a note that says only *storniert*; a filled column such
  as *Rabatt*; *Anzahl* in a trade sheet, unless it is 1 or the lot -> Meant to count or not.
- An entry above the heading, in a second table or on a tab with no heading; trades beside buildings; a copied tab;
  a district on two tabs; the only filled sheet on a hidden tab -> Left out, or counted twice.
- The form's words left in, with one of them bold or struck -> A choice, which is not read from the type.
- *Dach* 1 beside *Anzahl* 3 -> One roof, or yes for all.
- A last row of bare numbers that are not the sums; a number merged over several rows; `1.000` stones -> Totals or
  an entry; one or a thousand.
"""
