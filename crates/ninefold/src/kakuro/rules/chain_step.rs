//! A forcing chain as a step: each claim with its causes, and at the end the sum that fails.

use std::collections::BTreeSet;

use super::board::KakuroBoard;
use super::chain::{Consequence, RunChainEnd, RunRefutation};
use super::fit::fillings;
use crate::grid::combinations::ALL;
use crate::kakuro::graph::{RunIndex, White};
use crate::step::StoredEvidence;
use crate::sum::failure::{CellOptions, briefly_why_not, options, why_not};
use crate::{Arg, Candidate, DigitSet, Link, Message, Step, Technique};

/// The most ways to fill a run that one claim lists.
const LISTED: usize = 6;

impl RunRefutation {
    pub(super) fn into_step(self, board: &KakuroBoard<'_>) -> Step {
        let mut writer = RunChainWriter {
            board,
            known: Vec::new(),
            claims: Vec::new(),
            cells: Vec::new(),
            runs: Vec::new(),
            links: Vec::new(),
            rests_on: BTreeSet::new(),
        };
        writer.write(&self, Message::new("suppose"), "");
        let RunChainWriter { claims, cells, runs, links, rests_on, .. } = writer;
        let has_cases = matches!(self.end, RunChainEnd::Cases(_));
        let id = if has_cases { "run-chain-cases" } else { "run-chain" };
        let message = Message::new(id).parts("claims", claims);
        let evidence = StoredEvidence { message, rests_on: rests_on.into_iter().collect() };
        let mut step = Step::new(Technique::ForcingChain, evidence);
        step.eliminations.extend(board.candidates(self.white, self.digit.into()));
        step.cells.extend(cells.into_iter().map(|white| board.graph.cell(white)));
        step.regions.extend(runs.into_iter().map(|run| board.graph.name(run)));
        (step.digits, step.links) = (self.digit.into(), links);
        step
    }
}

struct RunChainWriter<'a> {
    board: &'a KakuroBoard<'a>,
    /// What the chain has left of a cell, the latest last.
    known: Vec<(White, DigitSet)>,
    claims: Vec<Message>,
    cells: Vec<White>,
    runs: Vec<RunIndex>,
    links: Vec<Link>,
    rests_on: BTreeSet<Candidate>,
}

impl RunChainWriter<'_> {
    /// Writes a supposition and all that follows. `name` numbers its cases, as in `2.1`.
    fn write(&mut self, chain: &RunRefutation, opening: Message, name: &str) {
        let (graph, outer) = (self.board.graph, self.known.len());
        let supposed = opening.cells("cell", [graph.cell(chain.white)]);
        self.claims.push(supposed.digits("digit", [chain.digit]));
        self.learn(chain.white, chain.digit.into());
        let is_alike = |first: &Consequence, second: &Consequence| {
            let fills_a_cell = first.left.single().or(second.left.single()).is_some();
            (first.run, first.lost) == (second.run, second.lost) && !fills_a_cell
        };
        chain.links.chunk_by(is_alike).for_each(|alike| self.write_consequences(alike));
        match &chain.end {
            RunChainEnd::DeadEnd(run) => self.write_dead_end(*run),
            RunChainEnd::Cases(cases) => {
                self.rests_on.extend(self.board.removed(cases[0].white, ALL));
                let split = Message::new("split").cells("cell", [graph.cell(cases[0].white)]);
                self.claims.push(split.digits("digits", cases.iter().map(|case| case.digit)));
                for (number, case) in (1..).zip(cases) {
                    let own = format!("{name}{number}");
                    let opening = Message::new("case").with("name", Arg::Text(own.clone()));
                    self.write(case, opening, &format!("{own}."));
                }
            }
        }
        self.known.truncate(outer);
    }

    /// One run takes the same digits from some cells.
    fn write_consequences(&mut self, alike: &[Consequence]) {
        let (board, Consequence { run, lost, left, .. }) = (self.board, &alike[0]);
        let cells = alike.iter().map(|link| board.graph.cell(link.white));
        let claim = match left.single() {
            Some(digit) => Message::new("run-puts").cells("cell", cells).digits("digit", [digit]),
            None => Message::new("run-keeps-out").cells("cell", cells).digits("lost", lost.iter()),
        };
        // What a cell has lost before only matters if that leaves it one digit.
        let matters = |white| left.single().is_some() || alike.iter().all(|one| one.white != white);
        self.claim(claim.parts("reason", self.reason(alike)), *run, matters);
        for link in alike {
            self.add_premises(link);
            let node = |white, digits| board.candidates(white, digits).collect();
            let source = self.narrowed(*run).into_iter().rfind(|&(white, _)| white != link.white);
            let weak = |(white, digits)| Link {
                from: node(white, digits),
                to: node(link.white, link.lost),
                strong: false,
            };
            self.links.extend(source.map(weak));
            if link.left.single().is_some() {
                let [from, to] = [link.lost, link.left].map(|digits| node(link.white, digits));
                self.links.push(Link { from, to, strong: true });
            }
            self.learn(link.white, link.left);
            // Several runs together may leave one digit, which later claims then take for granted.
            if link.left.single().is_none() && self.is_fixed(link.white) {
                self.rests_on.extend(board.removed(link.white, ALL));
            }
        }
    }

    /// Why a run does so, where that is more than a repeated digit and can be said in a few words.
    fn reason(&self, alike: &[Consequence]) -> Option<Message> {
        let link = &alike[0];
        let choices = self.choices(link.run);
        let place =
            self.board.graph.run(link.run).cells().iter().position(|&own| own == link.white)?;
        let gone =
            if link.left.single().is_some() { choices[place].1 - link.left } else { link.lost };
        let fixed: DigitSet = choices.iter().filter_map(|(_, digits)| digits.single()).collect();
        if (gone - fixed).is_empty() {
            return None;
        }
        let rest = self.board.graph.run(link.run).rest(|white| (self.marks(white), true))?;
        if let Some(ways) = fillings(&rest, LISTED).filter(|ways| !ways.is_empty()) {
            return Some(Message::new("reason-fillings").sums("ways", ways));
        }
        let mut supposed = choices;
        supposed[place].1 = gone;
        let failure = briefly_why_not(&supposed, rest.sum.filter(|_| alike.len() == 1)?)?;
        Some(Message::new("reason-otherwise").parts("failure", [failure]))
    }

    /// All cells of `run` with their digits so far, so that sums can be held against its clue.
    fn choices(&self, run: RunIndex) -> Vec<CellOptions> {
        let graph = self.board.graph;
        graph.run(run).cells().iter().map(|&white| (graph.cell(white), self.marks(white))).collect()
    }

    fn marks(&self, white: White) -> DigitSet {
        self.left(white).unwrap_or(self.board.marks(white))
    }

    /// Notes the earlier removals without which `link` would not hold.
    fn add_premises(&mut self, link: &Consequence) {
        let board = self.board;
        let left = |white| self.marks(white);
        let gone =
            if link.left.single().is_some() { left(link.white) - link.left } else { link.lost };
        let refuted = |white| if white == link.white { gone } else { left(white) };
        // Earlier removals from a cell do not matter if the chain has fixed its digit, or only
        // takes a digit from it.
        let is_closed = |white| match white == link.white {
            true => link.left.single().is_none(),
            false => self.is_fixed(white),
        };
        let mut rest = board.rest(link.run);
        rest.set_marks(|white, _| {
            let removed =
                board.removed(white, if is_closed(white) { DigitSet::EMPTY } else { ALL });
            refuted(white) | removed.map(Candidate::digit).collect()
        });
        let reason = rest.cells().iter().zip(rest.reason(refuted));
        self.rests_on.extend(reason.flat_map(|(&white, digits)| board.removed(white, digits)));
    }

    fn write_dead_end(&mut self, run: RunIndex) {
        for &white in self.board.rest(run).cells() {
            if !self.is_fixed(white) {
                self.rests_on.extend(self.board.removed(white, ALL));
            }
        }
        let whole = self.choices(run);
        let claim = Message::new("run-fails")
            .parts("options", options(&whole))
            .parts("failure", [why_not(&whole, self.board.graph.run(run).sum, ALL)]);
        self.claim(claim, run, |_| false);
    }

    /// Adds a claim about `run`, whose causes are those of its narrowed cells that `matter`.
    fn claim(&mut self, claim: Message, run: RunIndex, matter: impl Fn(White) -> bool) {
        let mut causes = self.narrowed(run);
        causes.retain(|&(white, _)| matter(white));
        let follows = causes.iter().all(|cause| Some(cause) == self.known.last());
        let cause = |&(white, left): &(White, DigitSet)| {
            let (cell, lost) = ([self.board.graph.cell(white)], self.board.marks(white) - left);
            match left.single() {
                Some(digit) => {
                    Message::new("cause-is").cells("cell", cell).digits("digit", [digit])
                }
                None => {
                    Message::new("cause-is-not").cells("cell", cell).digits("lost", lost.iter())
                }
            }
        };
        let claim = claim.number("follows", follows).parts("causes", causes.iter().map(cause));
        self.claims.push(claim.regions("run", [self.board.name(run)]));
        if !self.runs.contains(&run) {
            self.runs.push(run);
        }
    }

    fn learn(&mut self, white: White, left: DigitSet) {
        self.known.push((white, left & self.left(white).unwrap_or(ALL)));
        if !self.cells.contains(&white) {
            self.cells.push(white);
        }
    }

    /// Whether the chain has left `white` one digit.
    fn is_fixed(&self, white: White) -> bool {
        self.left(white).is_some_and(|left| left.single().is_some())
    }

    fn left(&self, white: White) -> Option<DigitSet> {
        self.known.iter().rfind(|&&(own, _)| own == white).map(|&(_, left)| left)
    }

    /// The cells of `run` that the chain has narrowed, with what is left of them, the latest last.
    fn narrowed(&self, run: RunIndex) -> Vec<(White, DigitSet)> {
        let cells = self.board.graph.run(run).cells();
        let is_current = |&(white, left): &(White, _)| self.left(white) == Some(left);
        self.known.iter().copied().filter(|own| cells.contains(&own.0) && is_current(own)).collect()
    }
}
