# The start of a translation, with each form that a variable can take.

language = fr

list-and = {" et "}
list-or = {" ou "}
list-clauses = {" ; "}

box =
    { $case ->
        [locative] dans le bloc { $number }
       *[other] le bloc { $number }
    }
look-at = Cherchez { $house-locative }.
so = Donc { $result-clauses }.
is = { $cells-or } vaut { $digits-range }
blocks =
    le { $digit } en { $blockers } exclut { $blocked-count ->
        [one] la case
       *[other] les cases
    } { $blocked }
hidden-single = { $House } attend son { $digit } : { $obstacles-each }. { so }
