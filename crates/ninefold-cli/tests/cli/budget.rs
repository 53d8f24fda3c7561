//! Explanations that take much of the budget, or all of it.

use crate::support::*;

/// A minimal 16×16 puzzle that takes 185 forcing chains.
const HARD: &str = "\
    .BD..43...5.96.........5.4E.....93.7..8EAD......G.......27.3E.C.\
    ..3.8.9.12..B.64.6...1........A..C...F4..8..........7.BA...C...8\
    .8.5FC..7.4.D3....C3.....G....1.B..94.....C...G5.4..1..7..F8.A.C\
    ..FA..2..CG..1.E.....D6.59....BF..5.9..8.6.A.2.77.18.....3D..G..";

/// Enough for the search, and for the steps up to the first forcing chains.
const TOO_LITTLE: &str = "--budget=0.01";

#[test]
fn the_default_budget_explains_a_hard_minimal_16x16() {
    let (whole, cut) =
        (ninefold("explain").arg(HARD).out(), ninefold("explain").arg(HARD).arg(TOO_LITTLE).run());
    assert!(whole.contains(&format!("Solution:\n{}", ninefold("solve").arg(HARD).out())));

    let (steps, rest) = cut.out.split_once("Out of budget at:\n").unwrap();
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(steps.contains("forcing-chain") && words(&whole).starts_with(&words(steps)));
    assert_eq!((cut.status, rest.lines().last()), (3, Some("unknown")));
    assert!(cut.err.contains("after step") && cut.err.contains("--budget 1"), "{}", cut.err);
}

#[test]
fn records_and_the_page_keep_the_steps_that_the_budget_allowed() {
    let record = &ninefold("explain").arg(HARD).arg(TOO_LITTLE).records(3)[0];
    let count = record["steps"].as_array().unwrap().len();
    assert_eq!(record["status"], "unknown");
    assert!(record["reason"].as_str().unwrap().contains(&format!("after step {count};")));
    assert!(record["position"].as_str().unwrap().matches('.').count() < HARD.matches('.').count());
    assert!(record.get("solution").is_none() && record.get("technique").is_none());

    let page = ninefold("explain --format html").arg(HARD).arg(TOO_LITTLE).ending(3);
    assert_eq!(page.matches("<h3>Step ").count(), count);
    assert!(page.contains("the work budget ran out") && page.ends_with("</html>\n"));
}

#[test]
fn a_budget_that_allows_no_step_gives_the_status_alone() {
    assert_eq!(ninefold("explain --budget 1e-12").arg(HARD).ending(3), "unknown\n");
}
