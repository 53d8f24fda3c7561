//! The rule behind each technique.

use super::technique_set::TechniqueSet;
use crate::Digit;
use crate::Technique::{self, *};
use crate::sudoku::rules::{
    self, AlmostLocked, AnySink, Board, BugPlusOne, Cells, Chain, ChainGraph, Colouring,
    FinnedFish, Fish, Flow, Intersection, Links, Rectangle, Refutation, RemotePairs, Scope, Single,
    Subset, SueDeCoq, Templates, Turbot, WWing, Wing,
};
use crate::support::budget::{Halt, Meter};

/// Looks for techniques, and keeps what several of them need to know of the board.
pub(super) struct Finder<'a, 'b, const W: usize> {
    /// When a technique is asked for, the earlier ones of this set do not apply.
    techniques: TechniqueSet,
    meter: &'a mut Meter<'b>,
    templates: Templates<W>,
    rectangles: Option<Vec<Rectangle<W>>>,
    graph: Option<(Links, ChainGraph<W>)>,
    sets: Option<AlmostLocked<W>>,
}

impl<'a, 'b, const W: usize> Finder<'a, 'b, W> {
    pub(super) fn new(techniques: TechniqueSet, meter: &'a mut Meter<'b>) -> Self {
        Self {
            techniques,
            meter,
            templates: Templates::NEW,
            rectangles: None,
            graph: None,
            sets: None,
        }
    }

    /// Must be called when the board has changed.
    #[inline]
    pub(super) fn forget_board(&mut self) {
        self.rectangles = None;
        self.graph = None;
        self.sets = None;
    }

    /// Hands the instances of `technique` to `found`, the easiest first, until that breaks.
    pub(super) fn find(
        &mut self,
        technique: Technique,
        board: &Board<W>,
        found: AnySink<'_, W>,
    ) -> Result<(), Halt> {
        self.find_near(technique, board, board.empty(), found)
    }

    /// Like [`Finder::find`], if there was no instance before the cells `near` lost candidates.
    pub(super) fn find_near(
        &mut self,
        technique: Technique,
        board: &Board<W>,
        near: Cells<W>,
        found: AnySink<'_, W>,
    ) -> Result<(), Halt> {
        let geometry = board.geometry();
        let cells = geometry.shape.cell_count() as u64;
        self.meter.spend(cells)?;
        // The complement of a subset or fish is an earlier technique, which has found nothing.
        let scope = if self.techniques.leads_up_to(technique) { Scope::Easier } else { Scope::All };
        let _ = match technique {
            LastCell => Single::last_cell(board, &mut |one| found(one)),
            HiddenSingle => {
                Single::hidden(board, near, &geometry.boxes_rows_columns, &mut |one| found(one))
            }
            NakedSingle => Single::naked(board, &mut |one| found(one)),
            Pointing => Intersection::pointing(board, near, &mut |one| found(one)),
            Claiming => Intersection::claiming(board, near, &mut |one| found(one)),
            NakedPair => Subset::naked(board, near, 2, scope, &mut |one| found(one)),
            NakedTriple => Subset::naked(board, near, 3, scope, &mut |one| found(one)),
            NakedQuad => Subset::naked(board, near, 4, scope, &mut |one| found(one)),
            HiddenPair => Subset::hidden(board, near, 2, scope, &mut |one| found(one)),
            HiddenTriple => Subset::hidden(board, near, 3, scope, &mut |one| found(one)),
            HiddenQuad => Subset::hidden(board, near, 4, scope, &mut |one| found(one)),
            XWing => self.fish(board, 2, scope, found),
            Swordfish => self.fish(board, 3, scope, found),
            Jellyfish => self.fish(board, 4, scope, found),
            FinnedXWing | SashimiXWing => self.finned(board, 2, technique == SashimiXWing, found),
            FinnedSwordfish | SashimiSwordfish => {
                self.finned(board, 3, technique == SashimiSwordfish, found)
            }
            FinnedJellyfish | SashimiJellyfish => {
                self.finned(board, 4, technique == SashimiJellyfish, found)
            }
            Skyscraper | TwoStringKite | TurbotFish => self.by_digit(board, &mut |digit| {
                Turbot::find(board, digit, technique, &mut |one| found(one))
            }),
            EmptyRectangle => self.by_digit(board, &mut |digit| {
                Turbot::empty_rectangle(board, digit, &mut |one| found(one))
            }),
            SimpleColouring => self.by_digit(board, &mut |digit| {
                Colouring::simple(board, digit, &mut |one| found(one))
            }),
            MultiColouring => self.by_digit(board, &mut |digit| {
                Colouring::multi(board, digit, &mut |one| found(one))
            }),
            Medusa => rules::Medusa::find(board, &mut |one| found(one)),
            FrankenFish => self.franken(board, found)?,
            AvoidableRectangle => rules::AvoidableRectangle::find(board, &mut |one| found(one)),
            WxyzWing => {
                self.meter.spend(cells * cells)?;
                rules::WxyzWing::find(board, &mut |one| found(one))
            }
            XyWing => Wing::xy(board, &mut |one| found(one)),
            XyzWing => Wing::xyz(board, &mut |one| found(one)),
            WWing => WWing::find(board, &mut |one| found(one)),
            RemotePairs => RemotePairs::find(board, &mut |one| found(one)),
            UniqueRectangle1 | UniqueRectangle2 | UniqueRectangle3 | UniqueRectangle4
            | UniqueRectangle5 | UniqueRectangle6 | HiddenRectangle => {
                let mut all = self.rectangles.get_or_insert_with(|| Rectangle::all(board)).iter();
                all.try_for_each(|each| each.escapes(board, technique, &mut |one| found(one)))
            }
            BugPlus1 => BugPlusOne::find(board, &mut |one| found(one)),
            XChain => {
                let digits = self.templates.update(board);
                self.chains(board, technique, Links::InHouses(digits), found)?
            }
            XyChain => self.chains(board, technique, Links::InCells, found)?,
            Aic | AicLoop => self.chains(board, technique, Links::Mixed, found)?,
            GroupedAic | GroupedAicLoop => self.chains(board, technique, Links::Grouped, found)?,
            SueDeCoq => {
                self.meter.spend(cells * cells)?;
                SueDeCoq::find(board, &mut |one| found(one))
            }
            AlsXz => self.almost_locked(board)?.xz(&mut |one| found(one)),
            AlsXyWing => self.almost_locked(board)?.xy_wing(&mut |one| found(one)),
            DeathBlossom => self.almost_locked(board)?.blossoms(board, &mut |one| found(one)),
            AlsChain => self.chains(board, technique, Links::WithSets, found)?,
            ForcingChain => return Refutation::find(board, self.meter, &mut |one| found(one)),
            // The techniques of Kakuro and of the variants.
            _ => Flow::Continue(()),
        };
        Ok(())
    }

    fn by_digit(&mut self, board: &Board<W>, rule: &mut dyn FnMut(Digit) -> Flow) -> Flow {
        self.templates.update(board).iter().try_for_each(rule)
    }

    fn fish(&mut self, board: &Board<W>, size: usize, scope: Scope, found: AnySink<'_, W>) -> Flow {
        // Templates pay only if later techniques share their cost.
        let has_later = self.techniques.less(TechniqueSet::basics()) != TechniqueSet::NONE;
        if has_later && self.templates.update(board).is_empty() {
            return Flow::Continue(());
        }
        Fish::find(board, size, scope, &mut |one| found(one))
    }

    fn finned(
        &mut self,
        board: &Board<W>,
        size: usize,
        sashimi: bool,
        found: AnySink<'_, W>,
    ) -> Flow {
        self.templates.update(board).iter().try_for_each(|digit| {
            FinnedFish::find(board, digit, self.templates.suspects(digit), size, &mut |fish| {
                if fish.is_sashimi == sashimi { found(fish) } else { Flow::Continue(()) }
            })
        })
    }

    /// The smaller fish first, on whichever digit.
    fn franken(&mut self, board: &Board<W>, found: AnySink<'_, W>) -> Result<Flow, Halt> {
        let digits = self.templates.update(board);
        for (size, digit) in (2..=4).flat_map(|size| digits.iter().map(move |digit| (size, digit)))
        {
            let suspects = self.templates.suspects(digit);
            self.meter.spend((suspects.len() * board.unplaced(digit).pow(size)) as u64)?;
            let size = size as usize;
            if rules::FrankenFish::find(board, digit, suspects, size, &mut |one| found(one))
                .is_break()
            {
                return Ok(Flow::Break(()));
            }
        }
        Ok(Flow::Continue(()))
    }

    fn chains(
        &mut self,
        board: &Board<W>,
        technique: Technique,
        links: Links,
        found: AnySink<'_, W>,
    ) -> Result<Flow, Halt> {
        self.graph.take_if(|(known, _)| *known != links);
        let (_, graph) = self.graph.get_or_insert_with(|| (links, ChainGraph::new(board, links)));
        self.meter.spend(graph.weight() as u64)?;
        Ok(Chain::find(graph, technique, &mut |one| found(one)))
    }

    fn almost_locked(&mut self, board: &Board<W>) -> Result<&AlmostLocked<W>, Halt> {
        let sets = self.sets.get_or_insert_with(|| AlmostLocked::new(board));
        self.meter.spend(sets.weight() as u64)?;
        Ok(sets)
    }
}
