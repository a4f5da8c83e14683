### Reading a puzzle from a picture.

label-scan = Scan a puzzle
scan-choose = Choose a picture
scan-invitation = Take a photo of a puzzle, or choose, paste or drop a picture of one. It is read on this device, and goes nowhere.
scan-finding-grid = Looking for the grid…
scan-reading-digits = Reading the digits…
scan-failed = The picture could not be read. Try it again, or another.
scan-missing = The scanner could not be loaded. Check your connection, and reload the page.
scan-refused = That picture cannot be used: { $cause }.

## Each of these is a clause.

picture-too-large = it is past the limit of { $megabytes } MB or { $megapixels } megapixels
picture-unknown-format = it is no JPEG, PNG, WebP, BMP or GIF
picture-broken = it is damaged or cut short: { $cause }
picture-undecoded = it is damaged, or of a kind that this browser cannot open

## Placing the corners.

scan-no-grid = No grid was found. Get all of it in the picture, flat and evenly lit, or drag the four corners onto it.
scan-drag-corners = Drag each corner onto a corner of the grid.
scan-photo = Your picture
scan-corner = Corner { $number }. The arrow keys move it.
scan-read-corners = Read this
scan-corners = Corners

## Checking the reading.

scan-board = Scanned puzzle
scan-straightened = Your picture, straightened
scan-doubts =
    { $count ->
        [0] Compare it with the picture.
        [one] Check the cell marked with a ?.
       *[other] Check the { $count } cells marked with a ?.
    }
scan-entries = Blue digits are your own.
scan-only-digits = It seems to have cages or other marks. Only the digits were read.
scan-make-clue = A clue
scan-make-entry = Mine
scan-confirm = It’s right
spoken-doubtful = doubtful
