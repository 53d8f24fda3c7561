//! Rewrites a module with its functions in another order, and nothing else changed.

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Operator, Parser, Payload, TypeRef};

use crate::order;

/// The same module, smaller once it is gzipped.
pub fn for_gzip(module: &[u8]) -> Result<Vec<u8>, Error> {
    let (mut imports, mut bodies, mut callees) = (0, Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imports += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => {
                bodies.push(body.as_bytes());
                for operator in body.get_operators_reader()? {
                    if let Operator::Call { function_index } = operator? {
                        callees.extend((function_index as usize).checked_sub(imports));
                    }
                }
            }
            _ => {}
        }
    }
    let mut calls = vec![0; bodies.len()];
    callees.into_iter().for_each(|callee| calls[callee] += 1);

    let mut reordered = Module::new();
    Reorder::new(imports, order::for_gzip(&bodies, &calls)).parse_core_module(
        &mut reordered,
        Parser::new(0),
        module,
    )?;
    Ok(reordered.finish())
}

struct Reorder {
    /// The module's own functions, counted from 0, in their new order.
    order: Vec<usize>,
    /// For each old index, the new one. Imports come first, and keep theirs.
    new_index: Vec<u32>,
}

impl Reorder {
    fn new(imports: usize, order: Vec<usize>) -> Self {
        let mut new_index: Vec<u32> = (0..).take(imports + order.len()).collect();
        for (new, old) in (imports as u32..).zip(&order) {
            new_index[imports + old] = new;
        }
        Self { order, new_index }
    }
}

impl Reencode for Reorder {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_index[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let mut in_order = self.order.clone().into_iter().map(|old| bodies[old].clone());
        in_order.try_for_each(|body| self.parse_function_body(code, body))
    }
}
