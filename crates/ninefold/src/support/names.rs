//! Enums whose variants have fixed names on the command line and in records.

use crate::Error;

/// Declares a public enum with `ALL`, `name`, `Display` and `FromStr`.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $Enum:ident as $what:literal {
            $($(#[$variant_meta:meta])* $Variant:ident = $name:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $Enum {
            $($(#[$variant_meta])* $Variant,)+
        }

        impl $Enum {
            /// Every variant. Later releases may add to it.
            pub const ALL: &[Self] = &[$(Self::$Variant),+];

            /// The name on the command line and in records, which [`str::parse`] reads back.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$Variant => $name,)+
                }
            }
        }

        impl std::fmt::Display for $Enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $Enum {
            type Err = $crate::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::support::names::find(text, &[$($name),+], $what).map(|index| Self::ALL[index])
            }
        }
    };
}

pub(crate) use named_enum;

/// The index of `text` among `names`, whatever its case and the marks between its words.
pub(crate) fn find(text: &str, names: &[&str], what: &str) -> Result<usize, Error> {
    let wanted = letters(text);
    if let Some(index) = names.iter().position(|name| letters(name) == wanted) {
        return Ok(index);
    }
    let is_close = |name: &&str| wanted.get(..3).is_some_and(|start| letters(name).contains(start));
    let close: Vec<&str> = names.iter().copied().filter(is_close).collect();
    let advice = if close.is_empty() || names.len() <= 8 {
        format!("expected one of: {}", names.join(", "))
    } else {
        format!("similar ones are: {}", close.join(", "))
    };
    Err(Error::invalid(format!("unknown {what} {text:?}; {advice}")))
}

fn letters(text: &str) -> String {
    text.to_ascii_lowercase().chars().filter(|c| !matches!(c, ' ' | '-' | '_')).collect()
}

#[cfg(test)]
mod tests {
    use crate::Technique;

    #[test]
    fn names_are_read_as_people_write_them() {
        assert_eq!("X Wing".parse(), Ok(Technique::XWing));
        assert_eq!("naked_pair".parse(), Ok(Technique::NakedPair));
    }

    #[test]
    fn a_mistyped_name_gets_a_suggestion() {
        let error = "swordfsh".parse::<Technique>().unwrap_err();
        assert!(error.message().contains("similar ones are: swordfish"), "{error}");
    }
}
