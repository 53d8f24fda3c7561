//! Results as Markdown tables, printed row by row.

use std::fmt::Display;

/// What a ratio should be.
#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    None,
}

pub fn heading(title: &str, columns: &[&str]) {
    println!("\n### {title}\n");
    row(columns);
    println!("|{}", "---|".repeat(columns.len()));
}

pub fn row(cells: impl IntoIterator<Item = impl Display>) {
    println!("|{}", cells.into_iter().map(|cell| format!(" {cell} |")).collect::<String>());
}

/// The heading for rows of [`compare`].
pub fn comparison(title: &str) {
    heading(title, &["Work", "Ours", "Beside", "Theirs", "Ratio", "Target"]);
}

/// A row with our figure, another, and the first over the second.
pub fn compare(work: &str, ours: f64, beside: &str, theirs: f64, target: Target) {
    let ratio = ours / theirs;
    let verdict = |sign, bound, met| format!("{sign} {bound}{}", if met { "" } else { ": missed" });
    let target = match target {
        Target::AtLeast(bound) => verdict("≥", bound, ratio >= bound),
        Target::AtMost(bound) => verdict("≤", bound, ratio <= bound),
        Target::None => String::new(),
    };
    row([work, &figure(ours), beside, &figure(theirs), &figure(ratio), &target]);
}

pub fn not_measured(what: &str, why: &str) {
    println!("\nNot measured: {what}, since {why}.");
}

/// Three significant digits, with thousands set apart.
pub fn figure(value: f64) -> String {
    let magnitude = value.max(1e-9).log10().floor() as i32;
    if magnitude < 3 {
        return format!("{value:.*}", (2 - magnitude) as usize);
    }
    let unit = 10f64.powi(magnitude - 2);
    let mut digits = format!("{:.0}", (value / unit).round() * unit);
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}
