//! Links the binary at a fixed address on Linux.
//!
//! A position-independent one has its tables of pointers rewritten at every start. That is a
//! fifth of the time for one puzzle, and a tenth of the time for ten thousand easy ones.
//! `NINEFOLD_PIE=1` keeps it position-independent, and so at a random address.

use std::env;

fn main() {
    println!("cargo::rerun-if-env-changed=NINEFOLD_PIE");
    let target = env::var("TARGET").unwrap_or_default();
    // A static build brings its own choice, which this one would clash with.
    let is_static =
        env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|all| all.contains("crt-static"));
    if target.ends_with("-linux-gnu") && !is_static && env::var_os("NINEFOLD_PIE").is_none() {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
