//! The library's modules depend one way: each on the layers that `lib.rs` declares before its own.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphanumeric() && sign != '_').filter(|word| !word.is_empty())
}

fn source_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| !path.file_stem().unwrap().to_str().unwrap().ends_with("tests"))
        .flat_map(|path| if path.is_dir() { source_files(&path) } else { vec![path] })
        .collect()
}

/// The names that follow `crate::` in `source`, outside its comments and its tests.
fn used_names(source: &str) -> Vec<&str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let paths = code.match_indices("crate::").filter_map(|(at, prefix)| {
        let line = code[..at].rsplit('\n').next().unwrap();
        (!line.contains("//")).then(|| &code[at + prefix.len()..])
    });
    let names = paths.flat_map(|path| match path.strip_prefix('{') {
        Some(list) => words(list.split('}').next().unwrap()).collect::<Vec<_>>(),
        None => words(path).take(1).collect(),
    });
    names.collect()
}

#[test]
fn each_module_uses_only_earlier_layers() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = fs::read_to_string(root.join("lib.rs")).unwrap();

    let mut layers = HashMap::new();
    for (layer, paragraph) in lib.split("\n\n").enumerate() {
        let declared = paragraph.lines().filter_map(|line| {
            line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')
        });
        layers.extend(declared.map(|module| (module, layer)));
    }
    let mut homes: HashMap<&str, &str> = layers.keys().map(|&module| (module, module)).collect();
    for export in lib.split("pub use ").skip(1) {
        let mut names = words(export.split(';').next().unwrap());
        let module = names.next().unwrap();
        homes.extend(names.map(|name| (name, module)));
    }

    let mut uses = 0;
    for (&module, layer) in &layers {
        for file in source_files(&root.join(module)) {
            for name in used_names(&fs::read_to_string(&file).unwrap()) {
                let home = homes[name];
                assert!(home == module || layers[home] < *layer, "{file:?} uses {name} of {home}");
                uses += 1;
            }
        }
    }
    assert!(uses > 0, "no module was read");
}
