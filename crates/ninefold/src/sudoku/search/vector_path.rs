//! Which vector instructions the 9×9 searches use.

use std::sync::OnceLock;

use fearless_simd::Level;

use crate::support::words;
use crate::{Error, Sudoku};

const VARIABLE: &str = "NINEFOLD_SIMD";

/// The code paths, fastest first.
const NAMES: [&str; 3] = ["avx512", "avx2", "portable"];

/// A code path that this processor can run.
#[derive(Clone, Copy, Debug)]
pub(in crate::sudoku) struct VectorPath {
    pub(super) name: &'static str,
    pub(super) level: Level,
}

impl VectorPath {
    /// The path that the environment asks for, or else the fastest.
    #[inline]
    pub(in crate::sudoku) fn in_use() -> Result<Self, Error> {
        static CHOSEN: OnceLock<Result<VectorPath, Error>> = OnceLock::new();
        let choose = || {
            let wanted = std::env::var_os(VARIABLE).unwrap_or_default();
            Self::choose(&wanted.to_string_lossy(), Self::available())
        };
        CHOSEN.get_or_init(choose).clone()
    }

    /// Fastest first.
    pub(in crate::sudoku) fn available() -> impl Iterator<Item = Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            best.as_avx512().map(Level::Avx512),
            best.as_avx2().map(Level::Avx2),
            Some(best.as_sse4_2().map_or(best, Level::Sse4_2)),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [None, None, Some(best)];
        NAMES.into_iter().zip(levels).filter_map(|(name, level)| Some(Self { name, level: level? }))
    }

    pub(super) fn choose(
        wanted: &str,
        mut available: impl Iterator<Item = Self>,
    ) -> Result<Self, Error> {
        available.find(|path| wanted.is_empty() || path.name == wanted).ok_or_else(|| {
            if NAMES.contains(&wanted) {
                Error::impossible(format!(
                    "{VARIABLE} is {wanted}, which this processor cannot run"
                ))
            } else {
                Error::invalid(format!("{VARIABLE} is {wanted:?}; expected {}", words::or(NAMES)))
            }
        })
    }
}

impl Sudoku {
    /// The name of the vector code path in use: `avx512`, `avx2` or `portable`.
    ///
    /// # Errors
    /// `NINEFOLD_SIMD` names no path, or one that this processor cannot run. Every 9×9 search
    /// then fails with the same error.
    #[doc(hidden)]
    pub fn vector_path() -> Result<&'static str, Error> {
        Ok(VectorPath::in_use()?.name)
    }
}
