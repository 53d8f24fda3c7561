//! `generate`: a numbered run of puzzles.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::Args;
use ninefold::format::Format;
use ninefold::{
    AnyPuzzle, Error, Family, Generator, Position, Puzzle, Repertoire, Solver, Sudoku, Technique,
};
use serde::Deserialize;

use super::rate::{GradeExtras, Graded};
use super::series::{GeneratedPuzzle, Series};
use super::{layout, practice};
use crate::distinct::{self, CanonicalForm};
use crate::output::{Chunk, DocumentWriter, FieldValue, OutputRecord, Schema};
use crate::status::Status;
use crate::teacher::{REPERTOIRE, chosen_repertoire};
use crate::{Context, Exit, Failure, Sink, driver, loose, parse};

#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Generate {
    /// The kind of puzzle [default: sudoku]
    #[arg(value_parser = parse::kinds(), ignore_case = true)]
    pub kind: Option<String>,
    /// A variant such as killer, or several such as jigsaw,diagonal; see `ninefold variants`
    #[arg(long, value_name = "A,B,...")]
    pub variant: Vec<String>,
    /// How many [default: 1]
    #[arg(short = 'n', long, value_name = "N")]
    pub count: Option<u64>,
    /// Any text, such as a date; the same seed gives the same puzzles [default: a fresh one]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[serde(deserialize_with = "loose::text")]
    pub seed: Option<String>,
    /// Start at puzzle number K, counted from 0
    #[arg(long, value_name = "K")]
    pub skip: Option<u64>,
    /// beginner, easy, medium, hard, expert, extreme or any [default: medium]
    #[arg(long, alias = "difficulty")]
    pub level: Option<String>,
    /// The Sudoku Explainer rating, both ends included
    #[arg(long, value_name = "A..B")]
    #[serde(deserialize_with = "loose::range")]
    pub rating: Option<String>,
    /// The minutes that a typical player takes, both ends included
    #[arg(long, value_name = "A..B")]
    #[serde(deserialize_with = "loose::range")]
    pub effort: Option<String>,
    /// The explanation uses this technique and nothing harder; see `ninefold techniques`
    #[arg(long, value_name = "NAME")]
    pub technique: Option<String>,
    /// The teaching order of --technique and of the records: standard or full [default: standard]
    #[arg(long)]
    pub repertoire: Option<String>,
    /// With --technique, give the position at which it is the next step, as a record
    #[arg(long)]
    pub practice: bool,
    /// The number of clues, or a range
    #[arg(long, value_name = "A..B")]
    #[serde(deserialize_with = "loose::range")]
    pub clues: Option<String>,
    /// Sudoku: 4, 6, 9, 12 or 16, or a variant's own [default: 9]. Kakuro: ROWSxCOLUMNS [default: 10x10]
    #[arg(long)]
    #[serde(deserialize_with = "loose::size")]
    pub size: Option<String>,
    /// none, rotate180, rotate90, mirror, flip, diagonal or full [default: none; Kakuro and killer: rotate180]
    #[arg(long)]
    pub symmetry: Option<String>,
    /// These techniques alone solve the puzzle, and with any clue less they don't
    #[arg(long, value_name = "A,B,...")]
    pub rules: Vec<String>,
    /// Then give K more digits: the same puzzle, made easier
    #[arg(long, value_name = "K")]
    pub extra_clues: Option<usize>,
    /// Where the solution comes from: random, uniform or shuffle [default: random]
    #[arg(long)]
    pub fill: Option<String>,
    /// Clues in exactly these cells: a line or a file, with . for empty and any other sign for a clue
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    pub pattern: Option<String>,
    /// With --pattern, none of its clues is spare
    #[arg(long)]
    pub minimal: bool,
    /// Search for very few clues or very high ratings; this gives other puzzles
    #[arg(long)]
    pub deep: bool,
    /// No puzzle is a morph of an earlier one, or of one that is excluded
    #[arg(long)]
    pub distinct: bool,
    /// Kakuro: scattered, or staircase for the look of hand-made Japanese ones [default: scattered]
    #[arg(long)]
    pub design: Option<String>,
    /// The puzzles that must not come up.
    #[arg(skip)]
    #[serde(skip)]
    pub exclude: Vec<AnyPuzzle>,
    /// The puzzle whose pattern is filled.
    #[arg(skip)]
    #[serde(skip)]
    pub layout: Option<AnyPuzzle>,
}

/// A run that ended before its last puzzle. Those before it were written whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnfinishedRun {
    /// Why it ended.
    pub cause: Failure,
    /// The numbers that are still to be made.
    pub rest: Range<u64>,
}

const FIELDS: [&str; 8] =
    ["solution", "level", "technique", "rating", "clues", "seed", "index", "generator"];

impl Generate {
    /// Sets the layout from the input `name`. `read` are the puzzles that the reader found in its `text`.
    ///
    /// # Errors
    /// It holds none or several.
    pub fn set_layout(
        &mut self,
        read: Result<Vec<AnyPuzzle>, Failure>,
        name: &str,
        text: &str,
    ) -> Result<(), Failure> {
        self.layout = Some(layout::choose(read, (name, text), &self.families()?)?);
        Ok(())
    }

    pub(crate) fn families(&self) -> Result<Vec<Family>, Failure> {
        let names = self.variant.iter().flat_map(|list| list.split([',', '+']));
        names
            .filter(|name| !name.trim().is_empty())
            .map(|name| parse::value("--variant", name))
            .collect()
    }

    /// Checks the options. `seed` is the one among them, or else one that the caller drew.
    ///
    /// # Errors
    /// The options are wrong, or no puzzle can meet them.
    pub fn prepare(&self, seed: &str, context: &Context) -> Result<Generation, Failure> {
        context.check_format(true)?;
        let first = self.skip.unwrap_or(0);
        let Some(end) = first.checked_add(self.count.unwrap_or(1)) else {
            return Err(Failure::refused("--skip and --count together go past the last number"));
        };
        let ended = Arc::new(AtomicBool::new(false));
        let (has_ended, stop) = (Arc::clone(&ended), Arc::clone(&context.stop));
        let stop = Arc::new(move || has_ended.load(Ordering::Relaxed) || stop());
        let practised = self.practised()?;
        // A line or a grid cannot hold the entries and marks of --practice.
        let is_bare = matches!(context.format, Format::Line | Format::Grid);
        let format = if self.practice && is_bare { Format::Jsonl } else { context.format };
        let context = Context { stop, format, ..context.clone() };
        let shows_effort = self.effort.is_some();
        let mut fields = FIELDS.to_vec();
        fields.extend(shows_effort.then_some("effort"));
        let repertoire = self.chosen_repertoire()?;
        fields.extend(repertoire.map(|_| REPERTOIRE));
        // A small budget is meant to cut the search short, and not the rating of what was found.
        let grader = Context { budget: context.budget.max(1.0), ..context.clone() }.solver()?;
        fields.extend(["entries", "marks"].into_iter().filter(|_| self.practice));
        Ok(Generation {
            shows_effort,
            practised,
            series: Series::new(self, seed, context.work_budget()?)?,
            excluded_forms: self.distinct.then(|| distinct::forms(&self.exclude)),
            numbers: first..end,
            grader: grader.repertoire(repertoire.unwrap_or_default()),
            repertoire,
            schema: Schema::for_puzzles(&context, &fields, context.spaces_puzzles()),
            context,
            seed: seed.to_owned(),
            ended,
        })
    }

    pub(crate) fn chosen_repertoire(&self) -> Result<Option<Repertoire>, Failure> {
        let mut named = parse::rules(&self.rules)?;
        named.extend(parse::optional::<Technique>("--technique", self.technique.as_deref())?);
        chosen_repertoire(self.repertoire.as_deref(), &named)
    }

    fn practised(&self) -> Result<Option<Technique>, Failure> {
        match (self.practice, &self.technique) {
            (false, _) => Ok(None),
            (true, None) => Err(Failure::refused("--practice needs the --technique to practise")),
            (true, _) if self.extra_clues.is_some_and(|count| count > 0) => Err(Failure::refused(
                "--practice takes no --extra-clues, since those may spare the technique",
            )),
            (true, Some(name)) => parse::value("--technique", name).map(Some),
        }
    }
}

/// The failure, with the flag that would do better.
fn with_advice(error: Error) -> Failure {
    let advice = error
        .option()
        .map(|flag| format!("{}; --{flag} searches for such puzzles", error.message()));
    let failure = Failure::from(error);
    Failure { message: advice.unwrap_or(failure.message), ..failure }
}

/// A run of `generate` that is ready to start.
pub struct Generation {
    series: Series,
    /// Only with `--distinct`.
    excluded_forms: Option<HashSet<CanonicalForm>>,
    numbers: Range<u64>,
    grader: Solver,
    repertoire: Option<Repertoire>,
    shows_effort: bool,
    practised: Option<Technique>,
    schema: Schema,
    context: Context,
    seed: String,
    /// Stops the work on later puzzles once one has failed.
    ended: Arc<AtomicBool>,
}

/// Some puzzles of a run, up to the first that fails.
#[derive(Default)]
struct GeneratedBatch {
    chunk: Chunk,
    /// With `--distinct`, the puzzles that `chunk` holds.
    puzzles: Vec<(GeneratedPuzzle, CanonicalForm)>,
    failure: Option<Failure>,
}

impl Generation {
    /// Makes and writes the puzzles, up to the first that runs out of budget or is stopped.
    ///
    /// # Errors
    /// The output cannot be written.
    pub fn run(mut self, sink: &mut dyn Sink) -> Result<Result<Exit, UnfinishedRun>, Failure> {
        let mut forms = self.excluded_forms.take();
        let is_distinct = forms.is_some();
        let (size, end) = (self.series.batch_size(), self.numbers.end);
        let batch = |first: u64| first..end.min(first.saturating_add(size as u64));
        let batches = self.numbers.clone().step_by(size).map(batch);
        let mut document = DocumentWriter::new(&self.schema, sink);
        let emit = |mut batch: GeneratedBatch| {
            if let Some(forms) = &mut forms {
                self.replace_repeats(&mut batch, forms);
            }
            batch.failure.iter().for_each(|failure| batch.chunk.raise(failure.exit));
            let flow = document.append(batch.chunk).and(batch.failure.map_or(Ok(()), Err));
            flow.inspect_err(|_| self.ended.store(true, Ordering::Relaxed))
        };
        match driver::in_order(
            self.context.threads,
            batches,
            |job| self.make(job, is_distinct),
            emit,
        ) {
            Ok(()) => document.close().map(Ok),
            Err(cause) if cause.exit < Exit::OutOfBudget => Err(cause),
            Err(cause) => {
                let rest = self.numbers.start + document.records()..end;
                document.close().map(|_| Err(UnfinishedRun { cause, rest }))
            }
        }
    }

    fn make(&self, numbers: Range<u64>, is_distinct: bool) -> GeneratedBatch {
        let mut batch = GeneratedBatch::default();
        let add = |made: Result<GeneratedPuzzle, Error>| {
            let made = made.map_err(with_advice)?;
            let form = is_distinct.then(|| distinct::form(&made.puzzle)).transpose()?;
            self.write(&made, &mut batch.chunk)?;
            batch.puzzles.extend(form.map(|form| (made, form)));
            Ok(())
        };
        let made =
            self.context.check_stop().and_then(|()| self.series.range(numbers).try_for_each(add));
        GeneratedBatch { failure: made.err(), ..batch }
    }

    /// Draws again for each puzzle whose form has come before. Batches come here in order, so the
    /// outcome does not depend on the threads.
    fn replace_repeats(&self, batch: &mut GeneratedBatch, forms: &mut HashSet<CanonicalForm>) {
        let (mut kept, mut has_changed) = (Vec::new(), false);
        for (made, form) in std::mem::take(&mut batch.puzzles) {
            if forms.insert(form) {
                kept.push(made);
                continue;
            }
            has_changed = true;
            let is_new = &mut |puzzle: &AnyPuzzle| {
                CanonicalForm::of(puzzle).is_ok_and(|it| forms.insert(it))
            };
            match self.series.redraw(made.index, is_new) {
                Ok(other) => kept.push(other),
                Err(error) => {
                    batch.failure = Some(with_advice(error).about("--distinct"));
                    break;
                }
            }
        }
        if has_changed {
            batch.chunk = Chunk::default();
            let written = kept.iter().try_for_each(|made| self.write(made, &mut batch.chunk));
            batch.failure = written.err().or(batch.failure.take());
        }
    }

    fn write(&self, made: &GeneratedPuzzle, chunk: &mut Chunk) -> Result<(), Failure> {
        let practise = |technique| practice::position(&made.puzzle, technique, &self.grader);
        let position = self.practised.map(practise).transpose()?;
        if self.context.writes_records() {
            return self.write_record(made, position.as_ref(), chunk);
        }
        if let Some(position) = position {
            return chunk.text(&self.schema).position(&position);
        }
        let caption = (self.context.captions && self.context.format == Format::Grid)
            .then(|| self.caption(&made.puzzle));
        let mut out = chunk.text(&self.schema);
        if let Some(caption) = caption {
            writeln!(out, "# {caption}");
        }
        out.puzzle(&made.puzzle)
    }

    fn write_record(
        &self,
        made: &GeneratedPuzzle,
        position: Option<&Position<AnyPuzzle>>,
        chunk: &mut Chunk,
    ) -> Result<(), Failure> {
        let extras = GradeExtras { technique: true, effort: self.shows_effort };
        let graded = Graded::of((&made.puzzle, &made.solution), &self.grader, extras);
        if graded.is_err() {
            self.context.check_stop()?;
        }
        let excuse = |why| self.context.with_budget_advice(&format!("not graded: {why}"));
        let reason = graded.as_ref().err().map(excuse);
        let mut record = OutputRecord::about(Some(&made.puzzle), Status::Unique, reason.as_deref());
        record.set("solution", FieldValue::cells(&made.solution));
        if let Ok(graded) = &graded {
            graded.main_fields(&mut record);
        }
        if let Some(sudoku) = made.puzzle.as_sudoku() {
            record.set("clues", FieldValue::json(&sudoku.clue_count()));
        }
        record.set("seed", self.seed.as_str());
        record.set("index", FieldValue::json(&made.index));
        record.set("generator", FieldValue::json(&Generator::<Sudoku>::VERSION));
        if let Some(repertoire) = self.repertoire {
            record.set(REPERTOIRE, repertoire.name());
        }
        if let Some(position) = position {
            record.set("entries", &position.current());
            record.set("marks", position.marks_line());
        }
        chunk.record(&self.schema, record);
        if let Some(reason) = reason {
            let message = format!("puzzle number {} is {reason}", made.index);
            chunk.fail(Failure { exit: Exit::OutOfBudget, message });
        }
        Ok(())
    }

    fn caption(&self, puzzle: &AnyPuzzle) -> String {
        let grade = self.grader.rate(puzzle).ok();
        let mut caption = puzzle.kind().to_string();
        caption.extend(grade.map(|grade| format!(", {}", grade.level())));
        caption.extend(grade.and_then(|grade| grade.er()).map(|er| format!(", rated {er}")));
        caption.extend(puzzle.as_sudoku().map(|sudoku| format!(", {} clues", sudoku.clue_count())));
        caption
    }
}
