//! Rewrites a module for a smaller download: without the code that only prepares a panic, and
//! with its functions in another order.

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, FunctionBody, FunctionSectionReader, Operator, Parser, Payload, TypeRef,
};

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
                for operator in without_panics(&body, imports)? {
                    if let Operator::Call { function_index } = operator {
                        callees.extend((function_index as usize).checked_sub(imports));
                    }
                }
            }
            _ => {}
        }
    }
    let mut calls = vec![0; bodies.len()];
    callees.into_iter().for_each(|callee| calls[callee] += 1);

    let mut rewritten = Module::new();
    Rewriter::new(imports, order::for_gzip(&bodies, &calls)).parse_core_module(
        &mut rewritten,
        Parser::new(0),
        module,
    )?;
    Ok(rewritten.finish())
}

struct Rewriter {
    imports: usize,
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
        Self { imports, order, new_index }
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
            let mut function = self.new_function_with_parsed_locals(&bodies[old])?;
            for operator in without_panics(&bodies[old], self.imports)? {
                function.instruction(&self.instruction(operator)?);
            }
            code.function(&function);
        }
        Ok(())
    }
}

/// The operators of `body`, less the straight stretches that can only end in a trap.
///
/// Those build a panic's message, which goes nowhere in WebAssembly. A call to an import stays,
/// since it may throw before the trap.
fn without_panics<'a>(body: &FunctionBody<'a>, imports: usize) -> Result<Vec<Operator<'a>>, Error> {
    use Operator::{Block, Br, BrIf, BrTable, Call, Else, End, If, Loop, Return, Unreachable};
    let mut kept = Vec::new();
    let mut stretch_start = 0;
    for operator in body.get_operators_reader()? {
        let operator = operator?;
        let ends_stretch = match operator {
            Block { .. } | Loop { .. } | If { .. } | Else | End => true,
            Br { .. } | BrIf { .. } | BrTable { .. } | Return | Unreachable => true,
            Call { function_index } => (function_index as usize) < imports,
            _ => false,
        };
        if matches!(operator, Unreachable) {
            kept.truncate(stretch_start);
        }
        kept.push(operator);
        if ends_stretch {
            stretch_start = kept.len();
        }
    }
    Ok(kept)
}
