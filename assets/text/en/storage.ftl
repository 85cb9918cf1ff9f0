
## Stored settings, progress and games

problem-settings-damaged = Some settings could not be used as written ({ $cause }). The others are unchanged, and the old file is kept as { $path }.
problem-settings-unread = The settings in { $path } could not be read ({ $cause }), so the game uses its defaults. The file is left as it is.
problem-settings-write = The settings could not be saved in { $path }: { $cause }
problem-progress-damaged = Your puzzle progress could not be read in full ({ $cause }). What could be read is still there, and the old file is kept as { $path }.
problem-progress-unread = Your puzzle progress could not be read from { $path } ({ $cause }). The file is left as it is.
problem-progress-write = Your puzzle progress could not be saved: { $cause }
problem-library = The stored games could not be read: { $cause }
problem-game-unread = The stored game { $path } could not be opened: { $cause }. The file is left as it is.
problem-game-damaged = This game's file is damaged: { $cause }. You go on with a copy, and { $path } is left as it is.

## Why a file cannot be used

storage-missing = it is no longer there
storage-denied = the system does not allow it
storage-full = the disk is full
storage-too-large = the file is too large
storage-is-folder = it is a folder, not a file
storage-not-folder = a file is in the place of its folder
storage-busy = another window has it open
storage-damaged = its file is damaged or from a newer release, and is left as it is
storage-system = the system says “{ $message }”
storage-later = it is in format version { $version }, from a newer release of the game

## What is wrong in a file

storage-more = and { $count } more
storage-not-text = line { $line } has characters that are not text in UTF-8
storage-bad-line = line { $line }, “{ $text }”, is not understood
storage-guessed-heading = line { $line }, “{ $text }”, is read as the heading { $heading }
storage-rest = everything from line { $line } on is left out
storage-broken = it breaks off or has a typing error at line { $line }
storage-bad-entry = “{ $text }” in { $key } is not understood
storage-at = line { $line }, { $key }: { $cause }
storage-repeated = line { $line }, “{ $text }”, repeats or contradicts an earlier line, and is left out
storage-misplaced = it stands under the wrong heading, and is read as { $key }
storage-not-one-of = { $found } is not one of { $choices }
storage-not-number = { $found } is not a whole number
storage-not-size = { $found } is not a board size, as sizes run from { $least } to { $most }
storage-not-quoted = { $found } is not text in quotation marks
storage-not-pair = { $found } is not a list of two values
storage-not-group = { $found } stands where a group of settings belongs
storage-clamped = { $found } is not between { $least } and { $most }, so { $used } is used
storage-engine-unnamed = an engine has no name, so it is called { $name } after its file
storage-engine-no-path = an engine has no path, so it is left out

## What is wrong in a stored game

storage-game-lost = it is damaged, and no move can be recovered
storage-game-summary = its entry for the library was worked out again from the moves
storage-game-state = the players, the clocks and the undo history may not be as you left them
storage-game-misfit = the undo history does not fit the moves, and was left out
storage-game-rebuilt = the moves were rebuilt from the undo history, but comments and variations may be missing
storage-game-cut = moves, comments or variations may be missing
storage-game-short = only { $count } of its { $total } moves could be recovered
storage-game-terms = it names two different rules or board sizes, so check the ones shown
