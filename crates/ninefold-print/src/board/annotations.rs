//! What a step's picture marks. That is read from the step's message, so the picture and the
//! sentence cannot disagree.

use ninefold::{Arg, Candidate, Cell, Digit, Message, Position, Puzzle, RegionId, Step};

/// The roles whose cells get a shade of their own, each with the id of its line in the key.
const SPECIAL: [(&str, &str); 5] = [
    ("pivot", "key-pivot"),
    ("fins", "key-fin"),
    ("stem", "key-stem"),
    ("helpers", "key-helper"),
    ("contradiction", "key-contradiction"),
];

/// A chain's strong or weak link, or a cause and its effect in a forcing chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ArrowKind {
    Strong,
    Weak,
    Cause,
}

/// Each end is a group of candidates, and the arrow joins the nearest two.
#[derive(Clone, Debug)]
pub(super) struct Arrow {
    pub(super) ends: [Vec<Candidate>; 2],
    pub(super) kind: ArrowKind,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Annotations {
    /// The houses or runs.
    pub(super) regions: Vec<RegionId>,
    pub(super) pattern: Vec<Cell>,
    pub(super) special: Vec<Cell>,
    /// The id of the key's line for the `special` cells.
    pub(super) special_key: Option<&'static str>,
    /// The cells of each set or colour, and its letter.
    pub(super) labelled: Vec<(Cell, char)>,
    /// The same for colours that are single candidates.
    pub(super) coloured: Vec<(Candidate, char)>,
    /// The cells that cannot take a digit, each with the cell that blocks it, if one does.
    pub(super) blocked: Vec<(Cell, Option<Cell>)>,
    /// Candidates, and digits that stand in the grid.
    pub(super) named: Vec<Candidate>,
    /// Candidates that are false if the argument's supposition holds.
    pub(super) denied: Vec<Candidate>,
    pub(super) removed: Vec<Candidate>,
    pub(super) placed: Vec<Candidate>,
    pub(super) arrows: Vec<Arrow>,
}

impl Annotations {
    pub(super) fn of<P: Puzzle>(position: &Position<P>, step: &Step) -> Self {
        let is_there = |one: Candidate| {
            let cell = one.cell();
            let is_inside = position.puzzle().grid().contains(cell);
            let standing =
                is_inside.then(|| position.entry(cell).or(position.puzzle().grid()[cell]));
            standing == Some(Some(one.digit())) || position.candidates(cell).contains(one.digit())
        };
        let (pattern, placed) = (step.cells().to_vec(), step.placements().to_vec());
        let mut annotations =
            Self { regions: step.regions().to_vec(), pattern, placed, ..Self::default() };
        annotations.read(&step.message(), &is_there);
        if annotations.arrows.is_empty() {
            annotations.arrows.extend(step.links().iter().map(|link| Arrow {
                ends: [link.from().to_vec(), link.to().to_vec()],
                kind: if link.is_strong() { ArrowKind::Strong } else { ArrowKind::Weak },
            }));
        }
        let nodes: Vec<Candidate> =
            annotations.arrows.iter().flat_map(|arrow| arrow.ends.concat()).collect();
        annotations
            .named
            .extend(nodes.into_iter().filter(|node| !annotations.denied.contains(node)));
        annotations
    }

    /// Every candidate or digit that gets a badge.
    pub(super) fn marks(&self) -> impl Iterator<Item = Candidate> {
        [&self.named, &self.denied, &self.removed, &self.placed].into_iter().flatten().copied()
    }

    /// The nodes of a chain that span several cells.
    pub(super) fn groups(&self) -> impl Iterator<Item = &[Candidate]> {
        let links = self.arrows.iter().filter(|arrow| arrow.kind != ArrowKind::Cause);
        let ends = links.flat_map(|arrow| &arrow.ends).map(Vec::as_slice);
        ends.filter(|end| end.windows(2).any(|pair| pair[0].cell() != pair[1].cell()))
    }

    /// Adds what `message` and its parts mark, and returns the candidates that it is about.
    /// `is_there` tells whether the board has a digit or a candidate.
    fn read(&mut self, message: &Message, is_there: &dyn Fn(Candidate) -> bool) -> Vec<Candidate> {
        let label = match message.arg("label") {
            Some(Arg::Text(label)) => label.chars().next(),
            _ => None,
        };
        let (mut named, mut denied) = candidates(message);
        named.retain(|&one| is_there(one));
        denied.retain(|&one| is_there(one));
        let (own, mut causes) = ([&named[..], &denied].concat(), Vec::new());
        if message.id() == "is-not" {
            self.removed.append(&mut named);
            return own;
        }
        for (name, arg) in message.args() {
            match (arg, label) {
                (Arg::Cells(cells), Some(label)) => {
                    self.labelled.extend(cells.iter().map(|&cell| (cell, label)));
                }
                (Arg::Candidates(all), Some(label)) => {
                    self.coloured.extend(all.iter().map(|&one| (one, label)));
                }
                (Arg::Cells(cells), None) => self.add_role(name, cells, message),
                (Arg::Regions(names), _) => self.regions.extend(names.iter().map(|name| name.id())),
                (Arg::Parts(parts), _) => {
                    let marks: Vec<_> =
                        parts.iter().map(|part| self.read(part, is_there)).collect();
                    causes.extend(marks.into_iter().filter(|_| *name == "causes"));
                }
                _ => {}
            }
        }
        // An arrow within one cell would only hide its candidates.
        causes.retain(|cause| cause.iter().any(|one| own.iter().all(|it| it.cell() != one.cell())));
        let arrow = |cause| Arrow { ends: [cause, own.clone()], kind: ArrowKind::Cause };
        self.arrows.extend(causes.into_iter().map(arrow));
        self.named.append(&mut named);
        self.denied.append(&mut denied);
        own
    }

    fn add_role(&mut self, role: &str, cells: &[Cell], message: &Message) {
        let blocker = match message.arg("blockers") {
            Some(Arg::Cells(blockers)) => blockers.first().copied(),
            _ => None,
        };
        let special = SPECIAL.iter().find(|&&(own, _)| own == role).map(|&(_, key)| key);
        self.special_key = self.special_key.or(special);
        match role {
            "blockers" => {}
            "blocked" | "cleared" => self.blocked.extend(cells.iter().map(|&cell| (cell, blocker))),
            _ if special.is_some() => self.special.extend(cells),
            _ => self.pattern.extend(cells),
        }
    }
}

/// The candidates that one message names, and those that it denies. A message without a list of
/// candidates means each of its digits in each of its cells.
fn candidates(message: &Message) -> (Vec<Candidate>, Vec<Candidate>) {
    let (mut listed, mut cells) = ([Vec::new(), Vec::new()], Vec::new());
    let mut digits: [Vec<Digit>; 2] = Default::default();
    for (name, arg) in message.args() {
        let side = usize::from(matches!(*name, "denied" | "lost"));
        match arg {
            Arg::Candidates(own) => listed[side].extend(own),
            Arg::Cells(own) => cells.extend(own),
            Arg::Digits(own) if *name != "absent" => digits[side].extend(own),
            _ => {}
        }
    }
    let in_cells = |digits: Vec<Digit>| -> Vec<Candidate> {
        let in_cell = |&cell: &Cell| digits.iter().map(move |&digit| Candidate::new(cell, digit));
        cells.iter().flat_map(in_cell).collect()
    };
    if listed.iter().all(Vec::is_empty) { digits.map(in_cells) } else { listed }.into()
}
