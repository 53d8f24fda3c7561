//! Hang-ups and other requests to end, while a file is being written.

#![cfg(unix)]

use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;

use crate::support::*;

const SIGNALS: [Signal; 3] = [Signal::SIGHUP, Signal::SIGINT, Signal::SIGTERM];

/// A run that has begun its output and waits for more input.
fn started(folder: &TempDir, ignored: &[Signal], words: &str) -> Child {
    stop_ignoring_signals();
    let traps: String =
        ignored.iter().map(|&signal| format!("trap '' {}; ", signal as i32)).collect();
    let mut call = shell(&format!("{traps}exec \"$0\" {words}")).inside(folder);
    let mut child = call.command.spawn().unwrap();
    write!(child.stdin.as_mut().unwrap(), "{}", lines(&[PUZZLE, &PUZZLE[1..], PUZZLE])).unwrap();
    let mut message = String::new();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut message).unwrap();
    assert!(message.contains("line 2"), "{message}");
    child
}

fn send(child: &Child, signal: Signal) {
    kill(Pid::from_raw(child.id() as i32), signal).unwrap();
}

#[test]
fn an_ignored_signal_stays_ignored() {
    for signal in SIGNALS {
        let folder = folder_with("out.txt", "old");
        let mut child = started(&folder, &[signal], "solve -o out.txt");
        send(&child, signal);
        // More than a pipe holds, so the run is seen to work on after the signal.
        let more = lines(&[PUZZLE]).repeat(2000);
        child.stdin.as_mut().unwrap().write_all(more.as_bytes()).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(2), "{signal}");
        let expected = lines(&[SOLUTION, "invalid"]) + &lines(&[SOLUTION]).repeat(2001);
        assert_eq!(contents(&folder), [("out.txt".into(), expected)]);
    }
}

#[test]
fn any_other_removes_the_draft_and_leaves_the_old_file() {
    for signal in SIGNALS {
        let others: Vec<Signal> = SIGNALS.into_iter().filter(|&other| other != signal).collect();
        for ignored in [&[][..], &others] {
            let folder = folder_with("out.txt", "old");
            let mut child = started(&folder, ignored, "solve --threads 2 -o out.txt");
            let _open = child.stdin.take();
            assert_eq!(contents(&folder).len(), 2);
            send(&child, signal);
            assert_eq!(child.wait().unwrap().code(), Some(130), "{signal}");
            assert_eq!(contents(&folder), [("out.txt".into(), "old".into())]);
        }
    }
}

#[test]
fn it_is_heard_when_the_workers_write_the_files() {
    let folder = TempDir::new().unwrap();
    let mut child = started(&folder, &[], "print --threads 3 -o p{n}.svg");
    let _open = child.stdin.take();
    send(&child, Signal::SIGTERM);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(contents(&folder).iter().all(|(name, _)| name.ends_with(".svg")));
}
