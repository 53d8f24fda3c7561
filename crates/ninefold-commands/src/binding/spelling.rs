//! An option's name in each package. The commands write it as a flag: `--extra-clues`.

/// How a package joins the words of an option's name.
#[derive(Clone, Copy, Debug)]
pub enum Spelling {
    /// `extra_clues`, in Python.
    SnakeCase,
    /// `extraClues`, in JavaScript.
    CamelCase,
}

impl Spelling {
    /// `message` with options in place of its flags. Quoted text is the user's, and stays.
    pub fn message(self, message: &str) -> String {
        let (mut respelt, mut is_quoted) = (String::new(), false);
        let is_name = |name: &&str| name.starts_with(|first: char| first.is_ascii_lowercase());
        for word in message.split_inclusive([' ', '\n']) {
            match word.strip_prefix("--").filter(is_name) {
                Some(flag) if !is_quoted => respelt += &self.join(flag.split('-')),
                _ => respelt += word,
            }
            is_quoted ^= word.bytes().filter(|&byte| byte == b'"').count() % 2 == 1;
        }
        respelt
    }

    /// The name that is made of `words`.
    pub(super) fn join<'a>(self, mut words: impl Iterator<Item = &'a str>) -> String {
        let mut name = words.next().unwrap_or_default().to_owned();
        for word in words {
            let mut letters = word.chars();
            match self {
                Self::SnakeCase => name.push('_'),
                Self::CamelCase => name.extend(letters.next().map(|it| it.to_ascii_uppercase())),
            }
            name += letters.as_str();
        }
        name
    }
}
