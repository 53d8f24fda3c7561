//! The functions of a module.

use wasmparser::{FunctionBody, Parser, Payload, Result, TypeRef};

pub struct Code<'a> {
    /// How many are imported. They have the first indices.
    pub imports: usize,
    /// The module's own.
    pub bodies: Vec<FunctionBody<'a>>,
}

impl<'a> Code<'a> {
    pub fn of(module: &'a [u8]) -> Result<Self> {
        let mut code = Self { imports: 0, bodies: Vec::new() };
        for payload in Parser::new(0).parse_all(module) {
            match payload? {
                Payload::ImportSection(section) => {
                    for import in section.into_imports() {
                        code.imports += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::CodeSectionEntry(body) => code.bodies.push(body),
                _ => {}
            }
        }
        Ok(code)
    }
}
