//! Rewrites a module with its functions in another order.

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Operator, Parser};

use crate::code::Code;
use crate::likeness;

/// The same module, smaller once it is gzipped.
pub fn for_gzip(module: &[u8]) -> Result<Vec<u8>, Error> {
    let Code { imports, bodies } = Code::of(module)?;
    let mut calls = vec![0; imports + bodies.len()];
    for body in &bodies {
        for operator in body.get_operators_reader()? {
            if let Operator::Call { function_index } = operator? {
                calls[function_index as usize] += 1;
            }
        }
    }
    let bytes: Vec<&[u8]> = bodies.iter().map(|body| body.as_bytes()).collect();
    let mut rewriter = Rewriter::new(imports, likeness::order(&bytes, &calls[imports..]));
    let mut rewritten = Module::new();
    rewriter.parse_core_module(&mut rewritten, Parser::new(0), module)?;
    Ok(rewritten.finish())
}

struct Rewriter {
    /// The module's own functions, counted from 0, in their new order.
    order: Vec<usize>,
    /// For each old index, the new one. Imports come first, and keep theirs.
    new_index: Vec<u32>,
}

impl Rewriter {
    fn new(imports: usize, order: Vec<usize>) -> Self {
        let mut new_index: Vec<u32> = (0..).take(imports + order.len()).collect();
        for (new, old) in (imports as u32..).zip(&order) {
            new_index[imports + old] = new;
        }
        Self { order, new_index }
    }
}

impl Reencode for Rewriter {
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
        for old in self.order.clone() {
            self.parse_function_body(code, bodies[old].clone())?;
        }
        Ok(())
    }
}
