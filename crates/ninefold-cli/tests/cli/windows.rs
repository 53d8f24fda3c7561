//! What differs on Windows, tested on any system.

#[path = "../../src/platform.rs"]
mod platform;

use std::path::Path;

use tempfile::TempDir;

use self::platform::Platform;
use crate::support::*;

#[test]
fn a_missing_file_is_not_taken_for_a_typed_puzzle() {
    let names = [
        r"C:\puzzles\a.txt",
        r"C:\puzzles\a",
        r"C:\2024\01",
        "C:/puzzles/a",
        "C:A.TXT",
        r"puzzles\A.TXT",
        r"My Puzzles\2024 list",
        r"..\1",
        r"\\nas\share\a",
        r"\\?\C:\puzzles\a",
        r"puzzles\*",
        "puzzle?.txt",
        "*.TXT",
        "20240101.CSV",
    ];
    let folder = TempDir::new().unwrap();
    // On Windows itself, a UNC path would be looked for on the network.
    for name in names.into_iter().filter(|name| cfg!(unix) || !name.starts_with(r"\\")) {
        ninefold("solve").arg(name).inside(&folder).refused(&format!("cannot read {name}: "));
    }
}

#[test]
fn a_typed_puzzle_stays_as_typed() {
    let small = ".1.....23.....3.";
    let folder = folder_with("a1bcdef23ghijk3l", "a name that the pattern matches");
    let large = format!("{}AB", ".".repeat(254));
    let cases = [
        (small.replace('.', "*"), small),
        (format!(r"{small} from C:\old\list"), small),
        ("2x2:a1e2_3e3a".to_owned(), small),
        (KAKURO.to_owned(), KAKURO),
        (KAKURO.replace(" / ", "/"), KAKURO),
        (large.clone(), &large),
    ];
    for (typed, line) in cases {
        assert_eq!(ninefold("convert").arg(typed).inside(&folder).out(), lines(&[line]));
    }
    let done = ninefold("convert").arg(small.replace('.', "?")).inside(&folder).run();
    assert!(done.out == lines(&[small]) || done.err.contains("argument 1"), "{}", done.err);
}

#[test]
fn patterns_are_expanded_where_the_shell_does_not() {
    let folder = TempDir::new().unwrap();
    for name in ["b.txt", "a.TXT", "c.csv", "[1] d.txt"] {
        std::fs::write(folder.path().join(name), "").unwrap();
    }
    let expand = |platform: Platform, pattern: &str| {
        let files = platform.expand(folder.path().join(pattern).as_os_str());
        let name = |file| Path::new(file).file_name().unwrap().to_str().unwrap().to_owned();
        files.iter().map(name).collect::<Vec<_>>()
    };
    assert_eq!(expand(Platform::Windows, "*.txt"), ["[1] d.txt", "a.TXT", "b.txt"]);
    assert_eq!(expand(Platform::Windows, "?.csv"), ["c.csv"]);
    assert_eq!(expand(Platform::Windows, "[1]*"), ["[1] d.txt"]);
    assert_eq!(expand(Platform::Windows, "*.sdm"), ["*.sdm"]);
    assert_eq!(expand(Platform::Posix, "*.txt"), ["*.txt"]);
}

#[test]
fn a_command_to_paste_has_the_quotes_of_its_shell() {
    let cases = [
        (r"C:\puzzles\a-from-7.txt", r"C:\puzzles\a-from-7.txt"),
        (r"My Puzzles\a.txt", r#""My Puzzles\a.txt""#),
        ("it's", r#""it's""#),
        ("a,b&c", r#""a,b&c""#),
        (r#"say "x""#, r#""say ""x""""#),
        (r"a b\", r#""a b\\""#),
        ("", r#""""#),
    ];
    for (word, quoted) in cases {
        assert_eq!(Platform::Windows.quote(word), quoted);
        assert_eq!(shlex::split(&Platform::Posix.quote(word)).unwrap(), [word]);
    }
}

#[test]
fn the_prompt_names_the_keys_that_end_the_input() {
    assert_eq!(Platform::Windows.end_of_input(), "Ctrl-Z and Enter");
    assert_eq!(Platform::CURRENT.end_of_input() == "Ctrl-D", cfg!(unix));
}
