//! Rewrites a module without the code that only prepares a panic.

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, Module};
use wasmparser::{FunctionBody, Operator, Parser};

use crate::code::Code;

/// The same module, in which a panic traps at once.
pub fn strip(module: &[u8]) -> Result<Vec<u8>, Error> {
    let (mut stripper, mut stripped) =
        (Stripper { imports: Code::of(module)?.imports }, Module::new());
    stripper.parse_core_module(&mut stripped, Parser::new(0), module)?;
    Ok(stripped.finish())
}

struct Stripper {
    imports: usize,
}

impl Reencode for Stripper {
    type Error = std::convert::Infallible;

    fn parse_function_body(
        &mut self,
        code: &mut CodeSection,
        body: FunctionBody<'_>,
    ) -> Result<(), Error> {
        let mut function = self.new_function_with_parsed_locals(&body)?;
        for operator in without_panics(&body, self.imports)? {
            function.instruction(&self.instruction(operator)?);
        }
        code.function(&function);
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
