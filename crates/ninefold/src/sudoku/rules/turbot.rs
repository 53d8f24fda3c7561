//! Skyscraper, two-string kite, turbot fish and empty rectangle: two strong links on one digit.

use std::fmt;

use smallvec::SmallVec;

use super::eureka::with_notation;
use super::link::{Conjugates, Node, alternating};
use super::{Board, Cells, Effects, Flow, Geometry, Instance, Sink, conclusion};
use crate::{Candidate, Digit, Step, Technique, words};

/// Each of two houses has `digit` in its inner or its outer part. The inner parts see each other,
/// so one of the outer parts has it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turbot<const W: usize> {
    technique: Technique,
    digit: Digit,
    houses: [usize; 2],
    /// Outer, inner, inner, outer.
    parts: [Cells<W>; 4],
    victims: Cells<W>,
}

impl<const W: usize> Turbot<W> {
    /// The instances of `technique` whose parts are single cells. The skyscraper and the
    /// two-string kite are turbot fish of a special form.
    pub(crate) fn find(
        board: &Board<W>,
        digit: Digit,
        technique: Technique,
        found: Sink<'_, Self>,
    ) -> Flow {
        let geometry = board.geometry();
        let pairs: SmallVec<[_; 16]> = Conjugates::of(board, digit).collect();
        for (index, pair) in pairs.iter().enumerate() {
            for first in pair.both_ways() {
                for second in pairs[index + 1..].iter().flat_map(|pair| pair.both_ways()) {
                    if geometry.peers(first.ends[1]).contains(second.ends[0])
                        && !first.cells::<W>().meets(second.cells())
                        && has_form(technique, first, second, geometry)
                    {
                        let cells = [first.ends[0], first.ends[1], second.ends[0], second.ends[1]];
                        let houses = [first.house, second.house];
                        Self::offer(board, technique, digit, houses, cells.map(Cells::of), found)?;
                    }
                }
            }
        }
        Flow::Continue(())
    }

    /// A line with two places, and a box whose places lie in two crossing lines.
    pub(crate) fn empty_rectangle(board: &Board<W>, digit: Digit, found: Sink<'_, Self>) -> Flow {
        let geometry = board.geometry();
        let lines =
            Conjugates::of(board, digit).take_while(|pair| pair.house < geometry.boxes().start);
        for pair in lines.flat_map(Conjugates::both_ways) {
            let [outer, inner] = pair.ends.map(Cells::of);
            let is_row = geometry.rows().contains(&pair.house);
            let lines_of = |cell: usize| {
                let own = &geometry.shape.houses_of[cell];
                [is_row, !is_row].map(|column| geometry.house(own[usize::from(column)].into()))
            };
            let [across, _] = lines_of(pair.ends[1]);
            for house in geometry.boxes() {
                let places = board.places_in(house, digit);
                let (near, far) = (places & across, places - across);
                if !near.is_empty()
                    && !places.meets(outer | inner)
                    && far.first().is_some_and(|cell| far.within(lines_of(cell)[1]))
                {
                    let (houses, parts) = ([pair.house, house], [outer, inner, near, far]);
                    Self::offer(board, Technique::EmptyRectangle, digit, houses, parts, found)?;
                }
            }
        }
        Flow::Continue(())
    }

    fn offer(
        board: &Board<W>,
        technique: Technique,
        digit: Digit,
        houses: [usize; 2],
        parts: [Cells<W>; 4],
        found: Sink<'_, Self>,
    ) -> Flow {
        let seen = board.geometry().common_peers(parts[0] | parts[3]);
        let victims = (board.places(digit) & seen) - parts[1] - parts[2];
        if victims.is_empty() {
            return Flow::Continue(());
        }
        found(&Self { technique, digit, houses, parts, victims })
    }
}

fn has_form<const W: usize>(
    technique: Technique,
    first: Conjugates,
    second: Conjugates,
    geometry: &Geometry<W>,
) -> bool {
    const ROW: usize = 0;
    const COLUMN: usize = 1;
    const BOX: usize = 2;
    let houses_of = &geometry.shape.houses_of;
    let joined_by = |kind: usize| houses_of[first.ends[1]][kind] == houses_of[second.ends[0]][kind];
    match (technique, [first.house, second.house].map(|house| house / geometry.size)) {
        (Technique::Skyscraper, [ROW, ROW]) => joined_by(COLUMN),
        (Technique::Skyscraper, [COLUMN, COLUMN]) => joined_by(ROW),
        (Technique::TwoStringKite, [ROW, COLUMN]) => joined_by(BOX),
        _ => technique == Technique::TurbotFish,
    }
}

impl<const W: usize> Instance<W> for Turbot<W> {
    fn add_effects(&self, _: &Board<W>, effects: &mut Effects<W>) {
        effects.removed.insert_all(self.victims, self.digit);
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        let geometry = board.geometry();
        let mut step = Step::new(self.technique, with_notation(describe));
        step.cells.extend(self.parts.iter().flat_map(|&part| geometry.cells(part)));
        step.digits = self.digit.into();
        let joint = geometry.houses_holding(self.parts[1] | self.parts[2]).next();
        step.regions
            .extend(self.houses.into_iter().chain(joint).map(|house| geometry.region(house)));
        step.links =
            alternating(&self.parts.map(|cells| Node { digit: self.digit, cells }), geometry);
        step
    }
}

fn describe(step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let cells = |parts: &[&[Candidate]]| parts.concat().into_iter().map(Candidate::cell);
    let (first, second, digit) = (&step.links[0], &step.links[2], step.digits);
    write!(
        f,
        "In {}, {digit} can only go in {}, and in {} only in {}. Since {} sees {} in {}, only one \
         of the two houses can have it there. So {} is {digit}, and {}.",
        step.regions[0],
        words::or(cells(&[&first.from, &first.to])),
        step.regions[1],
        words::or(cells(&[&second.from, &second.to])),
        words::and(cells(&[&first.to])),
        words::and(cells(&[&second.from])),
        step.regions[2],
        words::or(cells(&[&first.from, &second.to])),
        conclusion(step),
    )
}
