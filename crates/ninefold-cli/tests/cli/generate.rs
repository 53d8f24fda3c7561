use tempfile::TempDir;

use crate::support::*;

#[test]
fn the_default_is_one_medium_sudoku_with_a_fresh_seed_that_repeats_it() {
    let done = ninefold("generate").run();
    assert!(ninefold("rate").input(done.out.as_str()).out().ends_with("\tmedium\n"));
    let seed = done.err.trim().rsplit(' ').next().unwrap();
    assert_eq!(ninefold("generate --seed").arg(seed).out(), done.out);
    assert_ne!(ninefold("generate").out(), done.out);
}

#[test]
fn a_seed_gives_the_same_bytes_on_any_threads_path_and_budget() {
    for options in ["--level any -n 600", "--level hard -n 20", "kakuro -n 5"] {
        let words = format!("generate --seed 7 {options}");
        let one = ninefold(&words).arg("--threads=1").out();
        for path in vector_paths() {
            assert_eq!(
                ninefold(&words).arg("--threads=2").arg("--budget=3").on_path(path).out(),
                one
            );
        }
    }
}

#[test]
fn shards_join_up() {
    let shard = |skip, count| {
        ninefold(&format!("generate --seed s --skip {skip} -n {count} --format jsonl")).out()
    };
    assert_eq!(shard(0, 7) + &shard(7, 1) + &shard(8, 22), shard(0, 30));
}

#[test]
fn records_agree_with_rate_and_solve() {
    for level in ["beginner", "easy", "medium", "hard", "expert", "extreme"] {
        let made = &ninefold("generate --seed 7 --skip 3 --level").arg(level).records(0)[0];
        let puzzle = made["puzzle"].as_str().unwrap();
        let rated = &ninefold("rate").arg(puzzle).records(0)[0];
        for field in ["level", "technique", "rating"] {
            assert_eq!(made[field], rated[field]);
        }
        assert_eq!(made["level"], level);
        assert_eq!(made["solution"], ninefold("solve").arg(puzzle).out().trim());
        assert_eq!(made["clues"], 81 - puzzle.matches('.').count());
        assert!(made["seed"] == "7" && made["index"] == 3 && made["generator"] == 1);
    }
}

#[test]
fn the_classic_recipe_is_solved_by_its_rules() {
    let rules = "--rules last-cell,naked-single,naked-pair";
    let puzzles =
        ninefold(&format!("generate --fill shuffle {rules} --extra-clues 5 -n 10 --seed 1")).out();
    let by_rules = ninefold(&format!("solve {rules}")).input(puzzles.as_str()).out();
    assert_eq!(by_rules, ninefold("solve").input(puzzles).out());
}

#[test]
fn an_excluded_puzzle_is_drawn_again_at_its_number() {
    let folder = TempDir::new().unwrap();
    let first = ninefold("generate --seed v -n 3").out();
    let first: Vec<&str> = first.lines().collect();
    std::fs::write(folder.path().join("old.txt"), first[1]).unwrap();
    let second = ninefold("generate --seed v -n 3 --exclude old.txt").inside(&folder).out();
    let same: Vec<bool> = second.lines().zip(first).map(|(new, old)| new == old).collect();
    assert_eq!(same, [true, false, true]);
}

#[test]
fn the_impossible_is_refused_with_its_reason() {
    ninefold("generate --size 4 --level extreme").refused("4");
    ninefold("generate --level easy --technique swordfish").refused("swordfish");
    ninefold("generate --clues 16").refused("17");
    ninefold("generate --size 7").refused("7");
    ninefold("generate --level tough").refused("extreme, any");
    ninefold("generate kakuro --rating 3..4").refused("--rating");
}

#[test]
fn a_run_out_of_budget_keeps_its_puzzles_and_goes_on_by_the_printed_command() {
    let folder = TempDir::new().unwrap();
    let request =
        || ninefold("generate --technique x-wing -n 40 --seed").arg("a b").inside(&folder);
    let whole = request().out();
    let read = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap_or_default();
    // The smallest of these budgets that makes a first puzzle is too small for all forty.
    let budgets = (0..40).map(|step| 1e-7 * 1.5f64.powi(step));
    let mut runs =
        budgets.map(|budget| request().arg(format!("--budget={budget}")).arg("-oall.txt").run());
    let stopped = runs.find(|_| !read("all.txt").is_empty()).unwrap();
    assert_eq!(stopped.status, 3);
    let made = read("all.txt");

    let words = shlex::split(stopped.err.lines().last().unwrap()).unwrap();
    words[1..].iter().fold(ninefold(""), Call::arg).inside(&folder).out();
    assert_eq!(read("all.txt") + &read(words.last().unwrap()), whole);
    assert_eq!(read("all.txt"), made);
}
