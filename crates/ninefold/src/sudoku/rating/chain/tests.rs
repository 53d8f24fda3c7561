use super::rank::{ChainKind, surcharge};
use super::*;
use crate::Budget;
use crate::sudoku::rating::order::Rater;
use crate::sudoku::rules::samples::{Sample, narrow, wide};

/// The board where every technique before the chains is stuck, unless those fill it.
fn stuck<const W: usize>(sample: &Sample<W>) -> Option<Board<'static, W>> {
    let mut rater = Rater::new(sample.board(), 0, 62);
    let is_full = rater.finish(&mut Budget::default().meter(1 << 40)).unwrap();
    (!is_full).then_some(rater.board)
}

fn summary(
    chains: &[RatedChain],
    graph: &CandidateGraph,
) -> Vec<(Rank, Vec<Mark>, Vec<Statement>)> {
    let statements =
        |chain: &RatedChain| chain.inferences.iter().map(|one| one.statement).collect();
    chains
        .iter()
        .map(|chain| (chain.rank, chain.removals(graph).to_vec(), statements(chain)))
        .collect()
}

/// Returns how many instances it compared.
fn assert_no_start_is_missed<const W: usize>(sample: &Sample<W>) -> usize {
    let Some(mut board) = stuck(sample) else { return 0 };
    let (budget, mut compared) = (Budget::default(), 0);
    let mut meter = budget.meter(1 << 40);
    for round in 0..4 {
        let mut templates = Templates::NEW;
        templates.update(&board);
        let graph = CandidateGraph::new(&board);
        let useful = UsefulLinks::new(&board, &graph, &templates);
        let all = summary(&plain::find_unfiltered(&graph), &graph);
        let mut find =
            |keep| summary(&plain::find(&graph, &useful, keep, &mut meter).unwrap(), &graph);
        assert_eq!(find(Keep::All), all, "{:?} in round {round}", sample.clues);
        assert_eq!(find(Keep::Best { cap: u16::MAX }).first(), all.first(), "{:?}", sample.clues);
        compared += all.len();
        for &mark in all.iter().take(2).flat_map(|(_, removals, _)| removals) {
            board.remove(graph.cell(mark), graph.digit(mark));
        }
    }
    compared
}

#[test]
fn the_filter_of_starts_changes_no_plain_chain() {
    for (name, samples) in &narrow()[1..] {
        assert!(samples.iter().map(assert_no_start_is_missed).sum::<usize>() > 0, "{name}");
    }
    for (name, samples) in wide() {
        assert!(samples.iter().map(assert_no_start_is_missed).sum::<usize>() > 0, "{name}");
    }
}

#[test]
fn the_filter_of_cells_and_houses_changes_no_multiple_chain() {
    let (budget, mut compared) = (Budget::default(), 0);
    let meter = &mut budget.meter(1 << 40);
    for sample in narrow()[1..].iter().flat_map(|(_, samples)| samples) {
        let mut rater = Rater::new(sample.board(), 0, 79);
        if !rater.finish(meter).unwrap() {
            let chains = Chains::new(&rater.board, &mut { Templates::NEW });
            let [all, best] = [Keep::All, Keep::Best { cap: u16::MAX }].map(|keep| {
                let found = chains.find(Method::Forcing(Forcing::Multiple), keep, meter).unwrap();
                summary(&found, &chains.graph).into_iter().next()
            });
            assert_eq!(best, all, "{:?}", sample.clues);
            compared += usize::from(all.is_some());
        }
    }
    assert!(compared > 0);
}

/// Few puzzles need the higher levels, so they run here on boards that would yield to less.
#[test]
fn every_instance_of_every_method_agrees_with_the_solution() {
    let forcing =
        [Forcing::Nishio, Forcing::Multiple].into_iter().chain((0..=5).map(Forcing::Dynamic));
    let budget = Budget::default();
    for method in forcing.map(Method::Forcing).chain([Method::Plain]) {
        let is_nested = matches!(method, Method::Forcing(Forcing::Dynamic(2..)));
        let mut checked = 0;
        for (_, samples) in &narrow()[1..] {
            let boards = samples.iter().filter_map(|sample| Some((sample, stuck(sample)?)));
            let mut boards: Vec<_> = boards.collect();
            boards.sort_by_key(|(_, board)| board.empty().len());
            for (sample, board) in boards.iter().take(if is_nested { 1 } else { 8 }) {
                let chains = Chains::new(board, &mut { Templates::NEW });
                for chain in chains.find(method, Keep::All, &mut budget.meter(1 << 40)).unwrap() {
                    sample.assert_sound(board, &chains.effects(&chain));
                    checked += 1;
                }
            }
        }
        assert!(checked > 0, "{method:?}");
    }
}

#[test]
fn the_surcharge_steps_up_at_the_sizes_of_the_scale() {
    let last_sizes = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770, 1026];
    for (tenths, size) in (0..).zip(last_sizes) {
        assert_eq!((surcharge(size), surcharge(size + 1)), (tenths, tenths + 1));
    }
}

#[test]
fn rounding_decides_between_equal_ratings() {
    // Both are 7.2, but 6.6 + 0.6 is rounded down, and so the longer chain wins.
    let (long, short) =
        (Rank::rated(66, 34, ChainKind::XPass), Rank::rated(70, 10, ChainKind::MixedPass));
    assert!(long < short);
    assert_eq!((long.largest_rival(70), short.largest_rival(66)), (8, 34));
}
