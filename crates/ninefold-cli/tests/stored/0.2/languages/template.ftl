### Ninefold's words, in the Fluent format: https://projectfluent.org
###
### To add a language, translate the text right of each `=` and pass the file to `--lang`.
### What you leave out stays in English. A variable's name says which form it takes:
###
###   $cells            r1c1, r1c2 and r1c3
###   $cells-or         r1c1, r1c2 or r1c3
###   $cells-clauses    joined by semicolons
###   $cells-each       one sentence after the other
###   $cells-count      3, to choose a plural by
###   $digits-range     1–4, 7
###   $House            with a capital
###   $house-dative     any other ending reaches `row`, `down` and so on as their $case

language = en

list-comma = {", "}
list-and = {" and "}
list-or = {" or "}
list-clauses = {"; "}
list-each = {" "}

## Houses and runs

row = row { $number }
column = column { $number }
box = box { $number }
across = the { $sum } across
down = the { $sum } down
# Where two runs are alike, with the cell of the clue.
across-at = the { $sum } across at { $clue }
down-at = the { $sum } down at { $clue }
# Runs without a clue, with their first cell.
across-from = the across run from { $cell }
down-from = the down run from { $cell }

## Parts of many steps

candidate = { $digit } in { $cell }
is =
    { $digits-count ->
        [1] { $cells-or } is { $digits }
       *[other] { $cells-or } can only be { $digits-or }
    }
is-not = { $cells } cannot be { $digits-or }
either = { $claims-or }
so = So { $result-clauses }.
holds = { $House } already holds { $placed }.
cell-has-lost = Earlier, { $cell } lost { $absent }.
naked-single = { $reasons-each } That leaves only { $digit }. { so }
naked-subset = In { $house }, { $cells } have only { $digits } between them, and use those up. { so }

## Forcing chains. $follows is 1 if the only cause is the sentence before.

suppose = Suppose { $cell } is { $digit }.
cause-is = { $cell } is { $digit }
cause-is-not = { $cell } is not { $lost-or }
because =
    { $follows ->
        [1] Then
       *[other] As { $causes },
    }

## Hints and explanations

look-at = Look at { $house }.
look-at-grid = Look at the whole grid.
puzzle-solved = The puzzle is solved.
mend-first = Mend this first: { $mistake }.
mended-first = Mended first: { $mistake }.
techniques-used = Techniques used: { $techniques }
techniques-none = Techniques used: none
boards-key = On the boards, * is the pattern, - loses candidates and + gets its digit.
heading-page = Step by step
heading-start = Start
guide =
    The cell in row 1 and column 2 is r1c2. Small digits are candidates: those that a cell can still
    take. They show where a step needs them, as they were before it.
guide-boxes =
    Boxes are counted in reading order. Two cells see each other if they share a row, column or box.
heading-step = Step { $number }: { $technique }
heading-solution = Solution
heading-reached = Position reached
heading-stuck = Stuck at
heading-out-of-budget = Out of budget at
not-explained = Not explained: { $reason }.
not-solved = Not solved: { $reason }.

## The key to a picture

key-house = the row, column or box in question
key-run = the run in question
key-clue = its clue
key-pattern = cell of the pattern
key-pivot = the pivot
key-fin = a fin
key-stem = the stem
key-helper = cell that joins the subset
key-contradiction = where the supposition fails
key-label = the cells that the text calls { $label }
key-colour-a = colour A
key-colour-b = colour B
key-evidence = digit that the text names
key-denied = digit that is out if the text's supposition holds
key-blocked = cell that cannot take the digit
key-sight = joins it to the digit that blocks it
key-removed = removed
key-placed = placed
key-group = one of these
key-strong = if not this, then that
key-weak = if this, then not that
key-cause = this leads to that

## Mistakes

mistake = Mistake: { $mistake }.
wrong-entry = the { $digit } in { $cell } is wrong
removed-mark = the pencil mark { $digit } is missing in { $cell }
changed-clue = the clue in { $cell } was changed to { $digit }
repeated-digit = the { $digit } in { $cell } is repeated
wrong-sum = the { $digit } in { $cell } is part of a wrong sum
some-wrong-entry = the digit in { $cell } is wrong
some-removed-mark = a pencil mark is missing in { $cell }
mistakes = { $mistakes }
answer-correct = the grid is full and keeps the clues and the rules
answer-incomplete =
    { $count ->
        [1] 1 cell is empty
       *[other] { $count } cells are empty
    }
answer-fits-none = the entries fit none of the puzzle's solutions
answer-without-solution = the puzzle has no solution: { $conflict }
breaches = { $faults-clauses } ({ $cells })
repeat =
    { $digit } { $times ->
        [2] twice
       *[other] { $times } times
    } in { $houses }
missed-sum = { $total } instead of { $sum } in { $houses }
cell-without-digit = no digit is left for { $cell }
digit-without-cell = no place is left for { $digit } in { $house }
hidden-conflict = no clues clash, but every way to fill the grid breaks a rule

## Sudoku: singles, intersections, subsets and fish

last-cell = { $House } lacks only the { $digit }, and only { $cell } is empty. { so }
hidden-single =
    { $obstacles-count ->
        [0] In { $house }, only { $cell } is left for { $digit }.
       *[other] { $House } needs its { $digit }. But { $obstacles-clauses }. That leaves only { $cell }.
    } { so }
blocks = the { $digit } in { $blockers } blocks { $blocked }
blocks-in-box = the { $digit } in { $blockers } blocks { $blocked } in its box
cleared = an earlier step removed it from { $cleared }
intersection =
    In { $base }, the { $digit } can only go in { $cells-or }. Whichever cell takes it also supplies the
    { $digit } of { $cover }. { so }
hidden-subset = In { $house }, the digits { $digits } can only go in { $cells }, and fill those cells. { so }
fish =
    In { $bases }, the { $digit } can only go in { $body }. These cells must supply the { $digit } of
    { $covers }. { so }
finned-fish =
    In { $bases }, the { $digit } can only go in { $body }, or in the { $fins-count ->
        [1] fin { $fins }. Either the fin
       *[other] fins { $fins }. Either a fin
    } is { $digit }, or the other cells supply the { $digit } of { $covers }. Some cells
    there lose it in both cases, as they see { $fins }. { so }
either-way = Either way, { $result-clauses }.

## Two strong links, and wings

places = In { $house }, the { $digit } can only go in { $cells-or }.
one-end = Hence { $ends-or } is { $digit }, which rules it out of any cell that sees { $ends-count ->
        [2] both
       *[other] them all
    }. { so }
turbot = { $places-each } As { $joints } share { $house }, only one of them can be { $digit }. { one-end }
wing = The pivot { $pivot } is { $options-or }. { $cases-each } { one-end }
wing-case = If it is { $trigger }, then { $wings } is { $digit }.
w-wing =
    Both { $wings } are { $pair-or }. { $bridge } Either place sees one of { $wings }, which therefore
    cannot both be { $bridged }. At least one is { $digit }, which rules it out of any cell that sees
    both. { so }
wxyz-wing =
    The four cells { $cells } have only { $digits } between them. Each of { $restricted } can stand
    in them once at most, as its places among them all see each other. That fills only three cells. { one-end }

## Colours

colour = { $label } is { $members }
remote-pairs =
    Each of { $cells } is { $digits-or } and sees the next, so they take the two digits in turn. Group
    { $colours-clauses }. A cell that sees a cell of each group can take neither digit. { so }
one-colouring =
    There are two places for { $digit } in each of { $houses }. So it is in all cells of one colour,
    and in none of the other. Colour { $colours-clauses }.
colouring-trap = { one-colouring } A cell that sees both colours cannot be { $digit }. { so }
colouring-wrap = { one-colouring } But { $contact } of colour A see each other. { so }
two-colourings =
    There are two places for { $digit } in each of { $houses }. So it is in all cells of either A or B,
    and in all cells of either C or D. Colour { $colours-clauses }.
multi-colouring-trap =
    { two-colourings } A and C cannot both be true, as { $contact } see each other. That leaves B
    or D, and a cell that sees both cannot be { $digit }. { so }
multi-colouring-wrap =
    { two-colourings } A excludes C, as { $contact } see each other, and also D, as { $second } do.
    Hence A is false. { so }
medusa =
    Give opposite colours to a cell's only two candidates, and to a digit's only two places in a
    house. All of one colour are true, and all of the other false. Colour { $colours-clauses }.
medusa-trap = { medusa } A candidate that both colours rule out is false. { so }
medusa-clash = { medusa } But { $contact } of colour A exclude each other, which makes A false. { so }
medusa-emptied = { medusa } But A would take { $lost } from { $contradiction } and leave it nothing. { so }

## Uniqueness

deadly =
    The puzzle has one solution. If { $corners } held only { $pair }, the two digits could swap and give
    a second.
rectangle-corner = { deadly } Only { $roof } has another candidate. { so }
rectangle-extra = { deadly } Their only other candidate is { $extra }, which must go in { $roof-or }. { so }
rectangle-subset =
    { deadly } To avoid that, { $roof-or } must be { $extra-or }. With { $helpers }, that uses up
    { $digits } in { $houses }. { so }
rectangle-held =
    { deadly } As { $floor } have no other candidates, and the { $other } of { $houses } must go in
    { $roof-or }, { $digit } in the other of the two would do just that. { so }
rectangle-x-wing =
    { deadly } In { $houses }, the { $digit } can only go in these cells. Placed in { $roof-or }, it would
    also take the other and leave { $other } to { $floor }. { so }
rectangle-hidden =
    { deadly } In { $houses }, the { $other } can only go in these cells. Placing { $digit } in { $roof }
    would put { $other } in both corners next to it and leave { $digit } to { $floor }, which is
    that pattern. { so }
avoidable = { deadly } That still holds with { $solved } solved, as none of the four is a clue.
avoidable-corner = { avoidable } A { $digit } in { $roof } would complete the pattern. { so }
avoidable-extra = { avoidable } The only other candidate of { $roof } is { $digit }, so one of them takes it. { so }
bug-plus-1 =
    Every empty cell but { $cell } has two candidates. { $places } Without the { $digit } in { $cell },
    every candidate would appear twice in each of its houses, which allows no solution or several. { so }

## Chains. $position counts the links from 1.

link =
    { $position ->
        [1] If { $from-count ->
                [1] { $from } is not { $lost },
               *[other] { $lost } is not in { $from-or },
            }
       *[other] Then { $from-count ->
                [1] { $from } is not { $lost },
               *[other] { $lost } is not in { $from-or },
            } so
    }
link-in-cell = { link } it is { $digit }.
link-in-house = { link } { $house } has its { $digit } in { $to-or }.
link-in-set = { link } set { $set } has its { $digit } in { $to-or }.
links =
    { $sets-count ->
        [0] { $links-each }
       *[other] { $sets-each } { $links-each }
    }
chain = { links } So { $ends }. { either-way }
chain-contradiction = { links } But then { $ends } after all, against the start. { so }
chain-loop =
    { links } That leads back to the start and closes a loop. Either all these claims hold, or all
    their opposites do. Both ways, { $choices-clauses }.{ $sets-count ->
        [0] {""}
       *[other] {" "}Each set then takes all its other digits.
    } { so }

## Sets of cells

group = Group { $label } is { $cells } in { $houses }, with { $digits }.
sue-de-coq =
    { $groups-each } No digit can appear twice among these { $count } cells{ $twice-count ->
        [0] {""}
       *[other] , except { $twice } once in B and once in C
    }, so it takes all the digits to fill them. { so }
set =
    Set { $label } is { $cells }{ $house-count ->
        [0] {""}
       *[other] {" "}in { $house }
    }, and takes all but one of { $digits }.
als-xz =
    { $sets-each } Every { $x } of A sees every { $x } of B. One set therefore goes without { $x }, and
    takes { $ends }. { so }
als-ring =
    { $sets-each } Every { $x } of A sees every { $x } of B, and likewise for { $y }. Each set therefore
    takes one of the two, and all its other digits. { so }
als-xy-wing =
    { $sets-each } B takes { $x } or { $y }, but every { $x } of B sees every { $x } of A, and every
    { $y } of B every { $y } of C. A or C therefore goes without its link to B, and takes { $ends }. { so }
death-blossom = { $sets-each } The stem { $stem } is { $options-or }. { $cases-each } { one-end }
blossom-case = If it is { $trigger }, set { $set } loses that digit and takes { $digit }.

## Forcing chains

forces-cell = { because } { $cell } can only be { $digit }.
forces-place = { because } { $house } has its { $digit } in { $cell }.
no-candidate = { because } { $contradiction } has no candidate left.
no-place = { because } { $house } has no place left for { $lost }.
suppose-also = Now suppose also that { $cell } is { $digit }.
refuted = That case fails, so { $cell } is not { $lost }.
forcing-chain =
    { $claims-each } That cannot be.{ $alike-count ->
        [0] {""}
       *[other] {" "}The first supposition was only needed to rule out { $denied }, and { $alike-or } would do the same.
    } { so }

## Kakuro: what a run must make. $count cells are open, and the digits $placed stand in the others.

run-with = { $Run } holds { $placed }, which leaves { $sum } for { $count ->
        [1] 1 cell
       *[other] { $count } cells
    }
run-task =
    { $placed-count ->
        [0] { $Run } has { $count ->
                [1] 1 cell.
               *[other] { $count } cells.
            }
       *[other] { run-with }.
    }
run-ways =
    { $placed-count ->
        [0] In { $count ->
                [1] 1 cell,
               *[other] { $count } cells,
            } { $run } can only be { $ways-or }.
       *[other] { run-with }: { $ways-or }.
    }
run-lacks = { run-task } No combination for that has { $absent-or }.
run-without-clue = No digit may repeat in { $run }.
options = { $cells } ({ $digits-range })
equation =
    { $count ->
        [1] { $total }
       *[other] { $terms } = { $total }
    }

## Steps within one run

run-last-cell =
    { $placed-count ->
        [0] { $Run } has only one cell, { $cell }.
        [1] { $Run } holds { $total }, needs { $sum } in all, and only { $cell } is empty.
       *[other] { $Run } holds { $placed }, which make { $total } of its { $sum }, and only { $cell } is empty.
    } { so }
clue = { $tasks-each } { so }
clues-cross = { $tasks-each } The two runs cross in { $cell }, whose digit must suit both. { so }
required-digits =
    { $task } It needs { $digits }, and only { $cells } can take { $digits-count ->
        [1] that.
       *[other] them.
    } { so }
partner = { $task } But { $other }. That leaves no partner for { $lost-or } in { $cell }. { so }
too-low =
    { $task } With { $lost-or } in { $cell }, the rest would have to make at least { $left }. But
    { $options } can make at most { $equation }. { so }
too-high =
    { $task } With { $lost-or } in { $cell }, the rest could make at most { $left }. But { $options }
    must make at least { $equation }. { so }
combination-fit =
    { $task } The candidates are { $options }. No combination with { $lost-or } fits them{ misfits }. { so }
run-fillings = { $task } Read in order, { $options } can only be { $ways-or }. { so }
run-cases = { $task } The candidates are { $options }. { $cases-each } { so }
case-fails = With { $lost-or } in { $cells }, { $failure }.

## Why cells cannot make their sum

fails-sums = the cells make { $equations-or }, not { $sum }
fails-least = different digits make at least { $equations }, which is more than { $sum }
fails-most = different digits make at most { $equations }, which is less than { $sum }
fails-crowded = { $cells } have only { $digits } between them, and a digit would repeat
fails-combinations = no combination for { $sum } fits{ misfits }
misfits =
    { $misfits-count ->
        [0] {""}
       *[other] : { $misfits-clauses }
    }
misfit-digit = { $way } has no cell for its { $absent }
misfit-digits = { $way } has only { $cells } for its { $digits }
misfit-cells =
    { $digits-count ->
        [0] { $way } has no digit for { $cells }
       *[other] { $way } has only { $digits } for { $cells }
    }

## Steps across runs

area-runs =
    The empty cells of { $runs } must make what the placed digits leave: { $runs-count ->
        [1] { $total }.
       *[other] { $terms } = { $total }.
    }
area-options =
    { $options-count ->
        [0] { so }
       *[other] The candidates are { $options }. { so }
    }
area-sum =
    { $runs-each } They are the same cells except for { $cells }, which must make up the difference of
    { $gap }. { area-options }
area-difference =
    { $runs-each } They are the same cells except for { $higher } and { $lower }, { $gap ->
        [0] which are therefore equal.
       *[other] so { $higher } is { $gap } more than { $lower }.
    } { area-options }
run-puts = { because } { $run } puts { $digit } in { $cell }{ reason }.
run-keeps-out = { because } { $run } keeps { $lost } out of { $cell }{ reason }.
reason =
    { $reason-count ->
        [0] {""}
       *[other] : { $reason }
    }
reason-fillings = it can only be { $ways-or }
reason-otherwise = otherwise { $failure }
run-fails = Now { $run } has { $options }. But then { $failure }.
split = That leaves { $digits-or } for { $cell }.
case = Case { $name }: { $cell } is { $digit }.
run-chain = { $claims-each } { so }
run-chain-cases = { $claims-each } Every case fails. { so }

## Each type of constraint has three messages: `clue-` names one clue, `rule-` states what it asks,
## and `rules-` explains all clues of that type to a player.

clue-diagonal = the diagonal from { $cell }
rule-diagonal = its digits differ
rules-diagonal = No digit repeats on a marked diagonal.

clue-window =
    the { $value ->
        [0] window
       *[other] hidden window
    } at { $cell }
rule-window = its digits differ
rules-window = No digit repeats in a shaded window.

clue-extra-region = the extra region at { $cell }
rule-extra-region = its digits differ
rules-extra-region = No digit repeats in a shaded region.

clue-disjoint-groups = the disjoint group of { $cell }
rule-disjoint-groups = its digits differ
rules-disjoint-groups = No digit stands at the same place in two boxes.

clue-anti-knight = a knight's move
rule-anti-knight = its digits differ
rules-anti-knight = Digits that are a knight's move apart differ.

clue-anti-king = a king's move
rule-anti-king = its digits differ
rules-anti-king = Digits that touch, even at a corner, differ.

clue-cage =
    the { $value ->
        [0] cage
       *[other] { $value } cage
    } at { $cell }
rule-cage = its digits differ and add up to { $value }
rules-cage = The digits in a dashed cage differ, and add up to the number in its corner.

clue-renban = the renban line from { $cell }
rule-renban = its digits are a run without a gap, in any order
rules-renban = The digits on a broad purple line are a run without a gap, in any order.

clue-thermo = the thermometer from { $cell }
rule-thermo = its digits rise from the bulb
rules-thermo = Digits rise along a thermometer, from its bulb to its tip.

clue-slow-thermo = the slow thermometer from { $cell }
rule-slow-thermo = its digits never fall from the bulb on
rules-slow-thermo = Digits rise or stay the same along a hollow thermometer, from its bulb on.

clue-sum = the sum of { $value } at { $cell }
rule-sum = its digits add up to { $value }
rules-sum = The digits in a cage marked with = add up to its number, and may repeat.

clue-calc = the calculation cage of { $value } at { $cell }
rule-calc =
    { $word ->
        [plus] its digits add up to { $value }
        [minus] its digits differ by { $value }
        [times] its digits multiply to { $value }
       *[other] one digit is { $value } times the other
    }
rules-calc = The digits within heavy walls make the number in their corner by its operation, and may repeat.

clue-quadruple = the quadruple at { $cell }
rule-quadruple = its four cells hold { $values }
rules-quadruple = The digits in a circle stand in the four cells around it.

clue-clone = the clone at { $cell }
rule-clone = both areas hold the same digits at the same places
rules-clone = Shaded areas with the same label hold the same digits at the same places.

clue-odd = the odd cell { $cell }
rule-odd = its digit is odd
rules-odd = A grey disc holds an odd digit.

clue-even = the even cell { $cell }
rule-even = its digit is even
rules-even = A grey square holds an even digit.

clue-candidates = the list of candidates in { $cell }
rule-candidates = the cell takes { $values-or }
rules-candidates = A cell with small digits printed in it takes one of them.

clue-maximum = the maximum at { $cell }
rule-maximum = a shaded cell is larger than its plain neighbours
rules-maximum = A cell whose signs point outward is larger than those neighbours.

clue-minimum = the minimum at { $cell }
rule-minimum = a shaded cell is smaller than its plain neighbours
rules-minimum = A cell whose signs point inward is smaller than those neighbours.

clue-column-index = the column index { $cell }
rule-column-index = its digit tells in which column its row has the number of its own column
rules-column-index =
    A red cell with a level stroke tells in which column its row has the number of its own column.

clue-row-index = the row index { $cell }
rule-row-index = its digit tells in which row its column has the number of its own row
rules-row-index = A blue cell with an upright stroke tells in which row its column has the number of its own row.

clue-greater = the greater-than sign at { $cell }
rule-greater = that cell has the larger digit
rules-greater = A sign between two cells opens toward the larger digit.

clue-difference = the white difference dot at { $cell }
rule-difference = its two digits differ by { $value }
rules-difference = Digits at a white dot differ by 1, or by the number in it.

clue-ratio = the black ratio dot at { $cell }
rule-ratio = one of its digits is { $value } times the other
rules-ratio = At a black dot one digit is twice the other, or as many times as the dot says.

clue-pair-sum = the pair sum of { $value } at { $cell }
rule-pair-sum = its digits add up to { $value }
rules-pair-sum = Digits at an X add up to 10, at a V to 5, and at a number to that number.

clue-arrow = the arrow from { $cell }
rule-arrow = the digits on its shaft add up to the number in its head
rules-arrow = The digits on an arrow add up to the number in its circle.

clue-double-arrow = the double arrow from { $cell }
rule-double-arrow = its two circles add up to the same as the digits between them
rules-double-arrow = Two circles joined by a thin line add up to the same as the digits on it.

clue-whisper = the whisper line from { $cell }
rule-whisper = neighbours on it differ by at least { $value }
rules-whisper = Neighbours on a green zigzag differ by at least { $value }, unless it shows another number.

clue-nabner = the nabner line from { $cell }
rule-nabner = no two of its digits are equal or consecutive
rules-nabner = No two digits on a line with crosses are equal or consecutive.

clue-palindrome = the palindrome from { $cell }
rule-palindrome = it reads the same from both ends
rules-palindrome = A double line reads the same from both ends.

clue-between = the between line from { $cell }
rule-between = its digits lie strictly between those in its two circles
rules-between = The digits on a grey line between two circles lie strictly between those in the circles.

clue-lockout = the lockout line from { $cell }
rule-lockout = its diamonds differ by at least { $value }, and its other digits lie outside their range
rules-lockout =
    Two joined diamonds differ by at least { $value }, unless their line shows another number, and the
    digits on it lie outside their range.

clue-region-sum = the region sum line from { $cell }
rule-region-sum = its pieces in each region have the same sum
rules-region-sum = The heavy borders cut a blue dashed line into pieces with the same sum.

clue-zipper = the zipper line from { $cell }
rule-zipper = pairs at the same distance from its middle have the same sum, which a middle cell holds
rules-zipper =
    On a zipper, pairs at the same distance from its dot have the same sum. A cell with the dot holds that
    sum.

clue-entropic = the entropic line from { $cell }
rule-entropic = any three cells in a row on it hold a low, a middle and a high digit
rules-entropic = Any three cells in a row on a beaded line hold a low, a middle and a high digit.

clue-modular = the modular line from { $cell }
rule-modular = any { $value } cells in a row on it leave different remainders on division by that number
rules-modular =
    Any { $value } cells in a row on a line with blocks leave different remainders on division by that
    number, unless the line shows another.

clue-little-killer = the little killer of { $value } from { $cell }
rule-little-killer = its digits add up to { $value }
rules-little-killer =
    A number with an arrow outside the grid is the sum of that diagonal, on which digits may repeat.

clue-frame = the frame sum of { $value } at { $cell }
rule-frame = its digits add up to { $value }
rules-frame =
    A number behind a bar outside the grid is the sum of the first cells from there, up to the first heavy
    border.

clue-sandwich = the sandwich of { $value } from { $cell }
rule-sandwich = the digits between the lowest and the highest add up to { $value }
rules-sandwich =
    A plain number outside the grid is the sum of the digits between the lowest and the highest of its row
    or column.

clue-x-sum = the X-sum of { $value } from { $cell }
rule-x-sum = as many digits as the first one says add up to { $value }
rules-x-sum =
    A circled number outside the grid is the sum of the first digits from there, as many as the very first
    one says.

clue-skyscraper = the skyscraper clue of { $value } from { $cell }
rule-skyscraper = exactly { $value } of its digits are higher than all before them
rules-skyscraper =
    A boxed number outside the grid tells how many digits from there are higher than all before them.

clue-negative = the lack of a mark at { $cell }
rule-negative =
    neighbours without a mark do not { $word ->
        [difference] differ by
        [ratio] have the ratio
       *[other] add up to
    } { $values-or }
rules-negative =
    Neighbours without a mark do not { $word ->
        [difference] differ by
        [ratio] have the ratio
       *[other] add up to
    } { $values-or }.

## Variants: houses and rules

region = the region at { $cell }
row-from = the row from { $cell }
column-from = the column from { $cell }
box-at = the box at { $cell }
number = { $number }
named = { $clue }
sentences = { $sentences-each }
rules-latin = Each row and each column holds the digits 1 to { $size } once.
rules-boxes = Each row, each column and each box holds the digits 1 to { $size } once.
rules-jigsaw = Each row, each column and each region with a heavy outline holds the digits 1 to { $size } once.
rules-grids = That holds for each of the overlapping { $size }×{ $size } grids.
broken-clue =
    { $houses } { $houses-count ->
        [1] is
       *[other] are
    } broken
impossible-clue = no digits can make { $houses }
broken-rule = the { $digit } in { $cell } is part of a broken clue
guide-variants =
    Boxes are counted in reading order. Two cells see each other if a rule keeps them from holding the
    same digit.
key-constraint = the houses or clues in question

## Singles and pointing

blocks-through = the { $digit } in { $blockers } blocks { $blocked } ({ $way })
sees = The cell sees { $filled } ({ $house }).
seen-places =
    In { $base }, the { $digit } can only go in { $cells-or }. A cell that sees them all cannot be
    { $digit }. { so }

## Within one clue. $task says what it asks.

clue-task =
    { $Clue }: { $rule }.{ $filled-count ->
        [0] {""}
       *[other] {" "}It has { $filled }.
    }
any-ways =
    { $ways-count ->
        [0] {""}
       *[other] {" "}{ $ways-each }
    }
clue-allows = { $task }{ any-ways } { so }
can-only-be = { $cells } can only be { $digits-or }
sum-left =
    That leaves { $sum } for { $count ->
        [1] 1 cell
       *[other] { $count } cells
    }{ $ways-count ->
        [0] {""}
       *[other] : { $ways-or }
    }.
clue-narrows = { $task } The candidates are { $options }.{ any-ways } { so }
locked-digit =
    { $task } The candidates are { $options }.{ any-ways } Every way to fill them has { $digit } in
    { $places-or }, which rules it out of any cell that sees them all. { so }
no-partner = That leaves no partner for { $denied }.
no-filling = Some of them are in no way to fill these cells.
sum-fillings = Read in that order, they can only be { $ways-or }.
fillings = Read in that order, they can only be { $ways-or }.
filling = ({ $absent-each })
sum-bounds = In all, { $sides-clauses }.
side-bounds = { $cells } can make { $least } to { $most }
rising = The lowest digit of each cell bounds the next, and its highest the one before.
renban-runs = Only { $runs-or } can be the run.
digit-run = ({ $absent-range })
crusts = Only at { $places-or } do the lowest digit and { $highest } leave room for that.
crust-places = ({ $ends })

## The rule of 45

zone-total = The digits of { $houses } add up to { $total }.
zone-cages = The sums that lie inside make { equation }.
zone-cages-across = The sums there, with the cells that stick out, make { equation }.
filled-innies = The other filled cells, { $filled }, add { $total }.
filled-outies = Of the cells that stick out, { $filled } take { $total } off again.
innies = That leaves { $sum } for { $innies }.
outies = That is { $sum } too much, which must lie outside, in { $outies }.
innies-above = So { $innies } inside must make { $sum } more than { $outies } outside.
innies-below = So { $innies } inside must make { $sum } less than { $outies } outside.
implied-sum = the total of { $houses } ({ $equation })

## Leftovers, and clues that share a house

leftovers =
    The digits of { $lines } are those of { $regions }. Group { $inside }, which only the former have, and
    group { $outside }, which only the latter have. So both groups hold the same digits, and { $side } has
    no place for { $absent-or }. { so }
leftover = { $label } is { $cells }
clue-sets = { $clue } takes { $ways-or } in { $cells }
cell-sets = { $cells } is { $ways-or }
sets-left =
    { $reasons-count ->
        [0] {""}
       *[other] {" "}{ $reasons }
    }{ $left-count ->
        [0] {""}
       *[other] {" "}Then { $left-clauses }.
    }{ $taken-count ->
        [0] {""}
       *[other] {" "}{ $taken }
    }
shared-house = Here { $members-clauses }. They lie in { $house }, and so share no digit.{ sets-left } { so }
clue-in-house = Here { $members-clauses }. Those cells lie in { $house }.{ sets-left } { so }
confined = No other cell there can take { $absent-or }.
always-taken = Every way that fits uses up { $absent }.

## Chains through clues

clue-chain = { $claims-each } That contradicts the start. { so }
rules-out = { because } { $cell } is not { $lost-or }.
clue-puts = { because } { $source } puts { $digit } in { $cell }.
clue-keeps-out = { because } { $source } keeps { $lost } out of { $cell }.
clash = { because } { $contradiction } see each other and are both { $digit }.
clue-fails = { because } { $source } can no longer be met.

## The variants that can be generated: each name, and its rule in a sentence

family-diagonal = Diagonal Sudoku
family-diagonal-rule = No digit repeats on either long diagonal.
family-windoku = Windoku
family-windoku-rule = No digit repeats in any of four shaded windows.
family-disjoint = Disjoint Sudoku
family-disjoint-rule = No digit stands at the same place in two boxes.
family-jigsaw = Jigsaw Sudoku
family-jigsaw-rule = Irregular regions take the place of the boxes.
family-anti-knight = Anti-knight Sudoku
family-anti-knight-rule = Digits that are a knight's move apart differ.
family-anti-king = Anti-king Sudoku
family-anti-king-rule = Digits that touch, even at a corner, differ.
family-non-consecutive = Non-consecutive Sudoku
family-non-consecutive-rule = Digits that share an edge never differ by 1.
family-odd-even = Odd-even Sudoku
family-odd-even-rule = A grey disc holds an odd digit, and a grey square an even one.
family-killer = Killer Sudoku
family-killer-rule = The digits in each cage differ and add up to its sum.
family-kropki = Kropki Sudoku
family-kropki-rule =
    A white dot joins neighbours that differ by 1, a black dot those of which one is twice the other, and all
    dots are given.
family-consecutive = Consecutive Sudoku
family-consecutive-rule = All neighbours that differ by 1 have a dot between them, and no others.
family-xv = XV Sudoku
family-xv-rule = All neighbours that add up to 10 have an X between them, and all that add up to 5 a V.
family-greater-than = Greater-than Sudoku
family-greater-than-rule = Between any two neighbours in a box, a sign points at the smaller digit.
family-thermo = Thermo Sudoku
family-thermo-rule = Digits rise along each thermometer, from its bulb.
family-arrow = Arrow Sudoku
family-arrow-rule = The digits on an arrow add up to the one in its circle.
family-whisper = German Whispers
family-whisper-rule = Neighbours on a line differ by at least 5, or at size 6 by at least 3.
family-renban = Renban Sudoku
family-renban-rule = Each line holds a run of digits without a gap, in any order.
family-sandwich = Sandwich Sudoku
family-sandwich-rule = A number outside is the sum of the digits between its line's lowest and highest.
family-little-killer = Little Killer Sudoku
family-little-killer-rule = A number outside is the sum of the diagonal at which its arrow points.
family-futoshiki = Futoshiki
family-futoshiki-rule = Only rows and columns hold each digit once, and each sign points at the smaller digit.
family-calcudoku = Calcudoku
family-calcudoku-rule =
    Only rows and columns hold each digit once, and the digits of each cage make its number by its operation.
family-samurai = Samurai Sudoku
family-samurai-rule = Five grids overlap in their corner boxes, and each is a Sudoku.

## What players call the techniques

name-last-cell = last-cell
name-hidden-single = hidden-single
name-naked-single = naked-single
name-pointing = pointing
name-claiming = claiming
name-naked-pair = naked-pair
name-hidden-pair = hidden-pair
name-naked-triple = naked-triple
name-hidden-triple = hidden-triple
name-naked-quad = naked-quad
name-hidden-quad = hidden-quad
name-x-wing = x-wing
name-swordfish = swordfish
name-jellyfish = jellyfish
name-finned-x-wing = finned-x-wing
name-finned-swordfish = finned-swordfish
name-finned-jellyfish = finned-jellyfish
name-sashimi-x-wing = sashimi-x-wing
name-sashimi-swordfish = sashimi-swordfish
name-sashimi-jellyfish = sashimi-jellyfish
name-skyscraper = skyscraper
name-two-string-kite = two-string-kite
name-turbot-fish = turbot-fish
name-empty-rectangle = empty-rectangle
name-xy-wing = xy-wing
name-xyz-wing = xyz-wing
name-w-wing = w-wing
name-remote-pairs = remote-pairs
name-simple-colouring = simple-colouring
name-unique-rectangle-1 = unique-rectangle-1
name-unique-rectangle-2 = unique-rectangle-2
name-unique-rectangle-3 = unique-rectangle-3
name-unique-rectangle-4 = unique-rectangle-4
name-unique-rectangle-5 = unique-rectangle-5
name-unique-rectangle-6 = unique-rectangle-6
name-hidden-rectangle = hidden-rectangle
name-bug-plus-1 = bug-plus-1
name-x-chain = x-chain
name-xy-chain = xy-chain
name-sue-de-coq = sue-de-coq
name-aic = aic
name-aic-loop = aic-loop
name-grouped-aic = grouped-aic
name-grouped-aic-loop = grouped-aic-loop
name-als-xz = als-xz
name-als-xy-wing = als-xy-wing
name-forcing-chain = forcing-chain
name-unique-combination = unique-combination
name-remaining-sum = remaining-sum
name-crossing-runs = crossing-runs
name-required-digit = required-digit
name-partner = partner
name-min-max = min-max
name-combination-fit = combination-fit
name-run-logic = run-logic
name-area-sum = area-sum
name-wxyz-wing = wxyz-wing
name-3d-medusa = 3d-medusa
name-multi-colouring = multi-colouring
name-avoidable-rectangle = avoidable-rectangle
name-franken-fish = franken-fish
name-als-chain = als-chain
name-death-blossom = death-blossom
name-clue-digits = clue-digits
name-innie-outie = innie-outie
name-missing-partner = missing-partner
name-bounds = bounds
name-cage-combination = cage-combination
name-renban-run = renban-run
name-sandwich = sandwich
name-clue-logic = clue-logic
name-wide-innie-outie = wide-innie-outie
name-locked-digit = locked-digit
name-leftovers = leftovers
name-hidden-cage = hidden-cage
name-shared-house = shared-house
name-innie-outie-difference = innie-outie-difference
name-short-chain = short-chain
name-long-chain = long-chain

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

## Books and sheets. `--strings` replaces the same names.

sudoku = Sudoku
kakuro = Kakuro
beginner = Beginner
easy = Easy
medium = Medium
hard = Hard
expert = Expert
extreme = Extreme
title-both = Sudoku and Kakuro
subtitle = { $count } puzzles with solutions
contents = Contents
rules = How to play { $kind }
example = Example
example-solution = Its solution
section = { $kind } · { $level }
sized-kind = { $kind } { $rows }×{ $cols }
level-range = { $first } to { $last }
rating-range = Rated { $first } to { $last }
puzzle-range = Puzzles { $first } to { $last }
solutions = Solutions
puzzle = Puzzle { $number }
solution-on-page = Solution on page { $page }
solution = Solution { $number }
sudoku-rules =
    Fill every empty cell, so that each row, each column and each box with a heavy outline holds every digit
    exactly once.
sudoku-digits = A { $size }×{ $size } grid takes the digits 1 to { $size }.
sudoku-letters = A { $size }×{ $size } grid takes the digits 1 to 9 and the letters A to { $letter }.
sudoku-tip =
    Every puzzle has exactly one solution, and logic alone leads to it. To begin, pick a digit that is given
    often, and look for a box in which only one cell is left for it.
kakuro-rules =
    Fill every white cell with a digit from 1 to 9. The digits in each unbroken run of white cells must add
    up to its clue, and no digit may appear twice in one run.
kakuro-clues =
    A clue above the diagonal is the sum of the run to its right. A clue below the diagonal is the sum of
    the run beneath it.
kakuro-tip =
    Every puzzle has exactly one solution, and logic alone leads to it. To begin, look for sums that can be
    made in only one way: in two cells, 3 is always 1 and 2, and 17 is always 8 and 9.

## Only a language replaces these.

some-variant = Sudoku variant
belongs-to = This book belongs to
cover-promise = Every puzzle has exactly one solution, and logic alone leads to it. All solutions are at the back of the book.
sudoku-numbers = A { $size }×{ $size } grid takes the numbers 1 to { $size }.
shapes-rules = Draw a shape in every empty cell. Each row, each column and each box with a thick line must have every shape exactly once.
shapes-tip =
    You never have to guess. Look for a row, a column or a box in which only one shape is missing. All the
    shapes that you need are under the puzzle.
letters-rules =
    Write a letter in every empty cell, so that each row, each column and each box with a heavy outline holds
    every letter exactly once.
letters-tip =
    The letters to use stand under each puzzle. To begin, pick one that is given often, and look for a box in
    which only one cell is left for it.
symbols-for-digits = Here the symbols under each puzzle stand for the digits.
first-step = A first step
cell-names = Rows count from the top and columns from the left: r2c5 is the cell in row 2 and column 5.
techniques-heading = Techniques
techniques-introduction =
    These are all that the puzzles of this book need, the easiest first. Small digits are candidates: those
    that a cell can still take.
combinations-heading = Combinations
combinations-introduction =
    For each number of cells and each sum, these are all the sets of different digits from 1 to 9 that make it.
    Their order in the cells is free.
cell-count = { $count } cells
name-line = Name
date-line = Date
previous-solution = Previous solution

