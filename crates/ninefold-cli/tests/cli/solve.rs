use crate::support::*;

#[test]
fn answers_keep_the_order_and_the_highest_status_counts() {
    let input = lines(&[PUZZLE, TWO_SOLUTIONS, CLASH, PUZZLE]);
    let expected = lines(&[SOLUTION, "multiple", "none", SOLUTION]);
    assert_eq!(ninefold("solve").input(input).ending(1), expected);
}

#[test]
fn a_long_file_keeps_its_order_and_line_numbers_around_faults() {
    let (mut input, mut expected) = (vec![PUZZLE; 2000], vec![SOLUTION; 2000]);
    for (line, puzzle, answer) in
        [(20, TWO_SOLUTIONS, "multiple"), (700, CLASH, "none"), (1500, &PUZZLE[1..], "invalid")]
    {
        (input[line - 1], expected[line - 1]) = (puzzle, answer);
    }
    let done = ninefold("solve").input(lines(&input)).run();
    assert!(done.out == lines(&expected) && done.status == 2);
    assert!(done.err.contains("line 1500"), "{}", done.err);
}

#[test]
fn a_puzzle_can_be_typed_as_the_argument() {
    assert_eq!(ninefold("solve").arg(PUZZLE).out(), lines(&[SOLUTION]));
    assert_eq!(ninefold("count .....1..1.43.31.").out(), "2\n");
}

#[test]
fn a_bad_line_gets_its_message_and_costs_no_other() {
    let done = ninefold("solve").input(lines(&[PUZZLE, &PUZZLE[1..], PUZZLE])).run();
    assert_eq!((done.out, done.status), (lines(&[SOLUTION, "invalid", SOLUTION]), 2));
    assert!(done.err.contains("standard input, line 2"), "{}", done.err);
    assert!(done.err.contains("80 cells, expected 81"), "{}", done.err);
}

#[test]
fn input_without_a_puzzle_is_refused() {
    ninefold("solve").input("# only a comment\n\n").refused("holds no puzzle");
    ninefold("solve missing.txt").refused("cannot read missing.txt");
}

#[test]
fn first_gives_a_solution_without_the_proof() {
    let record = &ninefold("solve --first").arg(TWO_SOLUTIONS).records(0)[0];
    assert_eq!(record["status"], "unchecked");
    let solution = record["solution"].as_str().unwrap();
    assert!(
        ninefold("verify --entries").arg(solution).arg(TWO_SOLUTIONS).out().starts_with("correct")
    );
}

#[test]
fn stuck_rules_print_the_position_reached() {
    let done = ninefold("solve --rules hidden-single,naked-single").arg(PUZZLE).run();
    assert_eq!(done.status, 1);
    assert!(done.err.contains("stuck"), "{}", done.err);
    let reached = done.out.trim();
    assert!((1..PUZZLE.matches('.').count()).contains(&reached.matches('.').count()));
    assert!(reached.chars().zip(SOLUTION.chars()).all(|(got, right)| got == '.' || got == right));
    let enough = ninefold("solve --rules hidden-single,naked-single,pointing").arg(PUZZLE);
    assert_eq!(enough.out(), lines(&[SOLUTION]));
}

#[test]
fn check_gives_the_reason() {
    assert_eq!(
        ninefold("check").arg(CLASH).ending(1),
        "none\t1 twice in row 1 and box 1 (r1c1 and r1c2)\n"
    );
    let differing = "multiple\ttwo solutions differ in r2c7, r2c8, r2c9, r4c7, r4c8 and r4c9\n";
    assert_eq!(ninefold("check").arg(TWO_SOLUTIONS).ending(1), differing);
}

#[test]
fn check_minimal_names_exactly_the_clues_that_could_go() {
    let padded = with_cell(PUZZLE, 0, '9');
    let spare = ninefold("check --minimal").arg(&padded).records(0)[0]["spare"].clone();
    let named = |index: usize| {
        let is_there =
            |clue: &serde_json::Value| clue["row"] == index / 9 + 1 && clue["col"] == index % 9 + 1;
        spare.as_array().unwrap().iter().any(is_there)
    };
    let clues: Vec<usize> = (0..81).filter(|&index| &padded[index..=index] != ".").collect();
    let without: String =
        clues.iter().map(|&index| with_cell(&padded, index, '.') + "\n").collect();
    let counts = ninefold("count --limit 2").input(without).out();
    assert!(named(0));
    for (&index, count) in clues.iter().zip(counts.lines()) {
        assert_eq!(named(index), count == "1", "cell {index}");
    }
}

#[test]
fn count_stops_at_its_limit_and_always_succeeds() {
    let input = lines(&[PUZZLE, TWO_SOLUTIONS, CLASH, &".".repeat(81), &".".repeat(16)]);
    assert_eq!(ninefold("count").input(input).out(), "1\n2\n0\n10000+\n288\n");
    assert_eq!(ninefold("count --limit 2").arg(TWO_SOLUTIONS).out(), "2+\n");
}

#[test]
fn a_spent_budget_says_how_to_go_on_and_spares_the_rest() {
    let input = lines(&[&".".repeat(81), SOLUTION]);
    let done = ninefold("count --limit 1000000000 --budget 0.0001").input(input).run();
    assert_eq!((done.out.as_str(), done.status), ("unknown\n1\n", 3));
    assert!(done.err.contains("line 1") && done.err.contains("try --budget"), "{}", done.err);
}

#[test]
fn wrong_options_are_refused_by_name() {
    ninefold("solve --rules naked-pear").arg(PUZZLE).refused("naked-pair");
    ninefold("solve --budget 0").arg(PUZZLE).refused("--budget");
    ninefold("check --format sdm").arg(PUZZLE).refused("cannot write sdm");
    ninefold("solve").arg(PUZZLE).on_path("mmx").refused("NINEFOLD_SIMD");
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(ninefold("completions").arg(shell).out().contains("extra-clues"), "{shell}");
    }
}

#[test]
fn each_commands_help_starts_with_its_line_in_the_list() {
    let list = ninefold("--help").out();
    let commands = list.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands: Vec<&str> = commands.take_while(|line| !line.starts_with("  help")).collect();
    assert!(commands.len() >= 14);
    for line in commands.iter().filter(|line| !line.starts_with("   ")) {
        let (name, about) = line.trim().split_once(' ').unwrap();
        assert!(ninefold(name).arg("--help").out().starts_with(about.trim()), "{name}");
    }
}
