## Bücher und Blätter

sudoku = Sudoku
kakuro = Kakuro
beginner = Einsteiger
easy = Leicht
medium = Mittel
hard = Schwer
expert = Experte
extreme = Extrem
title-both = Sudoku und Kakuro
subtitle = { $count } Rätsel mit Lösungen
contents = Inhalt
rules = So spielt man { $kind }
example = Beispiel
example-solution = Die Lösung dazu
section = { $kind } · { $level }
sized-kind = { $kind } { $rows }×{ $cols }
level-range = { $first } bis { $last }
rating-range = Wertung { $first } bis { $last }
puzzle-range = Rätsel { $first } bis { $last }
solutions = Lösungen
puzzle = Rätsel { $number }
solution-on-page = Lösung auf Seite { $page }
solution = Lösung { $number }
sudoku-rules =
    Fülle alle leeren Felder so, dass jede Zeile, jede Spalte und jeder dick umrandete Block jede Ziffer
    genau einmal enthält.
sudoku-digits = In ein { $size }×{ $size }-Gitter gehören die Ziffern 1 bis { $size }.
sudoku-letters = In ein { $size }×{ $size }-Gitter gehören die Ziffern 1 bis 9 und die Buchstaben A bis { $letter }.
sudoku-tip =
    Jedes Rätsel hat genau eine Lösung, und Logik allein führt zu ihr. Wähle zu Beginn eine Ziffer, die oft
    vorgegeben ist, und suche einen Block, in dem nur noch ein Feld für sie bleibt.
kakuro-rules =
    Fülle jedes weiße Feld mit einer Ziffer von 1 bis 9. Die Ziffern jeder ununterbrochenen Reihe weißer
    Felder müssen die angegebene Summe ergeben, und keine Ziffer darf in einer Reihe zweimal stehen.
kakuro-clues =
    Eine Zahl über der Diagonale ist die Summe der Reihe rechts davon. Eine Zahl unter der Diagonale ist
    die Summe der Reihe darunter.
kakuro-tip =
    Jedes Rätsel hat genau eine Lösung, und Logik allein führt zu ihr. Suche zu Beginn Summen, die sich nur
    auf eine Weise bilden lassen: In zwei Feldern ist 3 immer 1 und 2, und 17 ist immer 8 und 9.

## Diese ersetzt nur eine Sprache.

some-variant = Sudoku-Variante
belongs-to = Dieses Buch gehört
cover-promise = Jedes Rätsel hat genau eine Lösung, und Logik allein führt zu ihr. Alle Lösungen stehen am Ende des Buches.
sudoku-numbers = In ein { $size }×{ $size }-Gitter gehören die Zahlen 1 bis { $size }.
shapes-rules =
    Male in jedes leere Feld eine Form. In jeder Zeile, jeder Spalte und jedem dick umrandeten Block muss jede
    Form genau einmal vorkommen.
shapes-tip =
    Raten musst du nie. Suche eine Zeile, eine Spalte oder einen Block, wo nur noch eine Form fehlt. Alle Formen,
    die du brauchst, stehen unter dem Rätsel.
letters-rules =
    Fülle alle leeren Felder so, dass jede Zeile, jede Spalte und jeder dick umrandete Block jeden Buchstaben
    genau einmal enthält.
letters-tip =
    Die Buchstaben stehen unter jedem Rätsel. Wähle zu Beginn einen, der oft vorgegeben ist, und suche einen
    Block, in dem nur noch ein Feld für ihn bleibt.
symbols-for-digits = Hier stehen die Zeichen unter jedem Rätsel für die Ziffern.
first-step = Ein erster Schritt
cell-names = Zeilen zählen von oben und Spalten von links: r2c5 ist das Feld in Zeile 2 und Spalte 5.
techniques-heading = Lösungstechniken
techniques-introduction =
    Das sind alle Techniken, die die Rätsel dieses Buches brauchen, die leichteste zuerst. Kleine Ziffern sind
    Kandidaten, also die Ziffern, die in ein Feld noch passen.
combinations-heading = Kombinationen
combinations-introduction =
    Für jede Zahl von Feldern und jede Summe stehen hier alle Mengen verschiedener Ziffern von 1 bis 9, die sie
    ergeben. Ihre Reihenfolge in den Feldern ist frei.
cell-count = { $count } Felder
worksheet-name = Name
worksheet-date = Datum
previous-solution = Vorige Lösung
