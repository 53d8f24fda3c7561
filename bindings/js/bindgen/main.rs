//! `bindgen MODULE.wasm FOLDER NAME` does what `wasm-bindgen --target web` does, and then
//! shrinks the module.
//!
//! It compiles in a fraction of that tool's time, and the shared lock file keeps it at the
//! version of the `wasm-bindgen` crate, which it must match exactly.

mod order;
mod shrink;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, folder, name] = arguments.as_slice() else {
        return Err("usage: bindgen MODULE.wasm FOLDER NAME".into());
    };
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
    fs::write(&written, shrink::for_gzip(&fs::read(&written)?)?)?;
    Ok(())
}
