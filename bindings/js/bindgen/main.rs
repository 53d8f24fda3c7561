//! The steps of the build that work on a compiled module.
//!
//! `bindgen glue MODULE.wasm FOLDER NAME` does what `wasm-bindgen --target web` does, and drops
//! the code that only prepares a panic. It compiles in a fraction of that tool's time, and the
//! shared lock file keeps it at the version of the `wasm-bindgen` crate, which it must match.
//!
//! `bindgen reorder MODULE.wasm` puts the functions in an order that gzip compresses well.

mod code;
mod likeness;
mod panics;
mod reorder;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["glue", module, folder, name] => glue(module, folder, name),
        ["reorder", module] => Ok(fs::write(module, reorder::for_gzip(&fs::read(module)?)?)?),
        _ => Err("usage: bindgen glue MODULE.wasm FOLDER NAME | reorder MODULE.wasm".into()),
    }
}

fn glue(module: &str, folder: &str, name: &str) -> Outcome {
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    let written = Path::new(folder).join(format!("{name}_bg.wasm"));
    Ok(fs::write(&written, panics::strip(&fs::read(&written)?)?)?)
}
