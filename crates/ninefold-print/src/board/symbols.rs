//! What stands for the digits of a Sudoku.

use std::str::FromStr;
use std::sync::Arc;

use ninefold::{ConstraintType, Digit, Kind, Puzzle};

use crate::Error;
use crate::drawing::Icon;

/// What stands for the digits of a Sudoku. The default is `1` to `9`, and then `A` to `G`.
///
/// Parse it from `digits`, `numbers` for 1 to 16, `letters`, `shapes`, or a word with a different
/// letter for each digit.
///
/// ```
/// use ninefold::Sudoku;
/// use ninefold_print::{Board, Symbols};
///
/// let puzzle: Sudoku = ".1.....23.....3.".parse()?;
/// let board = Board::new(&puzzle).symbols(&"STAR".parse::<Symbols>()?)?;
/// assert!(board.to_svg().contains(">S</text>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbols(pub(crate) SymbolSet);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum SymbolSet {
    #[default]
    Digits,
    Numbers,
    Letters,
    Shapes,
    Word(Arc<[char]>),
}

pub(crate) enum Symbol {
    Text(String),
    Icon(Icon),
}

impl Symbols {
    pub(crate) fn of(&self, digit: Digit) -> Symbol {
        let index = usize::from(digit.get() - 1);
        Symbol::Text(match &self.0 {
            SymbolSet::Digits => digit.to_string(),
            SymbolSet::Numbers => digit.get().to_string(),
            SymbolSet::Letters => char::from(b'A' + index as u8).into(),
            SymbolSet::Word(letters) => letters[index].into(),
            SymbolSet::Shapes => return Symbol::Icon(Icon::ALL[index]),
        })
    }

    /// Whether a player could not add them up or put them in order.
    pub(crate) fn hide_values(&self) -> bool {
        !matches!(self.0, SymbolSet::Digits | SymbolSet::Numbers)
    }

    /// Checks that there is a symbol for each of the `digits`, and that no rule needs their values.
    pub(crate) fn check(&self, digits: usize, values_matter: bool) -> Result<(), Error> {
        Err(Error::new(match &self.0 {
            _ if self.hide_values() && values_matter => {
                "this puzzle's clues need the values of its digits, so no symbols can stand for them".to_owned()
            }
            SymbolSet::Shapes if digits > Icon::ALL.len() => {
                format!("there are {} shapes, and this puzzle has {digits} digits", Icon::ALL.len())
            }
            SymbolSet::Word(letters) if letters.len() != digits => {
                let (word, count) = (String::from_iter(&**letters), letters.len());
                format!(
                    "the word {word:?} has {count} letters, and this puzzle {digits} digits; or use \
                     letters, numbers or shapes"
                )
            }
            _ => return Ok(()),
        }))
    }
}

/// Whether any rule of `puzzle` does more than tell digits apart.
pub(crate) fn values_matter(puzzle: &impl Puzzle) -> bool {
    use ConstraintType::*;
    let only_differ = |kind| {
        matches!(
            kind,
            Diagonal | Window | ExtraRegion | DisjointGroups | AntiKnight | AntiKing | Clone
        )
    };
    puzzle.kind() == Kind::Kakuro
        || !puzzle.constraints().iter().all(|rule| only_differ(rule.kind()))
}

impl FromStr for Symbols {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let letters: Vec<char> = text.trim().chars().collect();
        let repeated = (0..letters.len().min(17)).find(|&at| letters[..at].contains(&letters[at]));
        Ok(Self(match (text.trim().to_lowercase().as_str(), repeated) {
            ("digits", _) => SymbolSet::Digits,
            ("numbers", _) => SymbolSet::Numbers,
            ("letters", _) => SymbolSet::Letters,
            ("shapes", _) => SymbolSet::Shapes,
            (_, Some(at)) => {
                let letter = letters[at];
                return Err(Error::new(format!(
                    "{text:?} has {letter:?} twice; a word needs a different letter for each digit"
                )));
            }
            _ if (3..=16).contains(&letters.len())
                && letters.iter().all(|it| it.is_alphanumeric()) =>
            {
                SymbolSet::Word(letters.into())
            }
            _ => {
                let expected = "digits, numbers, letters, shapes, or a word of 3 to 16 letters";
                return Err(Error::new(format!("unknown symbols {text:?}; expected {expected}")));
            }
        }))
    }
}
