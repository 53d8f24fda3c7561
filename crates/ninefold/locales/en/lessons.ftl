## What players call the techniques. In English that is the name that options take, and `.prose` spells
## it for books and the web page. A translation needs no `.prose`.

name-last-cell = last-cell
    .prose = last cell
name-hidden-single = hidden-single
    .prose = hidden single
name-naked-single = naked-single
    .prose = naked single
name-pointing = pointing
name-claiming = claiming
name-naked-pair = naked-pair
    .prose = naked pair
name-hidden-pair = hidden-pair
    .prose = hidden pair
name-naked-triple = naked-triple
    .prose = naked triple
name-hidden-triple = hidden-triple
    .prose = hidden triple
name-naked-quad = naked-quad
    .prose = naked quad
name-hidden-quad = hidden-quad
    .prose = hidden quad
name-x-wing = x-wing
    .prose = X-wing
name-swordfish = swordfish
name-jellyfish = jellyfish
name-finned-x-wing = finned-x-wing
    .prose = finned X-wing
name-finned-swordfish = finned-swordfish
    .prose = finned swordfish
name-finned-jellyfish = finned-jellyfish
    .prose = finned jellyfish
name-sashimi-x-wing = sashimi-x-wing
    .prose = sashimi X-wing
name-sashimi-swordfish = sashimi-swordfish
    .prose = sashimi swordfish
name-sashimi-jellyfish = sashimi-jellyfish
    .prose = sashimi jellyfish
name-skyscraper = skyscraper
name-two-string-kite = two-string-kite
    .prose = two-string kite
name-turbot-fish = turbot-fish
    .prose = turbot fish
name-empty-rectangle = empty-rectangle
    .prose = empty rectangle
name-xy-wing = xy-wing
    .prose = XY-wing
name-xyz-wing = xyz-wing
    .prose = XYZ-wing
name-w-wing = w-wing
    .prose = W-wing
name-remote-pairs = remote-pairs
    .prose = remote pairs
name-simple-colouring = simple-colouring
    .prose = simple colouring
name-unique-rectangle-1 = unique-rectangle-1
    .prose = unique rectangle 1
name-unique-rectangle-2 = unique-rectangle-2
    .prose = unique rectangle 2
name-unique-rectangle-3 = unique-rectangle-3
    .prose = unique rectangle 3
name-unique-rectangle-4 = unique-rectangle-4
    .prose = unique rectangle 4
name-unique-rectangle-5 = unique-rectangle-5
    .prose = unique rectangle 5
name-unique-rectangle-6 = unique-rectangle-6
    .prose = unique rectangle 6
name-hidden-rectangle = hidden-rectangle
    .prose = hidden rectangle
name-bug-plus-1 = bug-plus-1
    .prose = BUG+1
name-x-chain = x-chain
    .prose = X-chain
name-xy-chain = xy-chain
    .prose = XY-chain
name-sue-de-coq = sue-de-coq
    .prose = Sue de Coq
name-aic = aic
    .prose = AIC
name-aic-loop = aic-loop
    .prose = AIC loop
name-grouped-aic = grouped-aic
    .prose = grouped AIC
name-grouped-aic-loop = grouped-aic-loop
    .prose = grouped AIC loop
name-als-xz = als-xz
    .prose = ALS-XZ
name-als-xy-wing = als-xy-wing
    .prose = ALS-XY-wing
name-forcing-chain = forcing-chain
    .prose = forcing chain
name-unique-combination = unique-combination
    .prose = unique combination
name-remaining-sum = remaining-sum
    .prose = remaining sum
name-crossing-runs = crossing-runs
    .prose = crossing runs
name-required-digit = required-digit
    .prose = required digit
name-partner = partner
name-min-max = min-max
    .prose = min-max
name-combination-fit = combination-fit
    .prose = combination fit
name-run-logic = run-logic
    .prose = run logic
name-area-sum = area-sum
    .prose = area sum
name-wxyz-wing = wxyz-wing
    .prose = WXYZ-wing
name-3d-medusa = 3d-medusa
    .prose = 3D Medusa
name-multi-colouring = multi-colouring
    .prose = multi-colouring
name-avoidable-rectangle = avoidable-rectangle
    .prose = avoidable rectangle
name-franken-fish = franken-fish
    .prose = Franken fish
name-als-chain = als-chain
    .prose = ALS chain
name-death-blossom = death-blossom
    .prose = death blossom
name-clue-digits = clue-digits
    .prose = clue digits
name-innie-outie = innie-outie
    .prose = innie-outie
name-missing-partner = missing-partner
    .prose = missing partner
name-bounds = bounds
name-cage-combination = cage-combination
    .prose = cage combination
name-renban-run = renban-run
    .prose = renban run
name-sandwich = sandwich
name-clue-logic = clue-logic
    .prose = clue logic
name-wide-innie-outie = wide-innie-outie
    .prose = wide innie-outie
name-locked-digit = locked-digit
    .prose = locked digit
name-leftovers = leftovers
name-hidden-cage = hidden-cage
    .prose = hidden cage
name-shared-house = shared-house
    .prose = shared house
name-innie-outie-difference = innie-outie-difference
    .prose = innie-outie difference
name-short-chain = short-chain
    .prose = short chain
name-long-chain = long-chain
    .prose = long chain

## How each works in a Sudoku

sudoku-lesson-last-cell = A row, column or box with one empty cell takes its missing digit there.
sudoku-lesson-hidden-single = A digit with one place left in a row, column or box goes there.
sudoku-lesson-naked-single = A cell with one candidate left takes it.
sudoku-lesson-pointing = A digit that a box holds to one line leaves the rest of that line.
sudoku-lesson-claiming = A digit that a line holds to one box leaves the rest of that box.
sudoku-lesson-naked-pair = Two cells of a house with the same two candidates take them from its other cells.
sudoku-lesson-hidden-pair = Two digits with the same two places in a house push all others out of those cells.
sudoku-lesson-naked-triple = Three cells of a house with three candidates in all take them from its other cells.
sudoku-lesson-hidden-triple = Three digits with three places in a house push all others out of those cells.
sudoku-lesson-x-wing = Two lines that hold a digit to two crossing lines take it from the rest of those.
sudoku-lesson-swordfish = Three lines that hold a digit to three crossing lines take it from the rest of those.
sudoku-lesson-naked-quad = Four cells of a house with four candidates in all take them from its other cells.
sudoku-lesson-hidden-quad = Four digits with four places in a house push all others out of those cells.
sudoku-lesson-remote-pairs =
    Cells with the same two candidates alternate, so a cell that sees both kinds has neither.
sudoku-lesson-skyscraper =
    Two parallel lines have two places for a digit and one aligned end, so one far end has it.
sudoku-lesson-two-string-kite =
    A row and a column have two places for a digit and meet in a box, so one far end has it.
sudoku-lesson-turbot-fish =
    Two houses have two places for a digit and ends that see each other, so one far end has it.
sudoku-lesson-empty-rectangle =
    A box holds a digit to a row and a column, which a line with two places turns into a removal.
sudoku-lesson-xy-wing =
    Whichever of its two digits a cell takes, one of two cells that it sees gets the same third digit.
sudoku-lesson-xyz-wing =
    A cell with three candidates, or one of two cells that it sees, takes the digit that all share.
sudoku-lesson-w-wing =
    Two cells with the same two candidates cannot both take one digit, so one takes the other.
sudoku-lesson-unique-rectangle-1 =
    Three corners of a rectangle have only the same two digits, so the fourth has neither.
sudoku-lesson-unique-rectangle-2 =
    One extra digit in two neighbouring corners is all that keeps a rectangle from two solutions.
sudoku-lesson-unique-rectangle-3 =
    The extra digits of two corners of a rectangle act as one cell in a naked subset.
sudoku-lesson-unique-rectangle-4 =
    One digit of a rectangle must be in its two fuller corners, so the other cannot.
sudoku-lesson-unique-rectangle-5 =
    One extra digit in opposite corners is all that keeps a rectangle from two solutions.
sudoku-lesson-unique-rectangle-6 =
    A digit that forms an X-wing on a rectangle leaves the two opposite corners with extra digits.
sudoku-lesson-hidden-rectangle =
    A corner whose row and column hold one digit to the rectangle cannot take the other.
sudoku-lesson-bug-plus-1 =
    When all cells but one have two candidates, that one takes the digit that its houses have thrice.
sudoku-lesson-finned-x-wing = An X-wing with extra places still removes the candidates that see all of those.
sudoku-lesson-sashimi-x-wing = A finned X-wing works even with a corner missing.
sudoku-lesson-simple-colouring = Linked places of a digit get two colours, of which exactly one is true.
sudoku-lesson-jellyfish = Four lines that hold a digit to four crossing lines take it from the rest of those.
sudoku-lesson-finned-swordfish =
    A swordfish with extra places still removes the candidates that see all of those.
sudoku-lesson-sashimi-swordfish = A finned swordfish works even if a line has only one place besides its fins.
sudoku-lesson-finned-jellyfish =
    A jellyfish with extra places still removes the candidates that see all of those.
sudoku-lesson-sashimi-jellyfish = A finned jellyfish works even if a line has only one place besides its fins.
sudoku-lesson-x-chain = A chain of strong and weak links on one digit shows that one of its ends has the digit.
sudoku-lesson-xy-chain = A chain of cells with two candidates shows that one of its ends has a digit.
sudoku-lesson-aic-loop = A chain of strong and weak links closes on itself, so each weak link has one true end.
sudoku-lesson-aic =
    A chain of strong and weak links through cells and houses shows that one of its ends is true.
sudoku-lesson-grouped-aic-loop =
    A loop of strong and weak links in which a node may be a digit's places where two houses cross.
sudoku-lesson-grouped-aic =
    A chain of strong and weak links in which a node may be a digit's places where two houses cross.
sudoku-lesson-sue-de-coq =
    Cells in a line and a box have as many digits as cells, and no digit can repeat among them.
sudoku-lesson-als-xz =
    Two sets of cells, each with one digit to spare, cannot both have x, so one of them has z.
sudoku-lesson-als-xy-wing =
    Three sets of cells, each with one digit to spare, work together like the cells of an XY-wing.
sudoku-lesson-forcing-chain = A candidate whose consequences end in a contradiction is false.
sudoku-lesson-avoidable-rectangle =
    Solved cells that are no clues must not complete a rectangle of two digits that could swap.
sudoku-lesson-multi-colouring =
    Two colourings of one digit see each other, so their opposite colours cannot both be false.
sudoku-lesson-wxyz-wing =
    Four cells have four digits, of which only one can repeat, so one of the cells takes that one.
sudoku-lesson-franken-fish = A fish still works when some of its lines are boxes.
sudoku-lesson-3d-medusa = Linked candidates of several digits get two colours, of which exactly one is true.
sudoku-lesson-death-blossom =
    Whichever digit a cell takes, some set of cells with one digit to spare gets the same other digit.
sudoku-lesson-als-chain =
    A chain of strong and weak links in which a set of cells with one digit to spare links any two of its
    digits.

## How each works in a Kakuro

kakuro-lesson-last-cell = The last empty cell of a run takes what is left of the sum.
kakuro-lesson-naked-single = A cell with one candidate left takes it.
kakuro-lesson-unique-combination =
    Some clues, such as 4 in two cells, have one combination, so their cells take only its digits.
kakuro-lesson-remaining-sum =
    Once a run has digits, its other cells take only those that can make the rest of the sum.
kakuro-lesson-crossing-runs = A cell takes only a digit that is in a combination of both its runs.
kakuro-lesson-required-digit =
    A digit that is in all combinations of a run goes in the only cell that can take it.
kakuro-lesson-partner = When a run has two empty cells, a digit in one needs the rest of the sum in the other.
kakuro-lesson-min-max =
    The lowest and highest candidates of a run's other cells limit how high or low a cell can be.
kakuro-lesson-naked-pair = Two cells with only two digits between them take those from the rest of the run.
kakuro-lesson-hidden-pair = Two digits that a run must hold, and that only two cells can take, fill those cells.
kakuro-lesson-naked-triple =
    Three cells with only three digits between them take those from the rest of the run.
kakuro-lesson-hidden-triple =
    Three digits that a run must hold, and that only three cells can take, fill those cells.
kakuro-lesson-naked-quad = Four cells with only four digits between them take those from the rest of the run.
kakuro-lesson-hidden-quad =
    Four digits that a run must hold, and that only four cells can take, fill those cells.
kakuro-lesson-combination-fit =
    A combination is out if no cell can take one of its digits, or one cell can take none of them.
kakuro-lesson-run-logic = A candidate is out if no way to fill its run from the candidates uses it.
kakuro-lesson-area-sum =
    The across and down sums of an area differ by the one or two cells that stick out of it.
kakuro-lesson-forcing-chain =
    A candidate is out if following it from run to run ends in one that cannot be filled.

## Variants

sudoku-lesson-clue-digits = A clue allows only some digits, whatever stands around it: 17 in two cells is 8 and 9.
sudoku-lesson-innie-outie =
    The cages of a house leave one cell over, or stick out by one, and the total of the house gives its
    digit.
sudoku-lesson-missing-partner =
    A digit goes if the cell across a dot, or next on a line, has no digit to go with it.
sudoku-lesson-bounds =
    The lowest and highest candidates along a thermometer, a sign or an arrow limit the other cells.
sudoku-lesson-cage-combination = A candidate goes if no combination for its cage can be laid out with it.
sudoku-lesson-renban-run = Only some runs of digits still fit the candidates of a renban line.
sudoku-lesson-sandwich =
    The sum of a sandwich leaves its lowest and highest digit only some places, and the cells between them
    only some digits.
sudoku-lesson-clue-logic = A candidate goes if it is in no way to fill its clue.
sudoku-lesson-wide-innie-outie =
    The cages of two or three houses leave one cell over, or stick out by one, and their total gives its
    digit.
sudoku-lesson-locked-digit = A digit that a clue must hold leaves the cells that see all its places there.
sudoku-lesson-leftovers =
    Where regions poke across a cut between rows or columns, the cells on either side hold the same digits.
sudoku-lesson-hidden-cage =
    The cells that the cages of some houses leave over, or that stick out, have a sum of their own.
sudoku-lesson-shared-house =
    Two clues in one house need different digits, and must hold those that it has nowhere else.
sudoku-lesson-innie-outie-difference =
    The total of some houses tells how much more the cells left inside make than those that stick out.
sudoku-lesson-short-chain =
    A candidate leads through cells, houses and clues to a digit that rules it out, in at most four steps.
sudoku-lesson-long-chain =
    A candidate leads through cells, houses and clues to a digit that rules it out, in five steps or more.
