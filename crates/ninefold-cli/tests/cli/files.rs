use std::fs;

use tempfile::TempDir;

use crate::support::*;

#[test]
fn the_output_may_be_the_input() {
    let folder = folder_with("a.txt", &lines(&[PUZZLE]).repeat(3000));
    ninefold("solve a.txt -o a.txt").inside(&folder).out();
    assert_eq!(contents(&folder), [("a.txt".into(), lines(&[SOLUTION]).repeat(3000))]);
}

#[test]
fn an_input_with_a_bad_record_is_not_overwritten() {
    let input = lines(&[PUZZLE, &PUZZLE[1..]]);
    let folder = folder_with("a.txt", &input);
    ninefold("convert a.txt -o ./a.txt").inside(&folder).ending(2);
    let output = lines(&[PUZZLE, "invalid"]);
    assert_eq!(contents(&folder), [("a-new.txt".into(), output), ("a.txt".into(), input)]);
}

#[test]
fn a_run_that_fails_at_once_leaves_the_old_file() {
    let folder = folder_with("old.json", "precious");
    ninefold("solve missing.txt -o old.json").inside(&folder).refused("missing.txt");
    ninefold("generate --clues 16 -o old.json").inside(&folder).refused("17");
    assert_eq!(contents(&folder), [("old.json".into(), "precious".into())]);
}

#[test]
fn input_without_a_readable_record_leaves_the_old_file() {
    let commands = ["solve", "check", "count", "rate", "explain", "hint", "verify", "convert"];
    let names = ["old.txt", "old.grid", "old.csv", "old.json", "old.jsonl"];
    let common = commands.into_iter().flat_map(|command| names.map(|name| (command, name)));
    let others = [
        ("convert", "old.opensudoku"),
        ("solve", "old.sdm"),
        ("explain", "old.html"),
        ("print", "old.pdf"),
        ("print", "old.svg"),
    ];
    for (command, name) in common.chain(others) {
        for input in ["garbage\n", &lines(&[&PUZZLE[1..], &PUZZLE[2..]]), ""] {
            let folder = folder_with(name, "precious");
            let call = ninefold(&format!("{command} -o {name}")).input(input);
            call.inside(&folder).refused(&format!("so {name} is unchanged"));
            assert_eq!(contents(&folder), [(name.into(), "precious".into())], "{command}");
        }
    }
}

#[test]
fn input_without_a_readable_record_makes_no_file() {
    let folder = TempDir::new().unwrap();
    let call = ninefold("solve -o new.txt").input("garbage\n").inside(&folder);
    call.refused("no record could be read, so new.txt is not made");
    assert_eq!(contents(&folder), []);
}

#[test]
fn one_readable_record_is_enough_to_replace_the_file() {
    let folder = folder_with("old.txt", "old");
    ninefold("solve -o old.txt").input(lines(&[&PUZZLE[1..], CLASH])).inside(&folder).ending(2);
    assert_eq!(contents(&folder), [("old.txt".into(), lines(&["invalid", "none"]))]);
}

#[test]
fn a_missing_file_costs_none_of_the_others() {
    let folder = folder_with("a.txt", PUZZLE);
    let out = ninefold("solve a.txt missing.txt a.txt").inside(&folder).ending(2);
    assert_eq!(out, lines(&[SOLUTION, SOLUTION]));
}

#[test]
fn the_extension_chooses_the_format() {
    let folder = TempDir::new().unwrap();
    ninefold("convert -o a.CSV").arg(PUZZLE).inside(&folder).out();
    ninefold("convert -o b.sdm").arg(PUZZLE).inside(&folder).out();
    let files = contents(&folder);
    assert!(files[0].1.starts_with("kind,size,puzzle,"));
    assert_eq!(files[1].1, lines(&[&PUZZLE.replace('.', "0")]));
    ninefold("generate -o c.pdf").inside(&folder).refused("ninefold print");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    ninefold("solve -o /dev/full").arg(PUZZLE).refused("cannot write /dev/full");
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions_and_its_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = folder_with("real.txt", "old");
    let (real, link) = (folder.path().join("real.txt"), folder.path().join("link.txt"));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    ninefold("solve -o").arg(&link).arg(PUZZLE).out();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&real).unwrap(), lines(&[SOLUTION]));
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn new_puzzles_never_replace_the_list_of_used_ones() {
    let folder = folder_with("used.txt", PUZZLE);
    ninefold("generate --exclude used.txt -o ./used.txt").inside(&folder).refused("--exclude");
    assert_eq!(contents(&folder), [("used.txt".into(), PUZZLE.into())]);
}

#[test]
fn a_text_file_of_an_option_may_have_any_byte_order_mark() {
    let text = format!("\u{feff}{SOLUTION}\r\n");
    let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let folder = TempDir::new().unwrap();
    let verify = |bytes: &[u8]| {
        fs::write(folder.path().join("entries.txt"), bytes).unwrap();
        ninefold("verify --entries entries.txt").arg(PUZZLE).inside(&folder)
    };
    for bytes in
        [SOLUTION.into(), text.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
    {
        assert!(verify(&bytes).out().starts_with("correct"));
    }
    verify(b"93\xff").refused("entries.txt: is not UTF-8 text");
    verify(b"\xff\xfe9\x00\x33").refused("entries.txt: is not UTF-16LE text");
}
