//! `-o` with a name that leads somewhere else.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;

use tempfile::TempDir;

use crate::support::*;

#[test]
fn a_descriptor_is_written_where_it_stands() {
    let mut names = vec![("/dev/stdout", 1), ("/dev/stderr", 2), ("/dev/fd/7", 7), ("link", 1)];
    if cfg!(target_os = "linux") {
        names.extend([("/proc/self/fd/1", 1), ("/proc/thread-self/fd/7", 7), ("fds/7", 7)]);
    }
    for (name, number) in names {
        for (mode, old) in [(">>", "old\n"), (">", "")] {
            let folder = folder_with("log", "old\n");
            symlink("/dev/stdout", folder.path().join("link")).unwrap();
            symlink("/dev/fd", folder.path().join("fds")).unwrap();
            let echo = |word| format!("echo {word} >&{number}");
            let steps = format!("{}; \"$0\" solve -o {name}; {}", echo("before"), echo("after"));
            shell(&format!("{{ {steps}; }} {number}{mode} log"))
                .input(PUZZLE)
                .inside(&folder)
                .out();
            let log = fs::read_to_string(folder.path().join("log")).unwrap();
            assert_eq!(log, format!("{old}before\n{SOLUTION}\nafter\n"), "{name} {mode}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_descriptor_of_another_process_is_added_to() {
    let folder = folder_with("log", "old\n");
    let script = "exec 7>> log; \"$0\" solve -o /proc/$$/fd/7 && echo after >&7";
    shell(script).input(PUZZLE).inside(&folder).out();
    assert_eq!(contents(&folder), [("log".into(), lines(&["old", SOLUTION, "after"]))]);
}

#[test]
fn a_descriptor_that_is_closed_or_only_read_is_refused() {
    let folder = folder_with("a.txt", PUZZLE);
    shell("\"$0\" solve -o /dev/fd/7 7>&-").input(PUZZLE).refused("descriptor 7 is not open");
    shell("\"$0\" solve -o /dev/stdin < a.txt").inside(&folder).refused("cannot write /dev/stdin");
    assert_eq!(contents(&folder), [("a.txt".into(), PUZZLE.into())]);
}

#[test]
fn a_stopped_run_goes_on_into_the_same_stream() {
    let done = ninefold("generate --seed=-1 --level extreme --budget 1e-9 -o /dev/stdout").run();
    assert!(done.err.ends_with(" -o /dev/stdout\n"), "{}", done.err);
    assert!(done.err.contains(" --seed=-1 "), "{}", done.err);
}

#[test]
fn a_dangling_link_gets_its_target() {
    let folder = TempDir::new().unwrap();
    let path = |name| folder.path().join(name);
    fs::create_dir(path("deep")).unwrap();
    symlink("deep/second", path("first")).unwrap();
    symlink("target.txt", path("deep/second")).unwrap();
    ninefold("solve -o first").arg(PUZZLE).inside(&folder).out();
    assert!(path("first").is_symlink() && path("deep/second").is_symlink());
    assert_eq!(fs::read_to_string(path("deep/target.txt")).unwrap(), lines(&[SOLUTION]));
}

#[test]
fn a_name_that_leads_to_no_file_is_refused() {
    let folder = TempDir::new().unwrap();
    symlink("circle", folder.path().join("circle")).unwrap();
    symlink("missing/target", folder.path().join("astray")).unwrap();
    for name in ["circle", "astray", "missing/"] {
        let call = ninefold("solve -o").arg(name).arg(PUZZLE);
        call.inside(&folder).refused(&format!("cannot write {name}"));
    }
    let kinds = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path().is_symlink());
    assert_eq!(kinds.collect::<Vec<_>>(), [true, true]);
}
