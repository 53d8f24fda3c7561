//! `sums`: the combinations of a Kakuro run.

use clap::Args;
use ninefold::{Digit, DigitSet, Kakuro};
use serde::Deserialize;

use crate::output::{Chunk, DocumentWriter, FieldValue, OutputRecord, Schema};
use crate::{Context, Exit, Failure, Sink, loose};

#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Sums {
    /// What the digits add up to
    pub sum: u32,
    /// How many cells the run has
    pub length: usize,
    /// Only combinations with all these digits, as in 19 or 1,9
    #[arg(long, value_name = "DIGITS")]
    #[serde(deserialize_with = "loose::digits")]
    pub with: Vec<String>,
    /// Only combinations with none of these digits
    #[arg(long, value_name = "DIGITS")]
    #[serde(deserialize_with = "loose::digits")]
    pub without: Vec<String>,
}

impl Sums {
    /// Runs the command.
    ///
    /// # Errors
    /// No run has this sum and length, or the output cannot be written.
    pub fn run(&self, context: &Context, sink: &mut dyn Sink) -> Result<Exit, Failure> {
        context.check_format(false)?;
        self.check_run()?;
        let (with, without) = (digits("--with", &self.with)?, digits("--without", &self.without)?);
        let fits = |set: &DigitSet| (with - *set).is_empty() && (without & *set).is_empty();
        let sets: Vec<DigitSet> =
            Kakuro::combinations(self.sum, self.length).filter(fits).collect();
        if sets.is_empty() {
            sink.note("no combination fits those digits");
        }
        let schema = Schema::new(context, vec!["sum", "length", "digits"], false);
        let mut chunk = Chunk::default();
        for set in sets {
            let numbers: Vec<u8> = set.iter().map(Digit::get).collect();
            if context.writes_records() {
                let mut record = OutputRecord::default();
                record.set("sum", FieldValue::json(&self.sum));
                record.set("length", FieldValue::json(&self.length));
                record.set("digits", FieldValue::json(&numbers));
                chunk.record(&schema, record);
            } else {
                let numbers: Vec<String> = numbers.iter().map(u8::to_string).collect();
                writeln!(chunk.text(&schema), "{}", numbers.join(" "));
            }
        }
        DocumentWriter::whole(&schema, sink, chunk)
    }

    fn check_run(&self) -> Result<(), Failure> {
        let Self { sum, length, .. } = *self;
        let is_possible = |&sum: &u32| Kakuro::combinations(sum, length).next().is_some();
        let sums = || (1..=45).filter(is_possible);
        let (Some(lowest), Some(highest)) = (sums().min(), sums().max()) else {
            return Err(Failure::refused(format!("a run has 1 to 9 cells, not {length}")));
        };
        if !(lowest..=highest).contains(&sum) {
            let message = format!("a run of {length} makes {lowest} to {highest}, not {sum}");
            return Err(Failure::refused(message));
        }
        Ok(())
    }
}

fn digits(flag: &str, lists: &[String]) -> Result<DigitSet, Failure> {
    let symbols = lists.iter().flat_map(|list| list.chars()).filter(|c| !matches!(c, ',' | ' '));
    let digit = |symbol: char| {
        let digit = symbol.to_digit(10).and_then(|value| Digit::new(value as u8));
        digit.ok_or_else(|| Failure::refused(format!("{flag}: {symbol:?} is no digit from 1 to 9")))
    };
    symbols.map(digit).collect()
}
