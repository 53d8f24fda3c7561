//! The files of `book`.

use std::path::{Path, PathBuf};

use clap::Args;
use ninefold::format::Format;
use ninefold_commands::paper::{Book, Setting};
use ninefold_commands::{Context, Exit, Failure, Player, Reading, Sink};

use super::project::{self, Project};
use super::{SettingFiles, bytes, explain_alphabet};
use crate::common::{WorkArguments, extension};
use crate::console::Console;
use crate::generate::fresh_seed;
use crate::progress::Workload;
use crate::sources::{self, Sources, read_text};
use crate::{destination, ending, message};

#[derive(Args)]
pub struct BookArguments {
    /// A file with the options; flags override it
    #[arg(value_name = "PROJECT.toml")]
    project: Option<PathBuf>,
    /// The PDF file [default: beside the project file]
    #[arg(short, long, value_name = "FILE.pdf")]
    #[arg(required_unless_present_any = ["project", "show_project", "show_strings"])]
    output: Option<PathBuf>,
    /// Your own puzzles, which are graded and sorted into sections; may be repeated
    #[arg(long, value_name = "FILE")]
    puzzles: Vec<PathBuf>,
    /// Keep out the puzzles in this file, such as an earlier volume's list; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    /// Plain text for the back of the title page, such as the copyright
    #[arg(long, value_name = "FILE")]
    front_matter: Option<PathBuf>,
    /// Plain text for a page before the rules, with "# " before its heading; may be repeated
    #[arg(long, value_name = "FILE")]
    front_page: Vec<PathBuf>,
    /// The same, for a page after the solutions
    #[arg(long, value_name = "FILE")]
    back_page: Vec<PathBuf>,
    /// A PNG or JPEG picture for the title page and the back of the cover
    #[arg(long, value_name = "FILE")]
    logo: Option<PathBuf>,
    /// Also write the puzzles with their numbers and pages: .csv, .json, or else JSON Lines
    #[arg(long, value_name = "FILE")]
    list: Option<PathBuf>,
    /// Print a project file to start from, and make no book
    #[arg(long, exclusive = true)]
    show_project: bool,
    /// Print the default wording, as a file for --strings, and make no book
    #[arg(long, exclusive = true)]
    show_strings: bool,
    /// Also write the cover: back, spine and front on one page
    #[arg(long, value_name = "FILE.pdf", help_heading = "Cover")]
    cover: Option<PathBuf>,
    /// A PNG or JPEG picture for the front, in place of a puzzle
    #[arg(long, value_name = "FILE", help_heading = "Cover")]
    cover_picture: Option<PathBuf>,
    #[command(flatten)]
    pub(super) options: Book,
    #[command(flatten)]
    files: SettingFiles,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    effort: WorkArguments,
}

pub fn run(arguments: BookArguments) -> Result<Exit, Failure> {
    match (&arguments.project, &arguments.output) {
        (Some(path), _) => {
            let (project, arguments) = Project::read(path)?;
            let output = arguments.output.clone().unwrap_or_else(|| path.with_extension("pdf"));
            make(arguments, &output).map_err(|failure| project.locate(failure))
        }
        (None, Some(output)) => {
            let output = output.clone();
            make(arguments, &output)
        }
        (None, None) => {
            let text = if arguments.show_project { project::TEMPLATE } else { Setting::ENGLISH };
            Console::open(None, Workload::Unknown)?.write(text.as_bytes())?;
            Ok(Exit::Done)
        }
    }
}

fn make(mut arguments: BookArguments, output: &Path) -> Result<Exit, Failure> {
    arguments.check_names(output)?;
    let format = arguments.list.as_deref().map(ending::list_format).transpose()?;
    arguments.load_files()?;
    let BookArguments { options, puzzles, reading, list, cover, .. } = arguments;
    explain_alphabet(&reading);
    let own = Sources { inputs: puzzles.into_iter().map(Into::into).collect(), reading };
    let own = (!own.inputs.is_empty()).then(|| own.open(Player::default())).transpose();
    let own = own.map_err(|failure| failure.about("--puzzles"))?;

    let count = options.generated_count(own.is_some())?;
    let seed = options.seed.clone().unwrap_or_else(fresh_seed);
    let language = arguments.files.language.load()?;
    let context = Context { language, ..arguments.effort.context(format.unwrap_or(Format::Jsonl)) };
    // All files are opened first, so that a wrong name costs no work.
    let goal = if count > 0 { Workload::Puzzles(count as u64) } else { Workload::Typing };
    let mut pdf = Console::open(Some(output), goal)?;
    let open = |path: &Path| Console::open((path != "-").then_some(path), Workload::Typing);
    let mut list = list.as_deref().map(open).transpose()?;
    let mut cover = cover.as_deref().map(open).transpose()?;
    if options.seed.is_none() && count > 0 {
        message::show(&format!("seed {seed}"));
    }

    let book = options.run(&seed, own.map(|(inputs, _)| inputs), &context, &mut pdf);
    let pictures = [("--logo", arguments.logo), ("--cover-picture", arguments.cover_picture)];
    let book = book.map_err(|failure| pictures.iter().fold(failure, with_name))?;
    pdf.write(&book.pdf)?;
    cover.iter_mut().zip(&book.cover).try_for_each(|(file, bytes)| file.write(bytes))?;
    list.iter_mut().try_for_each(|list| book.list(&context, list))?;
    [pdf].into_iter().chain(cover).chain(list).try_for_each(|file| file.close(Exit::Done))?;
    Ok(Exit::Done)
}

impl BookArguments {
    /// Puts the contents of the files among the options.
    fn load_files(&mut self) -> Result<(), Failure> {
        let options = &mut self.options;
        self.files.load(&mut options.setting)?;
        options.front_matter = texts("--front-matter", self.front_matter.as_slice())?.pop();
        options.front_pages = texts("--front-page", &self.front_page)?;
        options.back_pages = texts("--back-page", &self.back_page)?;
        options.logo = bytes("--logo", self.logo.as_deref())?;
        options.cover.picture = bytes("--cover-picture", self.cover_picture.as_deref())?;
        options.cover.is_wanted = self.cover.is_some();
        let excluded = sources::files(&self.exclude).and_then(|files| files.puzzles());
        options.exclude = excluded.map_err(|failure| failure.about("--exclude"))?;
        Ok(())
    }

    /// Refuses a book or a cover that is no PDF, and a file that would take the place of another.
    fn check_names(&self, output: &Path) -> Result<(), Failure> {
        if extension(output) != "pdf" {
            let name = output.display();
            return Err(Failure::refused(format!(
                "--output: {name}: a book's name must end in .pdf"
            )));
        }
        if let Some(cover) = self.cover.as_deref().filter(|&cover| extension(cover) != "pdf") {
            return Err(Failure::refused(format!("--cover: {} must end in .pdf", cover.display())));
        }
        let inputs = [&self.puzzles, &self.exclude].map(|names| sources::expanded(names)).concat();
        let SettingFiles { font, bold_font, strings, language } = &self.files;
        let whole = [
            &self.project,
            &self.front_matter,
            &self.logo,
            &self.cover_picture,
            font,
            bold_font,
            strings,
        ];
        let whole = whole.into_iter().flatten().chain(&self.front_page).chain(&self.back_page);
        let mut others: Vec<&Path> = inputs.iter().map(Path::new).chain([output]).collect();
        others.extend(whole.map(PathBuf::as_path).chain(language.lang.as_deref().map(Path::new)));
        for (flag, path) in [("--cover", &self.cover), ("--list", &self.list)] {
            let Some(path) = path.as_deref().filter(|&path| path != "-") else { continue };
            let cause = format!("{flag} would replace a file that this book also reads or writes");
            destination::refuse_to_replace(path, &others, &cause)?;
            others.push(path);
        }
        Ok(())
    }
}

/// Adds the file's name to a failure that starts with its flag.
fn with_name(mut failure: Failure, (flag, path): &(&str, Option<PathBuf>)) -> Failure {
    if let Some((cause, path)) = failure.message.strip_prefix(flag).zip(path.as_ref()) {
        failure.message = format!("{flag}: {}{cause}", path.display());
    }
    failure
}

fn texts(flag: &str, paths: &[PathBuf]) -> Result<Vec<String>, Failure> {
    let text = |path: &PathBuf| project::as_text(path).map_or_else(|| read_text(path), Ok);
    paths.iter().map(text).collect::<Result<_, _>>().map_err(|failure| failure.about(flag))
}
