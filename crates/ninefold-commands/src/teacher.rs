//! Setting a solver up for `--rules` and `--repertoire`. Without the latter, a record may name its own.

use ninefold::format::Field;
use ninefold::{Repertoire, Solver, Technique};

use crate::{Context, Failure, parse};

/// The field in which a record names its teaching order.
pub(crate) const REPERTOIRE: &str = "repertoire";

pub(crate) struct Teacher {
    solver: Solver,
    /// The teaching order that the options name or imply.
    pub(crate) chosen: Option<Repertoire>,
}

impl Teacher {
    /// It uses only the named `rules`, if there are any.
    pub(crate) fn new(
        context: &Context,
        rules: &[String],
        repertoire: Option<&str>,
    ) -> Result<Self, Failure> {
        let (solver, named) = (context.solver()?, parse::rules(rules)?);
        let solver = if rules.is_empty() { solver } else { solver.rules(&named) };
        Ok(Self { solver, chosen: chosen_repertoire(repertoire, &named)? })
    }

    pub(crate) fn short(self, is_short: bool) -> Self {
        Self { solver: self.solver.short(is_short), ..self }
    }

    /// The solver for a record with these further `fields`.
    pub(crate) fn solver(&self, fields: &[Field]) -> Solver {
        let own = || fields.iter().find(|field| field.name() == REPERTOIRE)?.text().parse().ok();
        self.solver.clone().repertoire(self.chosen.or_else(own).unwrap_or_default())
    }
}

/// The repertoire that the flag names, or that one of the `named` techniques needs.
pub(crate) fn chosen_repertoire(
    flag: Option<&str>,
    named: &[Technique],
) -> Result<Option<Repertoire>, Failure> {
    let flag: Option<Repertoire> = parse::optional("--repertoire", flag)?;
    let rare = named.iter().find(|technique| technique.repertoire() > flag.unwrap_or_default());
    match (rare, flag) {
        (Some(rare), Some(flag)) => {
            Err(Failure::refused(format!("--repertoire: the {flag} one does not have {rare}")))
        }
        _ => Ok(flag.or(rare.map(|rare| rare.repertoire()))),
    }
}
